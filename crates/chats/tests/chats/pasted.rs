use crate::support::{PASTED, chats, outline};

fn read(text: &str) -> Vec<String> {
    outline(&chats(text))
}

#[test]
fn prefixes_name_the_speakers_and_dividers_part_the_conversations() {
    let expected = [
        "Settling in||U:I live in Leeds.\nIt rains.|A:Buy a coat.",
        "||U:부산으로 이사했어요.|A:축하해요.",
    ];
    assert_eq!(read(PASTED), expected);
    assert_eq!(read(&PASTED.replace('\n', "\r\n")), expected);
}

#[test]
fn every_way_of_naming_a_speaker_reads_alike() {
    for (user, assistant) in [
        ("Human: ", "AI: "),
        ("YOU:", "claude : "),
        ("You said:\n", "ChatGPT said:\n"),
        ("##### You said:\n", "###### ChatGPT said:\n"),
        ("## User\n", "## Assistant\n"),
        ("**User**\n", "__Assistant:__ "),
        ("\u{1b}[1;32mUser:\u{1b}[0m\u{a0}", "\0AI: "),
        ("나： ", "어시스턴트: "),
        ("나의 말:\n", "ChatGPT의 말:\n"),
        ("[10:30] User: ", "[10:31] Assistant: "),
    ] {
        assert_eq!(read(&format!("{user}Hi\n{assistant}*Hello*")), ["||U:Hi|A:*Hello*"], "{user}");
    }
}

#[test]
fn text_without_a_prefix_is_the_users() {
    assert_eq!(read("Note: I ski.\n---\n#1 fan"), ["||U:Note: I ski.", "||U:#1 fan"]);
}

#[test]
fn a_conversation_may_be_about_json() {
    assert_eq!(read(r#"User: Is {"role": 1} valid?"#), [r#"||U:Is {"role": 1} valid?"#]);
}

#[test]
fn dated_headings_put_conversations_in_order() {
    assert_eq!(
        read("# Move\n## 2024-03-01\nYork\n## 2024년 1월 5일\nLeeds"),
        ["|2024년 1월 5일|U:Leeds", "Move|2024-03-01|U:York"]
    );
}

#[test]
fn markdown_inside_a_reply_divides_nothing() {
    let reply = "Thus.\n## Steps\nPack.\n---\n```\n# a comment\nUser: root\n```";
    assert_eq!(read(&format!("User: How?\n---\nAI: {reply}")), [format!("||U:How?|A:{reply}")]);
    assert_eq!(read("User: a\n```\nAI: b"), ["||U:a\n```|A:b"]);
}
