use palimpsest_agent::stories;
use palimpsest_chats::to_longmemeval;
use palimpsest_text::Language;

use crate::support::{CHATGPT, CLAUDE, ITEM, chats, episodes, outline, problem};

#[test]
fn an_item_gives_its_conversations_oldest_first_and_no_hint_of_the_evidence() {
    let episode = &episodes(ITEM)[0];
    assert_eq!((episode.id.as_str(), episode.answer.as_str()), ("hens", "5"));
    assert_eq!(episode.stale, ["3"]);
    assert_eq!(episode.asked_on, "2024/04/02 (Tue) 09:00");
    assert_eq!(
        outline(&episode.chats),
        [
            "|2024/03/01 (Fri) 07:30|U:I keep three hens.|A:닭장은 넉넉한가요?",
            "|2024/03/20 (Wed) 18:05|U:Two more came, so that’s five."
        ]
    );
}

#[test]
fn items_may_come_alone_in_lines_wrapped_or_in_any_encoding() {
    let expected = episodes(ITEM);
    let alone = ITEM.trim().trim_matches(['[', ']']).replace('\n', "");
    assert_eq!(episodes(&alone), expected);
    assert_eq!(episodes(format!("```json\n{ITEM}```\n")), expected);
    assert_eq!(episodes(ITEM.replace(": 5", ": 5.0").replace("I keep", "I\u{a0}keep")), expected);
    assert_eq!(
        episodes(format!("{alone}\r\n\r\n{alone}\r\n")),
        [&expected[..], &expected].concat()
    );
    assert_eq!(episodes(format!("\u{feff}{{\"data\": {ITEM}}}")), expected);
    assert_eq!(episodes(format!("\u{feff}{ITEM}").replace('\n', "\r\n")), expected);
}

#[test]
fn what_is_written_reads_back() {
    let mut written = episodes(ITEM);
    written[0].chats[0].title = "A \"quoted\"\ntitle".into();
    for language in [Language::English, Language::Korean] {
        written.extend(stories(language).iter().flat_map(|(name, story)| story.episodes(name)));
    }
    assert_eq!(episodes(to_longmemeval(&written)), written);
}

#[test]
fn chatgpt_gives_what_the_user_saw_on_the_current_branch() {
    let expected = [
        "|2024-01-01 00:00 UTC|U:I live in Leeds.",
        "Moving|2024-03-01 09:00 UTC|U:I moved to York.|A:Welcome!",
    ];
    assert_eq!(outline(&chats(CHATGPT)), expected);
    assert_eq!(outline(&chats(CHATGPT.replace("current_node", "unused"))), expected);
    let other = chats(CHATGPT.replace(r#""current_node": "reply""#, r#""current_node": "typo""#));
    assert_eq!(outline(&other)[1], "Moving|2024-03-01 09:00 UTC|U:I moved to Cork.");
}

#[test]
fn claude_gives_text_without_thinking_and_no_empty_conversation() {
    assert_eq!(
        outline(&chats(CLAUDE)),
        ["Café|2024-02-10 08:15 UTC|U:I drink cocoa now.|A:Noted."]
    );
}

#[test]
fn claude_leaves_out_a_message_that_was_edited_away() {
    let export = r#"{"chat_messages": [
        {"uuid": "a", "parent_message_uuid": "0", "sender": "human", "text": "Cork"},
        {"uuid": "b", "parent_message_uuid": "a", "sender": "assistant", "text": "Ireland!"},
        {"uuid": "c", "parent_message_uuid": "0", "sender": "human", "text": "York"},
        {"uuid": "d", "parent_message_uuid": "c", "sender": "assistant", "text": "England!"}]}"#;
    assert_eq!(outline(&chats(export)), ["||U:York|A:England!"]);
}

#[test]
fn plain_lists_of_messages_are_conversations() {
    let messages = r#"[{"role": "system", "content": "x"}, {"role": "User", "content": "Hi"}]"#;
    for text in [messages.into(), format!("[{messages}]"), format!("{{\"messages\": {messages}}}")]
    {
        assert_eq!(outline(&chats(text)), ["||U:Hi"]);
    }
    let filler = format!(r#"[{{"session_id": "s1", "date": "2023/01/15", "turns": {messages}}}]"#);
    assert_eq!(outline(&chats(filler)), ["|2023/01/15|U:Hi"]);
}

#[test]
fn escaped_text_is_composed_and_half_an_emoji_does_no_harm() {
    let chats = chats(r#"{"role": "user", "content": "\u1102\u1161 \ud83d"}"#);
    assert!(chats[0].turns[0].text().starts_with("나 \u{fffd}"));
}

#[test]
fn a_problem_names_its_line_its_item_and_its_cause() {
    for (text, line, message) in [
        (ITEM.replace("\"question\"", "\"query\""), 2, "item 1: question is missing"),
        (ITEM.replace(": 5", ": {}"), 6, "item 1: answer must be text"),
        (ITEM.replace("\"assistant\"", "\"hen\""), 15, "item 1: the role \"hen\" is neither"),
        (ITEM.replace("\"content\": \"I", "\"body\": \"I"), 14, "item 1: content is missing"),
        (ITEM.replace("07:30\"", "07:30\", \"\""), 9, "item 1: haystack_dates has 3 entries"),
        (ITEM.replace(": 5,", ": 5"), 7, "invalid JSON at column 5"),
        (ITEM.replace(": 5", ": NaN"), 6, "invalid JSON at column 15, at `NaN,`"),
        (
            ITEM.replace("[3]", "[\"셋\",]"),
            7,
            "JSON allows no comma after the last item; remove the one before column 19",
        ),
        (format!("My export:\n{ITEM}"), 1, "invalid JSON at column 1, at `My export:`"),
        (format!("```json\n{}```", ITEM.replace(": 5", ": {}")), 7, "item 1: answer must be"),
        (ITEM[..80].into(), 5, "the JSON stops before its end"),
        (format!("{ITEM}{CLAUDE}"), 21, "item 2: questions and plain conversations are mixed"),
        (
            CHATGPT.replace("\"parent\": \"root\"", "\"parent\": \"edit\""),
            6,
            "item 1: mapping leads",
        ),
        ("[{\"subject\": \"Jo\"}]".into(), 1, "item 1: expected a conversation"),
        ("[]".into(), 1, "there is no conversation"),
        (" \n".into(), 1, "there is no conversation"),
        ("<!DOCTYPE html><p>Hi".into(), 1, "this is a web page"),
    ] {
        let problem = problem(text);
        assert!(problem.to_string().starts_with(message), "{problem}");
        assert_eq!(problem.line, line, "{problem}");
    }
}
