//! The latest event as a sentence or, at the end, the verdict.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Event, Failure, Happening, Outcome, Run, SessionState, Verdict};
use palimpsest_ui::{Lang, headline, tr};

use crate::state::Stepper;
use crate::words::{self, with_particle};

pub fn view(stepper: Stepper, lang: Lang) -> AnyView {
    let told = Memo::new(move |_| {
        let (run, level) = (stepper.run.read(), stepper.isolation.get());
        match run.events().last() {
            None => (
                tr!(lang, "Nothing has happened yet.", "아직 아무 일도 일어나지 않았습니다."),
                rule(level, lang),
            ),
            Some(_) if stepper.is_at_end() => ending(&run, stepper.scenario().harm.get(lang), lang),
            Some(event) => (sentence(&run, event, lang), reason(event, level, lang)),
        }
    });
    headline(move || told.get().0.into_any(), move || told.get().1)
}

fn sentence(run: &Run, event: &Event, lang: Lang) -> String {
    let step = &run.script().steps()[event.step];
    let (who, subject) = (step.session, with_particle(step.session, "이", "가"));
    let outcome = match &event.happening {
        Happening::Ends(outcome) => outcome,
        Happening::Waits(holder) => {
            let awaited = with_particle(*holder, "을", "를");
            return tr!(
                lang,
                "{who} wants to write, but has to wait for {holder}.",
                "{subject} 쓰려다가 멈춰서 {awaited} 기다립니다."
            );
        }
    };
    let result = words::outcome(outcome, lang);
    let act = match (step.remark.as_str(), outcome) {
        _ if event.waited_for.is_some() => {
            lang.pick("stops waiting and carries on", "기다림을 끝내고 이어서 씁니다")
        }
        ("", Outcome::Rows(_)) => lang.pick("reads", "읽습니다"),
        ("", _) => lang.pick("writes", "씁니다"),
        (remark, _) => remark.trim_end_matches('.'),
    };
    match outcome {
        Outcome::Begun => {
            tr!(lang, "{who} begins a transaction.", "{subject} 트랜잭션을 시작합니다.")
        }
        Outcome::Rows(_) => {
            tr!(lang, "{who} {act}, and sees {result}.", "{subject} {act}. 결과는 {result}입니다.")
        }
        Outcome::Count(0) => tr!(
            lang,
            "{who} {act}, but no row matches.",
            "{subject} {act}. 그런데 조건에 맞는 행이 없습니다."
        ),
        Outcome::Count(_) => tr!(lang, "{who} {act}.", "{subject} {act}."),
        Outcome::Committed => tr!(lang, "{who} commits.", "{subject} 커밋합니다."),
        Outcome::RolledBack => tr!(lang, "{who} is rolled back.", "{subject} 롤백됩니다."),
        Outcome::Failed(Failure::AlreadyFailed) => {
            tr!(lang, "{who}’s statement is ignored.", "{who}의 문장은 무시됩니다.")
        }
        Outcome::Failed(_) => tr!(lang, "{who} is aborted.", "{subject} 중단됩니다."),
    }
}

fn reason(event: &Event, level: Isolation, lang: Lang) -> String {
    match &event.happening {
        Happening::Waits(holder) => tr!(
            lang,
            "{holder} got to that row first, and holds its lock until it commits or rolls back.",
            "그 행은 {holder}의 차지입니다. 커밋하거나 롤백할 때까지 잠금을 놓지 않습니다.",
        ),
        Happening::Ends(Outcome::Begun | Outcome::Rows(_)) => rule(level, lang),
        Happening::Ends(Outcome::Count(_))
            if event.waited_for.is_some() && level == Isolation::ReadCommitted =>
        {
            tr!(
                lang,
                "Read committed checks its condition again on the newest row. It does not go back over what was read before.",
                "읽기 커밋은 가장 새 행에 조건만 다시 확인합니다. 앞서 읽은 값까지 되돌아보지는 않습니다.",
            )
        }
        Happening::Ends(Outcome::Count(0)) => {
            tr!(lang, "Nothing is written.", "아무것도 쓰이지 않습니다.")
        }
        Happening::Ends(Outcome::Count(_)) => tr!(
            lang,
            "The write adds a version, which nobody else can see until it is committed.",
            "쓰기는 새 버전을 만듭니다. 커밋되기 전에는 다른 누구에게도 보이지 않습니다.",
        ),
        Happening::Ends(Outcome::Committed) => tr!(
            lang,
            "Its versions are now part of the memory, and its locks are free.",
            "쓴 버전이 이제 기억의 일부가 되고, 잠금이 풀립니다.",
        ),
        Happening::Ends(Outcome::RolledBack) => {
            tr!(lang, "Nothing that it wrote remains.", "쓴 것은 하나도 남지 않습니다.")
        }
        Happening::Ends(Outcome::Failed(failure)) => words::failure(*failure, lang).to_owned(),
    }
}

fn rule(level: Isolation, lang: Lang) -> String {
    match level {
        Isolation::ReadCommitted => tr!(
            lang,
            "At read committed, each statement sees whatever has been committed when it starts.",
            "읽기 커밋에서는 문장마다, 그 순간까지 커밋된 것을 봅니다.",
        ),
        Isolation::Snapshot => tr!(
            lang,
            "At snapshot isolation, a transaction keeps seeing the memory as it was at its first statement.",
            "스냅숏 격리에서는 트랜잭션 내내, 첫 문장을 실행한 순간의 기억을 봅니다.",
        ),
        Isolation::Serializable => tr!(
            lang,
            "Serializable works from a snapshot too, and also keeps track of who has read what.",
            "직렬화도 스냅숏을 보지만, 누가 무엇을 읽었는지까지 추적합니다.",
        ),
    }
}

fn ending(run: &Run, harm: &str, lang: Lang) -> (String, String) {
    let is_open = |session: &_| {
        matches!(run.state(*session), SessionState::Running | SessionState::Waiting(_))
    };
    if let Some(open) = run.script().sessions().into_iter().find(is_open) {
        return (
            tr!(
                lang,
                "The script ends with {open} still in its transaction.",
                "{open}의 트랜잭션이 끝나지 않은 채 스크립트가 끝났습니다."
            ),
            tr!(
                lang,
                "What it wrote was never committed.",
                "그 트랜잭션이 쓴 것은 커밋되지 않았습니다."
            ),
        );
    }
    let aborted = run
        .transactions()
        .iter()
        .find_map(|transaction| Some((transaction.session, transaction.failure?)));
    match (run.verdict(), aborted) {
        (Verdict::NotSerial(_), _) => (
            Some(harm.to_owned()).filter(|harm| !harm.is_empty()).unwrap_or_else(|| {
                tr!(lang, "This run is an anomaly.", "이 실행은 이상 현상입니다.")
            }),
            tr!(
                lang,
                "What was committed could not have come from running them one after the other, in any order.",
                "하나씩 차례로 실행했다면 어떤 순서로도 나올 수 없는 결과가 커밋되었습니다.",
            ),
        ),
        (Verdict::Serial(_), Some((who, failure))) => {
            let subject = with_particle(who, "이", "가");
            let sentence = tr!(
                lang,
                "The memory is sound: {who} was aborted, and has to try again.",
                "기억은 온전합니다. {subject} 중단되었으니 처음부터 다시 시도해야 합니다.",
            );
            (sentence, words::failure(failure, lang).to_owned())
        }
        (Verdict::Serial(_), None) => (
            tr!(lang, "The memory is sound.", "기억은 온전합니다."),
            tr!(
                lang,
                "Running them one after the other gives the same result.",
                "하나씩 차례로 실행해도 같은 결과가 나옵니다."
            ),
        ),
        (Verdict::Undecided, _) => (
            tr!(lang, "The script has ended.", "스크립트가 끝났습니다."),
            tr!(
                lang,
                "Too many transactions committed to try every order.",
                "커밋된 트랜잭션이 너무 많아 모든 순서를 따져 보지 못했습니다."
            ),
        ),
    }
}
