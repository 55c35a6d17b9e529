//! The latest event as a sentence or, at the end, the verdict.

mod ending;
mod reason;

use leptos::prelude::*;
use palimpsest_schedule::{Event, Failure, Finding, Happening, Outcome, Repeat, Run};
use palimpsest_text::Language;
use palimpsest_ui::{headline, tr};

use crate::state::Stepper;
use crate::words::{self, with_particle};

pub fn view(stepper: Stepper, lang: Language) -> AnyView {
    let told = Memo::new(move |_| {
        let at_end = stepper.at_end.get();
        let run = stepper.run.read();
        match run.events().last() {
            None => (
                tr!(lang, "Nothing has happened yet.", "아직 아무 일도 일어나지 않았습니다."),
                reason::rule(run.isolation(), lang).to_owned(),
            ),
            Some(_) if at_end => ending::tell(stepper, &run, lang),
            Some(event) => (sentence(&run, event, lang), reason::of(event, lang)),
        }
    });
    headline(move || told.get().0.into_any(), move || told.get().1)
}

fn sentence(run: &Run, event: &Event, lang: Language) -> String {
    let step = &run.script().steps()[event.step];
    let lead = match event.repeat {
        None => "",
        Some(Repeat::Replay) => lang.pick("In the replay, ", "재실행에서 "),
        Some(Repeat::Retry(_)) => lang.pick("Trying again, ", "다시 시도하며 "),
    };
    let who = step.session;
    let subject = format!("{lead}{}", lang.pick(who.to_string(), with_particle(who, "이", "가")));
    let outcome = match &event.happening {
        Happening::Ends(outcome) => outcome,
        Happening::Waits(holder) => {
            let awaited = with_particle(holder, "을", "를");
            return tr!(
                lang,
                "{subject} wants to write, but has to wait for {holder}.",
                "{subject} 쓰려다가 멈춰서 {awaited} 기다립니다."
            );
        }
    };
    let (act, plain) = (step.remark.trim_end_matches('.'), plain_act(outcome, lang));
    // Only a remark that reads as what the session does can stand in the sentence.
    let is_predicate = lang.pick(
        act.split(' ').next().is_some_and(|verb| {
            verb.ends_with('s') && verb.starts_with(|first: char| first.is_ascii_lowercase())
        }),
        act.ends_with('다'),
    );
    let act = match outcome {
        Outcome::Failed(_) | Outcome::Committed | Outcome::RolledBack | Outcome::Begun => plain,
        _ if event.waited_for.is_some() => {
            lang.pick("stops waiting and carries on", "기다림을 끝내고 이어 갑니다")
        }
        _ if is_predicate => act,
        _ => plain,
    };
    let result = words::outcome(outcome, lang);
    match outcome {
        Outcome::Rows(_) => tr!(
            lang,
            "{subject} {act}, and sees {result}.",
            "{subject} {act}. 결과는 {result}입니다."
        ),
        Outcome::Count(0) => tr!(
            lang,
            "{subject} {act}, but no row matches.",
            "{subject} {act}. 그런데 조건에 맞는 행이 없습니다."
        ),
        Outcome::Found(finding) => {
            format!("{subject} {act}. {}", found(finding, lang)).trim_end().to_owned()
        }
        Outcome::Failed(Failure::AlreadyFailed) => {
            tr!(lang, "{who}’s statement is ignored.", "{who}의 문장은 무시됩니다.")
        }
        _ => format!("{subject} {act}."),
    }
}

fn plain_act(outcome: &Outcome, lang: Language) -> &'static str {
    let (english, korean) = match outcome {
        Outcome::Begun => ("begins a transaction", "트랜잭션을 시작합니다"),
        Outcome::LevelSet => ("sets its level", "격리 수준을 정합니다"),
        Outcome::Rows(_) => ("reads", "읽습니다"),
        Outcome::Count(_) | Outcome::Found(Finding::Believed(_) | Finding::Kept(_)) => {
            ("writes", "씁니다")
        }
        Outcome::Committed => ("commits", "커밋합니다"),
        Outcome::RolledBack => ("is rolled back", "롤백됩니다"),
        Outcome::Crashed => ("crashes", "죽습니다"),
        Outcome::Replaying => {
            ("restarts, and goes over its steps again", "다시 켜져, 하던 일을 처음부터 되밟습니다")
        }
        Outcome::Found(Finding::Weighed(_)) => ("weighs the evidence", "증거를 견줍니다"),
        Outcome::Found(Finding::Judged(_)) => ("takes the answer", "답을 받습니다"),
        Outcome::Found(_) => ("seeks a verdict", "판정을 구합니다"),
        Outcome::Failed(_) => ("is aborted", "중단됩니다"),
    };
    lang.pick(english, korean)
}

fn found(finding: &Finding, lang: Language) -> String {
    match finding {
        Finding::Asked => String::new(),
        Finding::Uncontested => tr!(lang, "There is nothing to settle.", "가릴 모순이 없습니다."),
        Finding::Judged(winner) => tr!(lang, "It is {winner}.", "답은 {winner}입니다."),
        Finding::Logged(winner) => {
            tr!(lang, "The log says {winner}.", "로그에 적힌 답은 {winner}입니다.")
        }
        Finding::Weighed(winner) => {
            tr!(lang, "It favours {winner}.", "가장 유력한 것은 {winner}입니다.")
        }
        Finding::Believed(winner) => {
            tr!(lang, "The value is now {winner}.", "이제 값은 {winner}입니다.")
        }
        Finding::Kept(winner) => {
            tr!(lang, "The value stays {winner}.", "값은 그대로 {winner}입니다.")
        }
    }
}
