//! Anomalies and their grounds.

use palimpsest_mvcc::Dependency;
use palimpsest_schedule::{Code, Edge, Item, Link, Run};
use palimpsest_text::Language;
use palimpsest_ui::tr;

use super::with_particle;

/// Such as `P4 lost update`.
pub fn anomaly(code: Code, lang: Language) -> String {
    let korean = match code {
        Code::P0 => "더티 쓰기",
        Code::P1 => "더티 읽기",
        Code::P2 => "반복 불가능 읽기",
        Code::P3 => "팬텀",
        Code::P4 => "갱신 손실",
        Code::A5A => "읽기 스큐",
        Code::A5B => "쓰기 스큐",
        Code::N1 => "판정 재현 불일치",
        Code::N2 => "믿음 표류 스큐",
        Code::N3 => "감사 소거",
    };
    format!("{} {}", code.label(), lang.pick(code.name(), korean))
}

pub fn meaning(code: Code, lang: Language) -> &'static str {
    let (english, korean) = match code {
        Code::P0 => (
            "A write landed on another’s before that one was committed.",
            "남이 쓴 값이 커밋되기도 전에 그 위에 덮어썼습니다.",
        ),
        Code::P1 => (
            "A transaction read a value that had not been committed.",
            "커밋되지 않은 값을 읽었습니다.",
        ),
        Code::P2 => (
            "A row changed under a transaction that had read it.",
            "한 트랜잭션이 읽은 행이 그 트랜잭션 도중에 바뀌었습니다.",
        ),
        Code::P3 => (
            "A search missed a row that another transaction was adding.",
            "다른 트랜잭션이 추가하던 행을 검색이 놓쳤습니다.",
        ),
        Code::P4 => (
            "A write was based on a value that another had already replaced.",
            "남이 이미 바꾼 값을 근거로 덮어썼습니다.",
        ),
        Code::A5A => (
            "A transaction saw one thing before another’s change, and a second thing after it.",
            "하나는 남이 바꾸기 전에, 다른 하나는 바꾼 뒤에 읽었습니다.",
        ),
        Code::A5B => (
            "Each acted on something that another was changing, and their writes never met.",
            "저마다 남이 바꾸고 있던 것을 근거로 움직였는데, 쓰기끼리는 부딪히지 않았습니다.",
        ),
        Code::N1 => (
            "One contradiction was judged twice, with two different winners.",
            "한 모순을 두 번 판정했는데 승자가 달랐습니다.",
        ),
        Code::N2 => (
            "A belief and its evidence were changed apart, each on an old view of the other.",
            "믿음과 증거가 서로의 옛 모습만 보고 따로 바뀌었습니다.",
        ),
        Code::N3 => ("The value that lost cannot be recovered.", "밀려난 값을 되찾을 수 없습니다."),
    };
    lang.pick(english, korean)
}

/// A tone and a few words on how a finished run turned out.
pub fn summary(run: &Run, lang: Language) -> (&'static str, String) {
    let codes: Vec<&str> = run.verdict().anomalies.iter().map(|found| found.code.label()).collect();
    match run.transactions().iter().find(|t| t.failure.is_some()).map(|t| t.name.session) {
        _ if !codes.is_empty() => ("is-fault", format!("✗ {}", codes.join(", "))),
        _ if !run.unfinished().is_empty() => ("is-neutral", tr!(lang, "unfinished", "끝나지 않음")),
        Some(who) => ("is-current", tr!(lang, "✓ sound, {who} aborted", "✓ 온전함, {who} 중단")),
        None => ("is-current", tr!(lang, "✓ sound", "✓ 온전함")),
    }
}

pub fn edge(edge: &Edge, lang: Language) -> String {
    if lang == Language::English {
        return edge.to_string();
    }
    let Edge { from, to, .. } = edge;
    let [first, second] = [from, to].map(|name| with_particle(name, "이", "가"));
    let item = match &edge.item {
        Item::Row(name) | Item::Belief(name) => name.clone(),
        Item::Confidence { candidate, .. } => format!("{candidate}의 신뢰도"),
        Item::JudgeLog(_) => "판정 로그".into(),
        Item::AuditRows(key) => format!("{key}의 감사 기록"),
    };
    match &edge.link {
        Link::Depends(kind) => {
            let what = match kind {
                Dependency::Overwrite => format!("{first} {item}에 쓴 값을 {second} 바꿨으므로"),
                Dependency::Read => format!("{first} {item}에 한 일을 {second} 보았으므로"),
                Dependency::Outdate => {
                    format!("{second} {item}에 쓴 값을 {first} 보지 못한 채 읽었으므로")
                }
                Dependency::Phantom => {
                    format!("{from}의 검색이 {second} 쓴 것({item})을 놓쳤으므로")
                }
            };
            format!("{what}, {first} 먼저여야 합니다.")
        }
        Link::Dirty(Dependency::Overwrite) => {
            format!("{first} {item}에 쓴 값이 커밋되기 전에 {second} 덮어썼습니다.")
        }
        Link::Dirty(_) => format!("{first} {item}에 쓴 값이 커밋되기 전에 {second} 읽었습니다."),
        Link::Disagrees([one, other]) if from.session == to.session => {
            format!(
                "{}의 첫 판정은 {one}, 같은 질문을 다시 했을 때의 판정은 {other}입니다.",
                from.session
            )
        }
        Link::Disagrees([one, other]) => {
            format!("같은 모순인데 {first} 받은 판정은 {one}, {second} 받은 판정은 {other}입니다.")
        }
        Link::Erases(value) => {
            format!("{first} {item}에서 지운 값({value})이 어느 감사 행에도 남지 않았습니다.")
        }
    }
}
