//! The rule behind an event.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Event, Finding, Happening, Outcome};
use palimpsest_text::Language;
use palimpsest_ui::tr;

use crate::words;

pub fn of(event: &Event, lang: Language) -> String {
    let outcome = match &event.happening {
        Happening::Ends(outcome) => outcome,
        Happening::Waits(holder) => {
            return tr!(
                lang,
                "{holder} got to that row first, and holds its lock until it commits or rolls back.",
                "그 행은 {holder}의 차지입니다. 커밋하거나 롤백할 때까지 잠금을 놓지 않습니다.",
            );
        }
    };
    let (english, korean) = match outcome {
        Outcome::Failed(failure) => return words::failure(*failure, lang).to_owned(),
        Outcome::Begun
        | Outcome::LevelSet
        | Outcome::Rows(_)
        | Outcome::Found(Finding::Weighed(_)) => return rule(event.isolation, lang).to_owned(),
        Outcome::Count(_)
            if event.waited_for.is_some() && event.isolation == Isolation::ReadCommitted =>
        {
            (
                "Read committed checks its condition again on the newest row. It does not go back over what was read before.",
                "읽기 커밋은 가장 새 행에 조건만 다시 확인합니다. 앞서 읽은 값까지 되돌아보지는 않습니다.",
            )
        }
        Outcome::Count(0) => ("Nothing is written.", "아무것도 쓰이지 않습니다."),
        Outcome::Count(_) | Outcome::Found(Finding::Believed(_))
            if event.isolation == Isolation::None =>
        {
            (
                "With no isolation the write waits for nobody, and others who have none can read it at once.",
                "격리가 없으면 쓰기는 아무도 기다리지 않고, 역시 격리가 없는 쪽에는 곧바로 보입니다.",
            )
        }
        Outcome::Count(_) | Outcome::Found(Finding::Believed(_)) => (
            "The write adds a version, which nobody else can see until it is committed.",
            "쓰기는 새 버전을 만듭니다. 커밋되기 전에는 다른 누구에게도 보이지 않습니다.",
        ),
        Outcome::Committed => (
            "Its versions are now part of the memory, and its locks are free.",
            "쓴 버전이 이제 기억의 일부가 되고, 잠금이 풀립니다.",
        ),
        Outcome::RolledBack => ("Nothing that it wrote remains.", "쓴 것은 하나도 남지 않습니다."),
        Outcome::Crashed => (
            "What it had not committed is gone, and so is all that it had in its head.",
            "커밋하지 않은 것은 사라지고, 머릿속에 있던 것도 함께 사라집니다.",
        ),
        Outcome::Replaying => (
            "It starts again from its last commit, knowing only what the store holds.",
            "마지막 커밋부터 다시 시작합니다. 아는 것은 저장소에 남은 것뿐입니다.",
        ),
        Outcome::Found(Finding::Asked) => (
            "The question is out. Others may act before the answer comes.",
            "질문을 보냈습니다. 답이 오기 전에 다른 쪽이 움직일 수 있습니다.",
        ),
        Outcome::Found(Finding::Judged(_)) => (
            "The answers here are scripted. They stand in for a model, which may answer the same question either way.",
            "여기서 답은 각본에 정해져 있습니다. 같은 질문에도 답이 달라질 수 있는 모델의 대역입니다.",
        ),
        Outcome::Found(Finding::Logged(_)) => (
            "The first verdict on a contradiction is the one that stands.",
            "한 모순에 대해서는 처음 기록된 판정이 유효합니다.",
        ),
        Outcome::Found(Finding::Uncontested) => {
            ("It sees no other value for this key.", "이 키에 다른 값은 보이지 않습니다.")
        }
        Outcome::Found(Finding::Kept(_)) => (
            "As far as it can see, the memory already holds the winner.",
            "이 트랜잭션이 보기에는 이긴 값이 이미 기억에 들어 있습니다.",
        ),
    };
    lang.pick(english, korean).to_owned()
}

pub fn rule(level: Isolation, lang: Language) -> &'static str {
    let (english, korean) = match level {
        Isolation::None => (
            "With no isolation, a statement sees the latest write, committed or not.",
            "격리가 없으면 커밋 여부와 상관없이 가장 최근에 쓴 값을 봅니다.",
        ),
        Isolation::ReadCommitted => (
            "At read committed, each statement sees whatever has been committed when it starts.",
            "읽기 커밋에서는 문장마다, 그 순간까지 커밋된 것을 봅니다.",
        ),
        Isolation::Snapshot => (
            "At snapshot isolation, a transaction keeps seeing the memory as it was at its first statement.",
            "스냅숏 격리에서는 트랜잭션 내내, 첫 문장을 실행한 순간의 기억을 봅니다.",
        ),
        Isolation::Serializable => (
            "Serializable works from a snapshot too, and also keeps track of who has read what.",
            "직렬화도 스냅숏을 보지만, 누가 무엇을 읽었는지까지 추적합니다.",
        ),
    };
    lang.pick(english, korean)
}
