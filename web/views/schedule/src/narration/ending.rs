//! How the run ended. The story's words are used only where the history bears them out.

use leptos::prelude::*;
use palimpsest_schedule::{Code, Run};
use palimpsest_text::Language;
use palimpsest_ui::tr;

use crate::state::Stepper;
use crate::verdict::leading_anomaly;
use crate::words::{self, with_particle};

/// A sentence and its detail.
pub fn tell(stepper: Stepper, run: &Run, lang: Language) -> (String, String) {
    let verdict = run.verdict();
    if let Some(at) = leading_anomaly(stepper, &verdict) {
        return harm(stepper, verdict.anomalies[at].code, lang);
    }
    if let Some(open) = run.unfinished().first() {
        return (
            tr!(
                lang,
                "The script ends with {open} still in its transaction.",
                "{open}의 트랜잭션이 끝나지 않은 채 스크립트가 끝났습니다."
            ),
            tr!(
                lang,
                "Only committed transactions are judged, and they show no anomaly.",
                "판정은 커밋된 트랜잭션에만 내립니다. 거기에는 이상 현상이 없습니다."
            ),
        );
    }
    let (sentence, detail) = soundness(run, lang);
    (defence_effect(stepper, lang).unwrap_or(sentence), detail)
}

fn harm(stepper: Stepper, code: Code, lang: Language) -> (String, String) {
    let (name, meaning) = (words::anomaly(code, lang), words::meaning(code, lang));
    match stepper.story().and_then(|story| story.harm(code, lang).cloned()) {
        Some(harm) => (harm, tr!(lang, "This is {name}. {meaning}", "{name}입니다. {meaning}")),
        None => (
            tr!(lang, "This run shows {name}.", "이 실행에서 {name} 현상이 일어났습니다."),
            meaning.to_owned(),
        ),
    }
}

fn defence_effect(stepper: Stepper, lang: Language) -> Option<String> {
    let story = stepper.story().filter(|_| stepper.is_defended.get())?;
    let effect = story.defence.as_ref()?.effect.get(lang);
    let was_needed = !stepper.with_other_defence()?.verdict().anomalies.is_empty();
    (was_needed && !effect.is_empty()).then(|| effect.clone())
}

fn soundness(run: &Run, lang: Language) -> (String, String) {
    let Some((loser, failure)) = run.transactions().iter().find_map(|t| Some((t, t.failure?)))
    else {
        return (
            tr!(lang, "The memory is sound.", "기억은 온전합니다."),
            tr!(
                lang,
                "Running the transactions one after the other gives the same result.",
                "트랜잭션을 하나씩 차례로 실행해도 같은 결과가 나옵니다."
            ),
        );
    };
    let (who, subject) = (loser.name.session, with_particle(loser.name.session, "이", "가"));
    let sentence =
        if run.transactions().iter().any(|again| again.committed && again.steps == loser.steps) {
            tr!(
                lang,
                "The memory is sound: {who} was aborted, tried again and committed.",
                "기억은 온전합니다. {subject} 중단되었다가 다시 시도해 커밋했습니다."
            )
        } else {
            tr!(
                lang,
                "The memory is sound: {who} was aborted, and its work is still to do.",
                "기억은 온전합니다. {subject} 중단되어, 하려던 일은 아직 남아 있습니다."
            )
        };
    (sentence, words::failure(failure, lang).to_owned())
}
