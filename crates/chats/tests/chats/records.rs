//! Conversations as recall's notes.

use palimpsest_chats::{Hints, Records, Remark, Unreadable, read_records};
use palimpsest_formats::{DateOrder, Reading, UnicodeTables};
use palimpsest_text::Moment;

fn read(text: &str, hints: &Hints) -> Result<Records, Unreadable> {
    read_records(text.as_bytes(), &Reading::default(), hints, &UnicodeTables)
}

fn days(records: &Records) -> Vec<String> {
    let day = |micros: i64| Moment::from_seconds(micros / 1_000_000).iso()[..10].to_owned();
    records.records.iter().map(|it| format!("{} {}", day(it.occurred_at), it.text)).collect()
}

#[test]
fn no_conversation_is_lost_for_lack_of_a_date() {
    let some = read("User: a\n\n1 June 2024\nUser: b\n---\nUser: c", &Hints::default()).unwrap();
    assert_eq!(days(&some), ["2024-06-01 a", "2024-06-01 b", "2024-06-01 c"]);
    assert_eq!(some.remarks, [Remark::Undated(2)]);
    let none = read("I live in Leeds, for now.\n\nI have moved.", &Hints::default()).unwrap();
    assert_eq!(days(&none), ["1970-01-01 I live in Leeds, for now.", "1970-01-02 I have moved."]);
    assert_eq!(none.remarks, [Remark::NoDates]);
}

#[test]
fn a_date_with_two_readings_is_asked_about() {
    let log = "\n[01/06/2024, 10:30:00] Mina: Hi\n[01/06/2024, 10:31:00] Jun: Hello";
    let Err(Unreadable::OpenDate(open)) = read(log, &Hints::default()) else { panic!() };
    assert_eq!((open.line, &*open.text, open.readings.len()), (2, "01/06/2024, 10:30:00", 2));
    let hints = Hints { date_order: Some(DateOrder::MonthFirst), ..Hints::default() };
    let records = read(log, &hints).unwrap();
    assert_eq!(days(&records), ["2024-01-06 Hi", "2024-01-06 Hello"]);
    assert_eq!(records.remarks, [Remark::User("Mina".into())]);
}

#[test]
fn a_faulty_table_is_not_taken_for_pasted_text() {
    for table in [
        "foo,bar\n2024-01-01,I live in Leeds.",
        "foo, bar\n2024-01-01, I live in Leeds.",
        "Notes on my moves\nfoo\tbar\n2024-01-01\tMina: I have moved.\n2024-01-02\tJun: So have I.",
        "text\nI live in Leeds.",
        "date,messages\n2024-01-01,I live in Leeds.",
    ] {
        assert!(matches!(read(table, &Hints::default()), Err(Unreadable::Table(_))), "{table}");
    }
}
