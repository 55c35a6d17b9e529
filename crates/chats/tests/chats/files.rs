//! Several files at once.

use palimpsest_chats::{Cause, Hints, Remark, is_worth_opening};

use crate::support::{CHATGPT, CLAUDE, ITEM, collect, outline_of, problem, zip};

const MANIFEST: &str = r#"{"data_files": [
    {"category": "projects", "filename": "projects-000.zip", "export_url": "https://example.com/a"},
    {"category": "conversations", "filename": "conversations-000.zip", "export_url": "https://example.com/b"},
    {"category": "conversations", "filename": "conversations-001.zip", "export_url": "https://example.com/c"}]}"#;

#[test]
fn a_manifest_says_which_files_to_give() {
    let told = problem(MANIFEST).to_string();
    assert!(told.contains("give conversations-000.zip, conversations-001.zip instead"), "{told}");
    let chatgpt =
        r#"{"logical_files": {"conversations.json": {"files": ["conversations-000.json"]}}}"#;
    assert_eq!(problem(chatgpt).cause, Cause::Manifest(vec!["conversations-000.json".into()]));
    let fault =
        collect(&[("users.json", "[]"), ("m.json", MANIFEST)], &Hints::default()).unwrap_err();
    assert_eq!((fault.file.unwrap(), fault.problem.to_string()), ("m.json".into(), told));
}

#[test]
fn what_holds_no_conversations_is_passed_over_and_a_missing_part_is_named() {
    let files = [
        ("manifest.json", MANIFEST.into()),
        ("conversations-000.zip", zip(&[("conversations.json", CLAUDE)], true)),
        ("projects-000.zip", zip(&[("projects/a.json", "{}")], true)),
        ("user.json", br#"{"id": "u"}"#.into()),
        ("README.txt", b"This is your export.".into()),
        ("mine.txt", b"User: Hi".into()),
    ];
    let collected = collect(&files, &Hints::default()).unwrap();
    assert_eq!(outline_of(&collected).len(), 2);
    let passed_over = ["projects-000.zip", "user.json", "README.txt"].map(String::from).into();
    let missing = vec!["conversations-001.zip".into()];
    assert_eq!(collected.remarks, [Remark::Missing(missing), Remark::PassedOver(passed_over)]);
}

#[test]
fn a_fault_in_one_file_refuses_them_all() {
    for (text, cause) in [(&CLAUDE[..90], Cause::Truncated), (ITEM, Cause::Mixed)] {
        let fault = collect(&[("a", CHATGPT), ("b", text)], &Hints::default()).unwrap_err();
        assert_eq!((fault.file.as_deref(), fault.problem.cause), (Some("b"), cause));
    }
    let fault = collect(&[("a", "[]"), ("b", "date,text\n1,2")], &Hints::default()).unwrap_err();
    assert_eq!((fault.file, fault.problem.cause), (None, Cause::NoneOfThem));
}

#[test]
fn a_conversation_in_two_files_counts_once_at_its_longest() {
    let export = |id: &str, texts: &[&str]| {
        let messages =
            texts.iter().map(|text| format!(r#"{{"sender": "human", "text": "{text}"}}"#));
        format!(r#"{{"uuid": "{id}", "chat_messages": [{}]}}"#, Vec::from_iter(messages).join(","))
    };
    let (old, new) = (export("1", &["a"]) + &export("2", &["a"]), export("1", &["a", "b"]));
    let read = |files: &[(&str, &str)]| outline_of(&collect(files, &Hints::default()).unwrap());
    for files in [[("x", &*old), ("y", &new)], [("y", &new), ("x", &old)]] {
        assert_eq!(read(&files), ["||U:a|U:b", "||U:a"]);
    }
    let back_again = "User: a\n---\nUser: b\n---\nUser: a";
    assert_eq!(read(&[("x", back_again), ("y", back_again)]), ["||U:a", "||U:b", "||U:a"]);
}

#[test]
fn an_exports_attachments_are_not_opened() {
    let wanted =
        ["a.json", "file-1.txt", "a/Conversations-002.json", "a/b.zip", "a/chat-export-17.json"];
    let unwanted =
        ["a.png", "chat.html", "a/b.json", "file-AbCdEfGh12345678x-data.json", "._a.json"];
    assert_eq!(
        (wanted.map(is_worth_opening), unwanted.map(is_worth_opening)),
        ([true; 5], [false; 5])
    );
}
