use palimpsest_chats::{Cause, MAX_INFLATED_BYTES};

use crate::support::{CHATGPT, CLAUDE, chats, problem, zip};

/// An archive with one field of its central directory's entry overwritten.
fn patched(offset: usize, value: &[u8]) -> Vec<u8> {
    let mut bytes = zip(&[("conversations.json", CLAUDE)], true);
    let entry = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    bytes[entry + offset..][..value.len()].copy_from_slice(value);
    bytes
}

#[test]
fn conversations_are_found_in_any_folder_among_other_files() {
    let files = [
        ("__MACOSX/export/._conversations.json", "junk"),
        ("export/shared_conversations.json", "junk"),
        ("export/conversations.json", CHATGPT),
    ];
    for deflate in [false, true] {
        assert_eq!(chats(zip(&files, deflate)), chats(CHATGPT));
    }
}

#[test]
fn split_files_are_joined_in_date_order() {
    let files = [("conversations-000.json", CHATGPT), ("conversations-001.json", CLAUDE)];
    let titles: Vec<String> = chats(zip(&files, true)).into_iter().map(|chat| chat.title).collect();
    assert_eq!(titles, ["", "Café", "Moving"]);
}

#[test]
fn a_bad_archive_is_refused_with_its_cause() {
    let (flags, method, checksum, size) = (8, 10, 16, 24);
    let too_large = (MAX_INFLATED_BYTES as u32 + 1).to_le_bytes();
    for (bytes, cause) in [
        (zip(&[("users.json", "[]")], true), Cause::NoConversationsFile),
        (zip(&[("conversations.json", CLAUDE)], true)[..200].to_vec(), Cause::DamagedArchive),
        (patched(checksum, &[0; 4]), Cause::DamagedArchive),
        (patched(size, &[9, 0, 0, 0]), Cause::DamagedArchive),
        (patched(size, &too_large), Cause::TooLarge),
        (patched(flags, &[9]), Cause::UnsupportedArchive),
        (patched(method, &[12]), Cause::UnsupportedArchive),
    ] {
        assert_eq!(problem(bytes).cause, cause);
    }
    let inner = problem(zip(&[("a/conversations.json", "[\n7]")], true));
    assert_eq!(inner.line, 2);
    assert!(inner.to_string().starts_with("a/conversations.json: item 1: expected"), "{inner}");
}
