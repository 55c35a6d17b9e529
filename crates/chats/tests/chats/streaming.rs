use std::io::Read;

use palimpsest_chats::{Cause, stream_episodes};
use palimpsest_formats::UnicodeTables;

use crate::support::{CLAUDE, ITEM, episodes, problem};

const CHUNK_BYTES: usize = 256 << 10;

#[test]
fn the_first_episodes_come_without_reading_the_rest() {
    let first = ITEM.trim().trim_end_matches(']').to_owned() + ",";
    let endless = first.as_bytes().chain(std::io::repeat(b' '));
    let read = stream_episodes(endless, &UnicodeTables).next();
    assert_eq!(read, Some(Ok(episodes(ITEM).remove(0))));
    let chats = stream_episodes(CLAUDE.as_bytes(), &UnicodeTables).next();
    assert_eq!(chats.unwrap().unwrap_err().cause, Cause::NoQuestions);
}

#[test]
fn an_item_may_be_cut_anywhere_between_two_reads() {
    let item = r#"{"n": -1.5e+3, "t": true, "question": "\u00e9한?", "haystack_sessions": []}"#;
    let expected = episodes(format!("[{item}, {item}]"));
    for cut in 0..item.len() + 4 {
        let text = format!("[{item},{}{item}]", "\n".repeat(CHUNK_BYTES - item.len() - 2 - cut));
        assert_eq!(episodes(text), expected, "{cut}");
    }
}

#[test]
fn a_fault_far_into_a_file_has_its_line_and_column() {
    let item = format!(r#"{{"question": "{}", "haystack_sessions": []}}"#, "왜".repeat(100_000));
    let column = item.chars().count();
    for (end, line, message) in [
        (",\n{\n\"question\": []}]", 5, "item 3: question must be text".to_owned()),
        (" {}]", 3, format!("invalid JSON at column {}, at `{{}}]`: expected `,`", column + 2)),
        (",{\"a\" 1}]", 3, format!("invalid JSON at column {}, at `1}}]`", column + 7)),
        (",\n]", 4, "JSON allows no comma after the last item".into()),
        (",\n", 4, "the JSON stops before its end".into()),
    ] {
        let problem = problem(format!("[\n{item},\n{item}{end}"));
        assert!(problem.line == line && problem.to_string().starts_with(&message), "{problem:?}");
    }
}
