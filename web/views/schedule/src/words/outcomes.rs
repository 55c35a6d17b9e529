//! How a statement ended. The English is the engine's own, where that is short enough.

use palimpsest_schedule::{Failure, Finding, Happening, Outcome};
use palimpsest_text::Language;
use palimpsest_ui::tr;

const ROWS_QUOTED: usize = 3;

/// A tone and a few words, for a chip.
pub fn happening(happening: &Happening, lang: Language) -> (&'static str, String) {
    let Happening::Ends(ended) = happening else {
        return ("is-waiting", tr!(lang, "waits", "대기"));
    };
    let text = outcome(ended, lang);
    match ended {
        Outcome::Committed => ("is-current", text),
        Outcome::Failed(Failure::AlreadyFailed) => ("is-neutral", text),
        Outcome::Failed(_) | Outcome::Crashed => ("is-fault", text),
        Outcome::Rows(_) => ("is-neutral", format!("→ {text}")),
        _ => ("is-neutral", text),
    }
}

pub fn outcome(outcome: &Outcome, lang: Language) -> String {
    match outcome {
        Outcome::Rows(rows) if rows.len() > ROWS_QUOTED => {
            format!("{}, …", Outcome::Rows(rows[..ROWS_QUOTED].to_vec()))
        }
        Outcome::Failed(Failure::AlreadyFailed) => tr!(lang, "ignored", "무시됨"),
        Outcome::Failed(failure) => {
            format!("{}, {}", lang.pick("aborted", "중단됨"), failure.sqlstate())
        }
        _ if lang == Language::English => outcome.to_string(),
        Outcome::Begun => "시작".into(),
        Outcome::LevelSet => "수준 설정됨".into(),
        Outcome::Rows(rows) if rows.is_empty() => "행 없음".into(),
        Outcome::Rows(_) => outcome.to_string(),
        Outcome::Count(count) => format!("{count}행"),
        Outcome::Committed => "커밋됨".into(),
        Outcome::RolledBack => "롤백됨".into(),
        Outcome::Crashed => "죽음".into(),
        Outcome::Replaying => "재실행".into(),
        Outcome::Found(Finding::Asked) => "질문 보냄".into(),
        Outcome::Found(Finding::Uncontested) => "모순 없음".into(),
        Outcome::Found(Finding::Judged(winner)) => format!("판정: {winner}"),
        Outcome::Found(Finding::Logged(winner)) => format!("로그에서: {winner}"),
        Outcome::Found(Finding::Weighed(winner)) => format!("가장 유력: {winner}"),
        Outcome::Found(Finding::Believed(winner)) => format!("이제 {winner}"),
        Outcome::Found(Finding::Kept(winner)) => format!("그대로 {winner}"),
    }
}

pub fn failure(failure: Failure, lang: Language) -> &'static str {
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
        Failure::LevelTooLate => (
            "The level must be set before the transaction’s first read or write.",
            "격리 수준은 트랜잭션이 처음 읽거나 쓰기 전에 정해야 합니다.",
        ),
        Failure::NoAnswer => (
            "No answer has been delivered, and it may not write before one is.",
            "아직 답을 받지 못했습니다. 답을 받기 전에는 쓸 수 없습니다.",
        ),
        Failure::NoCandidate => (
            "The answer is none of the competing values.",
            "답이 경합하는 값 가운데 어느 것도 아닙니다.",
        ),
        Failure::StaleVerdict => (
            "The value that the verdict keeps has been replaced meanwhile.",
            "판정이 남기라고 한 값이 그사이에 바뀌었습니다.",
        ),
        Failure::VerdictTaken => (
            "Another agent logged its verdict first, after this one’s snapshot was taken.",
            "이쪽이 스냅숏을 찍은 뒤에 다른 에이전트가 먼저 판정을 기록했습니다.",
        ),
    };
    lang.pick(english, korean)
}
