use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{headline, tr};

use crate::simulation::{disagreement, expected_agreement};
use crate::state::Trial;

pub fn view(trial: Trial, lang: Language) -> AnyView {
    let told = Memo::new(move |_| tell(trial, lang));
    headline(move || told.get().0.into_any(), move || told.get().1)
}

pub fn percent(share: f64) -> String {
    format!("{}%", (share * 100.0).round() as u32)
}

fn tell(trial: Trial, lang: Language) -> (String, String) {
    let (is_swapped, defences) = (trial.is_swapped.get(), trial.defences.get());
    let (verdicts, others) = (trial.verdicts(is_swapped), trial.verdicts(!is_swapped));
    let (count, chance) = (verdicts.len(), trial.prompt(is_swapped).1);
    let expected = percent(1.0 - expected_agreement(chance, 2));
    let theory = tr!(
        lang,
        "This simulated judge picks the newer fact with p = {chance:.2}, so two calls should differ 2p(1 − p) = {expected} of the time.",
        "이 모의 판정자는 p = {chance:.2}의 확률로 새 사실을 고릅니다. 두 번의 판정이 다를 확률은 2p(1 − p) = {expected}입니다.",
    );
    let is_split = verdicts
        .first()
        .zip(others.first())
        .is_some_and(|(one, other)| one.is_newer != other.is_newer);
    match disagreement(&verdicts).map(percent) {
        _ if defences.log && is_split => (
            tr!(
                lang,
                "Each order now repeats itself, but the two orders disagree.",
                "순서마다 답은 한결같지만, 두 순서의 답이 서로 다릅니다."
            ),
            tr!(
                lang,
                "To a log that is keyed by the prompt, a swapped prompt is a new question.",
                "프롬프트를 키로 삼는 로그에게, 순서를 바꾼 프롬프트는 새로운 질문입니다."
            ),
        ),
        None => (
            tr!(
                lang,
                "Ask twice or more, and see whether the verdict holds.",
                "두 번 이상 물어보고, 판정이 그대로인지 확인해 보세요."
            ),
            theory,
        ),
        Some(share) if defences.log => {
            let calls =
                verdicts.iter().chain(&others).filter(|verdict| !verdict.is_from_log).count();
            let asked = count + others.len();
            (
                tr!(
                    lang,
                    "With the log, {share} of replays differ. The judge was called for {calls} of {asked} verdicts.",
                    "로그가 있으면 재실행의 {share}가 어긋납니다. 판정 {asked}번 중 판정자를 부른 것은 {calls}번입니다."
                ),
                tr!(
                    lang,
                    "The log makes a verdict repeatable. It does not make it right.",
                    "로그는 판정을 되풀이할 수 있게 할 뿐, 옳게 만들지는 않습니다."
                ),
            )
        }
        Some(share) => (
            tr!(
                lang,
                "In {count} verdicts on the same two facts, a replay changed the winner {share} of the time.",
                "같은 두 사실을 {count}번 판정했더니, 재실행의 {share}에서 승자가 바뀌었습니다."
            ),
            theory,
        ),
    }
}
