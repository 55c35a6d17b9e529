//! Levels, outcomes and failures in words.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Failure, Outcome, Row, Session, Value};
use palimpsest_ui::{Lang, tr};

const ROWS_QUOTED: usize = 3;

pub fn level(isolation: Isolation, lang: Lang) -> String {
    match isolation {
        Isolation::ReadCommitted => tr!(lang, "Read committed", "읽기 커밋"),
        Isolation::Snapshot => tr!(lang, "Snapshot", "스냅숏 격리"),
        Isolation::Serializable => tr!(lang, "Serializable", "직렬화"),
    }
}

/// `T1` in its colour.
pub fn badge(session: Session) -> AnyView {
    view! { <span class=format!("badge {}", colour(session))>{session.to_string()}</span> }
        .into_any()
}

pub fn colour(session: Session) -> &'static str {
    match session.0 {
        1 => "t1",
        2 => "t2",
        _ => "tn",
    }
}

/// `T1` with the Korean particle that suits how its number is read: 일, 이, 삼, 사, 오, 육.
pub fn with_particle(session: Session, after_consonant: &str, after_vowel: &str) -> String {
    format!(
        "{session}{}",
        if matches!(session.0, 1 | 3 | 6) { after_consonant } else { after_vowel }
    )
}

pub fn order(sessions: &[Session]) -> String {
    sessions.iter().map(Session::to_string).collect::<Vec<_>>().join(" → ")
}

/// A few words for a chip, or for the middle of a sentence.
pub fn outcome(outcome: &Outcome, lang: Lang) -> String {
    match outcome {
        Outcome::Begun => tr!(lang, "begun", "시작"),
        Outcome::Rows(found) if found.is_empty() => tr!(lang, "no rows", "행 없음"),
        Outcome::Rows(found) => rows(found),
        Outcome::Count(1) => tr!(lang, "1 row", "1행"),
        Outcome::Count(count) => tr!(lang, "{count} rows", "{count}행"),
        Outcome::Committed => tr!(lang, "committed", "커밋됨"),
        Outcome::RolledBack => tr!(lang, "rolled back", "롤백됨"),
        Outcome::Failed(Failure::AlreadyFailed) => tr!(lang, "ignored", "무시됨"),
        Outcome::Failed(failure) => {
            let code = failure.sqlstate();
            tr!(lang, "aborted, {code}", "중단됨, {code}")
        }
    }
}

fn rows(rows: &[Row]) -> String {
    let row = |row: &Row| match &row[..] {
        [only] => only.to_string(),
        _ => format!("({})", row.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")),
    };
    let more = (rows.len() > ROWS_QUOTED).then(|| "…".to_owned());
    rows.iter().take(ROWS_QUOTED).map(row).chain(more).collect::<Vec<_>>().join(", ")
}

pub fn failure(failure: Failure, lang: Lang) -> &'static str {
    let (english, korean) = match failure {
        Failure::ConcurrentUpdate => (
            "The row changed after its snapshot was taken, and at this level the first updater wins.",
            "스냅숏을 찍은 뒤에 그 행이 바뀌었습니다. 이 수준에서는 먼저 고친 쪽이 이깁니다.",
        ),
        Failure::ReadWriteCycle => (
            "It read what another has changed, and changed what another has read, so it may fit in no serial order.",
            "남이 바꾼 것을 읽고 남이 읽은 것을 바꿨으므로, 어떤 직렬 순서에도 들어맞지 않을 수 있습니다.",
        ),
        Failure::Deadlock => (
            "Waiting would have closed a circle of transactions that wait for each other.",
            "여기서 기다리면 트랜잭션들이 서로를 끝없이 기다리게 됩니다.",
        ),
        Failure::DuplicateKey => {
            ("A row with that key already exists.", "같은 키를 가진 행이 이미 있습니다.")
        }
        Failure::AlreadyFailed => (
            "Its transaction has already been aborted, and can only be rolled back.",
            "이 트랜잭션은 이미 중단되어 롤백만 할 수 있습니다.",
        ),
        Failure::NotNull => ("That column cannot be null.", "그 열에는 null을 넣을 수 없습니다."),
        Failure::DivisionByZero => ("It divided by zero.", "0으로 나누었습니다."),
        Failure::OutOfRange => {
            ("The number does not fit in an int.", "int에 담을 수 없는 수입니다.")
        }
    };
    lang.pick(english, korean)
}
