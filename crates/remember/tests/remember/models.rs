use palimpsest_memory::Memory;
use palimpsest_remember::{Halt, Help, Reader};

use crate::{TODAY, believed, remember_with};

/// Gives one reply to every prompt, and returns how many there were.
fn read(memory: &mut Memory, reader: Reader, text: &str, reply: &str) -> Result<usize, Halt> {
    let mut help = Help { reader, ..Help::default() };
    if let Err(Halt::Unread(prompts)) = remember_with(memory, &[text], &help) {
        help.replies.extend(prompts.into_iter().map(|(part, _)| (part, reply.to_owned())));
        remember_with(memory, &[text], &help)?;
    }
    Ok(help.replies.len())
}

fn believed_after(reader: Reader, text: &str, reply: &str) -> String {
    let mut memory = Memory::new();
    read(&mut memory, reader, text, reply).unwrap();
    believed(&memory, TODAY)
}

#[test]
fn a_value_must_be_in_the_users_own_words() {
    let text = "Unpacking in York, aged 34. Tom said \"I am in Hull now.\" My pin is 1234.";
    let reply = r#"Sure [1]: ```json
        {"facts": [{"predicate": "Home_City", "value": "york"}, {"predicate": "age", "value": 34},
        {"predicate": "hometown", "value": "Hull"}, {"predicate": "employer", "value": "Acme"},
        {"predicate": "car", "value": "Yor"}, {"predicate": "pin", "value": "1234"},
        {"predicate": "(messages read)", "value": "York"}, {"predicate": "diet", "value": ""}]}```"#;
    assert_eq!(believed_after(Reader::Model, text, reply), "age: 34; home: York");
}

#[test]
fn a_korean_value_may_have_a_particle_after_it() {
    let reply = r#"[{"predicate": "home", "value": "부산"}]"#;
    assert_eq!(believed_after(Reader::Model, "부산에 짐을 풀었어요.", reply), "home: 부산");
}

#[test]
fn a_dated_change_that_a_model_finds_does_not_displace_a_later_value() {
    let mut memory = Memory::new();
    for (text, city) in [("York is home.", "York"), ("I ended up in Hull in 2019.", "Hull")] {
        let reply = format!(r#"[{{"predicate": "home", "value": "{city}"}}]"#);
        read(&mut memory, Reader::Model, text, &reply).unwrap();
    }
    assert_eq!(believed(&memory, TODAY), "home: York");
}

#[test]
fn a_reply_that_is_no_list_writes_nothing_and_leaves_the_message_unread() {
    let mut memory = Memory::new();
    assert_eq!(
        read(&mut memory, Reader::Model, "York is home.", "Nice!"),
        Err(Halt::Unreadable(0))
    );
    assert!(memory.is_empty());
}

#[test]
fn a_model_that_changes_its_mind_changes_nothing() {
    let mut memory = Memory::new();
    let other = r#"[{"predicate": "likes", "value": "York"}]"#;
    assert_eq!(read(&mut memory, Reader::Model, "York is home.", "[]"), Ok(1));
    assert_eq!(read(&mut memory, Reader::Model, "York is home.", other), Ok(0));
    read(&mut memory, Reader::Model, "Thanks.", "[]").unwrap();
    let before = memory.export().unwrap();
    read(&mut memory, Reader::Model, "York is home.", other).unwrap();
    assert_eq!(memory.export().unwrap(), before);
}

#[test]
fn the_note_taker_adds_to_the_rules_from_clauses_about_the_users_present() {
    for (text, reply, expected) in [
        ("I've baked 14 loaves.", "+ 14 | loaves baked #5", "loaves baked: 14"),
        ("I unpacked my boxes in Bergen.", "+ Bergen | home city #5", "home: Bergen"),
        ("I live in Leeds.", "+ Leeds | town lived in #4", "home: Leeds"),
        ("I live in Leeds.", "none", "home: Leeds"),
        ("I might move to Paris.", "+ Paris | home city #4", ""),
        ("I used to live in Paris.", "+ Paris | home city #4", ""),
        ("My sister lives in Paris.", "+ Paris | home city #4", ""),
        ("I unpacked my boxes.", "+ Paris | home city #4", ""),
    ] {
        assert_eq!(believed_after(Reader::NoteTaker, text, reply), expected, "{text}");
    }
}
