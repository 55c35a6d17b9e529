use std::io::Cursor;
use std::task::{Context, Waker};

use palimpsest_chats::{Cause, Collection, Hints, MAX_INFLATED_BYTES};
use palimpsest_formats::{Progress, UnicodeTables};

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

#[test]
fn zips_inside_a_zip_are_opened_but_not_those_of_attachments() {
    for deflate in [false, true] {
        let part = |text| zip(&[("conversations-000.json", text)], true);
        let portal = [
            ("User Online Activity/Conversations__a-chatgpt-0001.zip", part(CHATGPT)),
            ("User Online Activity/Conversations__a-chatgpt-0002.zip", part(CLAUDE)),
            ("User Online Activity/Ads__a-ads-0001.zip", b"damaged".into()),
        ];
        let portal = zip(&portal, deflate);
        assert_eq!(chats(&portal).len(), 3);
        assert_eq!(chats(zip(&[("backup/export.zip", portal)], deflate)).len(), 3);
        let broken = problem(zip(&[("a.zip", part("[\n7]"))], deflate));
        assert!(
            broken.to_string().starts_with("a.zip: conversations-000.json: item 1"),
            "{broken}"
        );
        let deep = (0..3).fold(part(CLAUDE), |inner, _| zip(&[("a.zip", inner)], deflate));
        assert_eq!(problem(deep).cause, Cause::NoConversationsFile);
    }
}

#[test]
fn the_limit_covers_inner_zips_together() {
    let large = patched(24, &(MAX_INFLATED_BYTES as u32 - 5000).to_le_bytes());
    let sound = zip(&[("conversations.json", CLAUDE)], true);
    assert_eq!(problem(zip(&[("a.zip", sound), ("b.zip", large)], false)).cause, Cause::TooLarge);
}

#[test]
fn a_long_entry_is_read_with_pauses_and_rising_progress() {
    let bytes = zip(&[("conversations.json", " ".repeat(3 << 20) + CLAUDE)], true);
    let (hints, progress, mut file) = (Hints::default(), Progress::default(), Cursor::new(bytes));
    let mut collection = Collection::new(1, &hints, &UnicodeTables);
    let mut reading = std::pin::pin!(collection.add("a.zip", &mut file, &progress));
    let mut percents = Vec::new();
    while reading.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
        percents.push(progress.percent());
    }
    percents.dedup();
    assert!(percents.len() > 10 && percents.is_sorted(), "{percents:?}");
}
