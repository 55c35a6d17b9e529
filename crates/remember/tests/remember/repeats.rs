use palimpsest_memory::{Erasing, Memory};
use palimpsest_remember::{Help, Message};

use crate::{TODAY, believed, chat, remember};

const LEEDS: &str = "I live in Leeds.";
const YORK: &str = "I moved to York.";

/// The values that each call writes.
fn written(calls: &[&[&str]]) -> Vec<String> {
    let mut memory = Memory::new();
    let mut call = |texts: &[&str]| {
        let before = memory.export().unwrap();
        let written = remember(&mut memory, texts);
        assert_eq!(written.is_empty(), memory.export().unwrap() == before);
        Vec::from_iter(written.into_iter().filter_map(|it| it.claim.object)).join(" ")
    };
    calls.iter().map(|texts| call(texts)).collect()
}

#[test]
fn a_growing_transcript_is_read_once_even_where_it_repeats_itself() {
    let all = [LEEDS, "Thanks!", YORK, LEEDS, YORK, LEEDS, "Bye."];
    let calls = Vec::from_iter((1..=all.len()).chain([7, 3]).map(|count| &all[..count]));
    assert_eq!(written(&calls), ["Leeds", "", "York", "Leeds", "York", "Leeds", "", "", ""]);
}

#[test]
fn so_is_one_that_loses_its_start() {
    let all = [LEEDS, "Thanks!", YORK, "Nice.", LEEDS, "Bye.", "Really."];
    assert_eq!(written(&Vec::from_iter(all.windows(3))), ["Leeds York", "", "Leeds", "", ""]);
}

#[test]
fn a_user_may_go_back_to_a_value_in_the_same_words() {
    let alone: [&[&str]; 5] = [&[LEEDS], &[LEEDS], &[YORK], &[LEEDS], &[LEEDS]];
    assert_eq!(written(&alone), ["Leeds", "", "York", "Leeds", ""]);
    let in_a_new_chat: [&[&str]; 3] = [&[LEEDS, YORK], &["Hi.", LEEDS], &["Hi.", LEEDS]];
    assert_eq!(written(&in_a_new_chat), ["Leeds York", "Leeds", ""]);
}

#[test]
fn saying_again_what_holds_changes_nothing() {
    assert_eq!(written(&[&[LEEDS], &["I like jazz."], &[LEEDS]]), ["Leeds", "jazz", ""]);
    assert_eq!(written(&[&[LEEDS], &[YORK], &[LEEDS, YORK]]), ["Leeds", "York", ""]);
}

#[test]
fn an_id_settles_whether_it_is_the_same_message() {
    let mut memory = Memory::new();
    let counts = [("1", LEEDS), ("2", YORK), ("1", LEEDS), ("3", LEEDS)].map(|(id, text)| {
        let chat = chat(vec![Message { id: Some(id.into()), ..Message::new(text) }]);
        chat.remember(&mut memory, &Help::default(), TODAY, TODAY).unwrap().len()
    });
    assert_eq!(counts, [1, 1, 0, 1]);
}

#[test]
fn a_message_is_new_again_once_its_source_is_retracted_or_its_subject_erased() {
    let mut memory = Memory::new();
    remember(&mut memory, &[LEEDS]);
    memory.retract_source("chat", TODAY).unwrap();
    assert_eq!(believed(&memory, TODAY), "");
    assert_eq!(remember(&mut memory, &[LEEDS]).len(), 1);
    memory.erase(Erasing::Subject("mina"), TODAY).unwrap();
    let left = memory.export().unwrap().to_json();
    assert!(["mina", "Leeds", "messages"].iter().all(|it| !left.contains(it)), "{left}");
    assert_eq!(remember(&mut memory, &[LEEDS]).len(), 1);
}
