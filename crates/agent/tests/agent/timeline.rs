use palimpsest_agent::{Chat, Turn, in_sittings, timeline};
use palimpsest_text::Moment;

const DAY: i64 = 86_400;

/// The user and the assistant speak in turn.
fn chat(date: &str, texts: &str, times: &[i64]) -> Chat {
    let turn = |(at, text): (usize, char)| [Turn::User, Turn::Assistant][at % 2](text.into());
    let turns = texts.chars().enumerate().map(turn).collect();
    Chat { title: texts.into(), date: date.into(), turns, times: times.into() }
}

fn outline(chats: &[Chat]) -> Vec<String> {
    let line = |chat: &Chat| {
        format!("{} {}", String::from_iter(chat.turns.iter().map(Turn::text)), chat.date)
    };
    chats.iter().map(line).collect()
}

#[test]
fn a_turn_has_its_own_time_or_else_its_conversations() {
    assert_eq!(chat("1970-01-01", "ab", &[0, 3 * DAY]).said_at(1), Some(Moment(3 * Moment::DAY)));
    assert_eq!(chat("1970-01-02", "ab", &[]).said_at(1), Some(Moment(Moment::DAY)));
    assert_eq!(chat("Later", "ab", &[]).said_at(1), None);
}

#[test]
fn no_turn_is_left_without_a_time() {
    let undated = || chat("", "a", &[]);
    let chats = [undated(), chat("1970-01-02", "ab", &[]), chat("", "ab", &[7, 9]), undated()];
    assert_eq!(timeline(&chats), [vec![DAY], vec![DAY, DAY], vec![7, 9], vec![9]]);
    assert_eq!(timeline(&[undated(), undated()]), [[0], [DAY]]);
}

#[test]
fn overlapping_conversations_are_read_in_the_order_of_their_turns() {
    let long = chat("1970-01-01 00:00 UTC", "abcdef", &[0, 90, 120, 130, 9 * DAY, 9 * DAY]);
    let chats = vec![long, chat("x", "gh", &[60, 70]), chat("1970-01-05", "ij", &[])];
    assert_eq!(
        outline(&in_sittings(chats)),
        [
            "ab 1970-01-01 00:00 UTC",
            "gh x",
            "cd 1970-01-01 00:02 UTC",
            "ij 1970-01-05",
            "ef 1970-01-10 00:00 UTC"
        ]
    );
    let backwards = vec![chat("x", "abcd", &[DAY, DAY, 0, 0])];
    assert_eq!(in_sittings(backwards.clone()), backwards);
}

#[test]
fn times_are_saved_only_if_there_are_any() {
    let saved = |chat: &Chat| serde_json::to_string(chat).unwrap();
    assert_eq!(saved(&chat("x", "a", &[])), r#"{"title":"a","date":"x","turns":[{"user":"a"}]}"#);
    let timed = chat("x", "a", &[5]);
    assert_eq!(serde_json::from_str::<Chat>(&saved(&timed)).unwrap(), timed);
}
