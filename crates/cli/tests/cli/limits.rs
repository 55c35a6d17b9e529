//! What only the binary limits.

use std::fs::File;
use std::io::Write;
use std::process::{Command, Output};

use crate::support;

fn refusal(output: Output) -> String {
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_huge_file_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((1 << 30) + 1).unwrap();
    for command in ["facts", "schedule", "grade", "train"] {
        let output = Command::new(support::BINARY).arg(command).arg(file.path()).output().unwrap();
        assert!(
            refusal(output)
                .ends_with(":1: cannot read the file: it is larger than 1024 MiB; split it\n")
        );
    }
}

#[test]
fn a_huge_request_ends_the_environment() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(&vec![b'['; (16 << 20) + 1]).unwrap();
    let output =
        Command::new(support::BINARY).arg("env").stdin(File::open(&file).unwrap()).output();
    assert_eq!(refusal(output.unwrap()), "stdin:1: a request may be 16 MiB at most\n");
}

#[test]
fn deep_json_is_refused_by_its_line() {
    let line = format!("\n{{\"question\": {}", "[".repeat(200_000));
    let message = support::run("grade a", &[("a", &line)]).unwrap_err();
    assert_eq!(message, "a:2: each line must be one JSON object: recursion limit exceeded\n");
}

#[test]
fn a_huge_answer_is_not_graded() {
    let line = format!(r#"{{"question": "", "gold": "4", "answer": "{}"}}"#, "4 ".repeat(50_000));
    let message = support::run("grade a", &[("a", &line)]).unwrap_err();
    assert_eq!(message, "a:1: a question and its answers may come to 100 KB at most\n");
}

#[test]
fn one_wide_cell_does_not_widen_every_row() {
    let file = format!(
        "subject,predicate,object,valid_from\na,b,{},2024-01-01\nc,d,e,2024-01-01",
        "x".repeat(5000)
    );
    let table = support::run("facts f", &[("f", &file)]).unwrap();
    assert_eq!(table.lines().last(), Some("c        d          e       2024-01-01  (open)"));
}
