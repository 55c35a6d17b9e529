use palimpsest_chats::Hints;

use crate::support::{PASTED, chats, collect, outline, outline_of};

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
        ("You\n", "ChatGPT\n"),
        ("👤 User (10:30): ", "🤖 GPT-4o (10:31): "),
        ("- **Me:** ", "- **AI Assistant:** "),
        ("User - ", "Assistant - "),
        ("[User] ", "[Assistant] "),
        ("Mina: ", "Assistant: "),
        ("민수: ", "비서: "),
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

#[test]
fn a_heading_in_any_spelling_starts_a_conversation() {
    for (heading, expected) in [
        ("Conversation 2", "Conversation 2|"),
        ("**Session #3:**", "Session #3|"),
        ("[Chat two]", "Chat two|"),
        ("Second conversation", "Second conversation|"),
        ("Day 2", "Day 2|"),
        ("=== Moving ===", "Moving|"),
        ("Conversation 2: Moving", "Moving|"),
        ("대화 2", "대화 2|"),
        ("2일차", "2일차|"),
        ("두 번째 대화", "두 번째 대화|"),
        ("1 June 2024", "|1 June 2024"),
        ("Saturday, June 1st, 2024:", "|Saturday, June 1st, 2024"),
        ("(2024/06/01 (Sat) 10:00)", "|2024/06/01 (Sat) 10:00"),
        ("Date: 2024-06-01", "|2024-06-01"),
        ("2024. 6. 1.", "|2024. 6. 1"),
        ("----- 2024년 6월 1일 토요일 -----", "|2024년 6월 1일 토요일"),
        ("13/06/2024", "|13/06/2024"),
        ("June 2024", "|2024-06-01"),
        ("2024년 6월", "|2024-06-01"),
        ("Session 2 (1 June 2024)", "Session 2|1 June 2024"),
        ("## Chat with Claude, 2024-06-01", "Chat with Claude|2024-06-01"),
        ("## 2024-06-01 – Moving", "Moving|2024-06-01"),
        ("On 2024年6月1日:", "|2024年6月1日"),
        ("#2", "#2|"),
        ("June 1", "|June 1"),
        ("March", "|March"),
        ("Friday:", "|Friday"),
        ("Two weeks later…", "|Two weeks later"),
        ("2주 후", "|2주 후"),
    ] {
        for gap in ["\n", "\n\n"] {
            let text = ["User: a\nAI: b", heading, "User: c\nAI: d"].join(gap);
            assert_eq!(read(&text), ["||U:a|A:b".into(), format!("{expected}|U:c|A:d")], "{text}");
        }
    }
}

#[test]
fn plain_titles_divide_if_the_text_opens_with_one() {
    let second = "User: a\nAI: b\n\nMoving, 1 June 2024\nUser: c";
    assert_eq!(
        read(&format!("Settling in\n{second}")),
        ["Settling in||U:a|A:b", "Moving|1 June 2024|U:c"]
    );
    assert_eq!(read(second).len(), 1);
}

#[test]
fn the_days_and_dates_of_a_reply_divide_nothing() {
    for reply in [
        "Thus.\nDay 1: Louvre\nDay 2: Versailles",
        "Day 1\nLouvre\n\nDay 2\nVersailles",
        "It is on:\n1 June 2024",
        "Thus.\n1 June 2024 - Fly out\nMonday: rest",
        "Thus.\n10:30 Mina: gives the talk\n11:00 Jun: sums it up",
        "Thus.\n\nFlight: it is quick.\nTrain: it is cheap.",
    ] {
        let text = format!("User: How?\nAI: {reply}\nUser: And?\nAI: {reply}\nUser: Thanks");
        assert_eq!(read(&text), [format!("||U:How?|A:{reply}|U:And?|A:{reply}|U:Thanks")]);
    }
}

#[test]
fn a_gap_divides_if_it_is_wider_than_that_between_turns() {
    let three = ["||U:a|A:b", "||U:c|A:d", "||U:e"];
    assert_eq!(read("User: a\nAI: b\n\nUser: c\nAI: d\n \n\nUser: e"), three);
    assert_eq!(read("User: a\n\nAI: b\n\n\nUser: c\n\nAI: d\n\n\nUser: e"), three);
    assert_eq!(read("User: a\n\nUser: c"), ["||U:a", "||U:c"]);
    assert_eq!(read("User: a\nAI: b\n\nUser: c\n---\nUser: e"), ["||U:a|A:b|U:c", "||U:e"]);

    let spaced = "User: a\n\nAI: b\n\nmore\n\nUser: c\n\nAI: d";
    assert_eq!(read(spaced), ["||U:a|A:b\n\nmore|U:c|A:d"]);
    let hints = Hints { blank_lines_divide: Some(true), ..Hints::default() };
    assert_eq!(
        outline_of(&collect(&[("", spaced)], &hints).unwrap()),
        ["||U:a|A:b\n\nmore", "||U:c|A:d"]
    );
}

#[test]
fn named_speakers_take_turns_and_any_may_be_the_user() {
    let expected = ["||U:I live in Leeds.|A:Noted.|U:I have moved."];
    for (user, other) in [
        ("Mina: ", "Assistant: "),
        ("Mina Park: ", "Dr. Kim: "),
        ("Q: ", "A: "),
        ("Me: ", "Jun: "),
        ("May: ", "Jun: "),
        ("**민수**: ", "**지영**: "),
        ("Speaker 1:\n", "Speaker 2:\n"),
        ("## Mina\n", "## AI\n"),
    ] {
        let text = format!("{user}I live in Leeds.\n{other}Noted.\n{user}I have moved.");
        assert_eq!(read(&text), expected, "{text}");
    }
    assert_eq!(
        read("AI: Hello.\nMina: I ski a lot.\nAI: Good."),
        ["||A:Hello.|U:I ski a lot.|A:Good."]
    );

    assert_eq!(
        read("AI: Where?\nMina: Leeds\nAI: And?\nMina: York"),
        ["||A:Where?|U:Leeds|A:And?|U:York"]
    );
    assert_eq!(read("Coach: Any news?\nMina: I have moved."), ["||A:Any news?|U:I have moved."]);
    assert_eq!(
        read("Mina\nI ski.\nSam\nGood.\nMina\nI row.\nSam\nFine."),
        ["||U:I ski.|A:Good.|U:I row.|A:Fine."]
    );

    let group = "Jun: Hello all.\nMina: I have moved.\nSam: So have I.\nJun: Wow";
    let hints = Hints { user: Some("mina".into()), ..Hints::default() };
    let collected = collect(&[("", group)], &hints).unwrap();
    assert_eq!(
        outline_of(&collected),
        ["||A:Jun: Hello all.|U:I have moved.|A:Sam: So have I.|A:Jun: Wow"]
    );
    assert_eq!(collected.understanding.unwrap().speakers, ["Jun", "Mina", "Sam"]);
}

#[test]
fn with_no_speakers_each_line_is_the_users() {
    assert_eq!(read("I ski.\nI row.\n\nI swim."), ["||U:I ski.|U:I row.", "||U:I swim."]);
    assert_eq!(
        read("City: Leeds\nJob: nurse\nCity: York"),
        ["||U:City: Leeds|U:Job: nurse|U:City: York"]
    );
    assert_eq!(read("1 June 2024 is my wedding day."), ["||U:1 June 2024 is my wedding day."]);
    assert_eq!(
        read("January: I ski a lot.\nJune: I row a lot."),
        ["|January|U:I ski a lot.", "|June|U:I row a lot."]
    );
    assert_eq!(
        read("2024-06-01 I row.\n2024-01-05: I ski."),
        ["|2024-01-05|U:I ski.", "|2024-06-01|U:I row."]
    );
    assert_eq!(read("Day 1: I ski.\nDay 2: I row."), ["Day 1||U:I ski.", "Day 2||U:I row."]);
}

#[test]
fn a_date_with_no_year_takes_it_from_its_neighbours() {
    assert_eq!(
        read("Dec 20\na\n5 March 2024\nb\n6월 1일\nc\nFebruary\nd"),
        ["|2023-12-20|U:a", "|5 March 2024|U:b", "|2024-06-01|U:c", "|2025-02-01|U:d"]
    );
}

#[test]
fn a_messengers_log_is_dated_by_its_lines_and_divided_by_its_silences() {
    for log in [
        "[13/01/2024, 15:41:00] Mina: a\n[13/01/2024, 15:42:00] Jun: b\n[01/06/2024, 09:00:00] Mina: c",
        "1/13/24, 3:40 PM - Messages are encrypted.\n1/13/24, 3:41\u{202f}PM - Mina: a\n1/13/24, 3:42 PM - Jun: b\n6/1/24, 9:00 AM - Mina: c",
        "지영 님과 카카오톡 대화\n저장한 날짜 : 2024-07-01 10:00:00\n\n--------------- 2024년 1월 13일 토요일 ---------------\n[민수] [오후 3:41] a\n[지영] [오후 3:42] b\n--------------- 2024년 6월 1일 토요일 ---------------\n[민수] [오전 9:00] c",
        "2024년 1월 13일 오후 3:41\n2024년 1월 13일 오후 3:41, 민수 : a\n2024년 1월 13일 오후 3:42, 지영 : b\n\n2024년 6월 1일 오전 9:00, 민수 : c",
        "24. 1. 13. 오후 3:41 - 민수: a\n24. 1. 13. 오후 3:42 - 지영: b\n24. 6. 1. 오전 9:00 - 민수: c",
        "Mina, [13.01.2024 15:41]\na\n\nJun, [13.01.2024 15:42]\nb\n\nMina, [01.06.2024 09:00]\nc",
        "Mina — 01/13/2024 3:41 PM\na\nJun — 01/13/2024 3:42 PM\nb\nMina — 06/01/2024 9:00 AM\nc",
        "2024/01/13(Sat)\n15:41\tMina\ta\n15:42\tJun\tb\n\n2024/06/01(Sat)\n09:00\tMina\tc",
        "2024-01-13 15:41 <mina> a\n2024-01-13 15:42 <jun> b\n2024-06-01 09:00 <mina> c",
        "[2024-01-13T15:41:00Z] User: a\n[2024-01-13T15:42:00Z] AI: b\n[2024-06-01T09:00:00Z] User: c",
    ] {
        assert_eq!(read(log), ["|2024-01-13 15:41|U:a|A:b", "|2024-06-01 09:00|U:c"], "{log}");
    }
}

#[test]
fn a_copied_page_loses_its_menus_buttons_and_notices() {
    for page in [
        "Skip to content\nChat history\nYou said:\nI ski. A lot.\nChatGPT said:\nThought for 4s\nGood.\n\nYou said:\nI row.\nChatGPT said:\nFine.\n\nChatGPT can make mistakes. Check important info.",
        "I ski. A lot.\nChatGPT의 말:\nGood.\n나의 말:\nI row.\nChatGPT의 말:\nFine.\nChatGPT는 실수를 할 수 있습니다.",
        "You said: I ski.\n\nI ski. A lot.\n11:24 am\nClaude responded: Good.\n\nGood.\nYou said: I row.\nI row.\nMar 3\nClaude responded: Fine.\nFine.\nClaude is AI and can make mistakes.",
        "MP\nI ski. A lot.\n\nEdit\nGood.\n\nRetry\nMP\nI row.\n\nEdit\nFine.\n\nRetry\nClaude can make mistakes.",
    ] {
        assert_eq!(read(page), ["||U:I ski. A lot.|A:Good.|U:I row.|A:Fine."], "{page}");
    }
}
