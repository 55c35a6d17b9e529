//! What the store remembers of all this, and why a polynomial is not a probability.

use leptos::prelude::*;
use palimpsest_memory::{Carrier, Polynomial};
use palimpsest_text::Language;
use palimpsest_ui::{OldSlider, chip, live, note, section, tr};

use super::story::Action;
use super::{Provenance, words};

/// As-of reads, one after each action.
pub fn beliefs(widget: Provenance, lang: Language) -> AnyView {
    let (played, story) = (widget.played.read(), widget.story.read());
    let step = |count: usize| {
        let cause = match count.checked_sub(1).map(|at| &story.actions[at]) {
            None => tr!(lang, "at first", "처음"),
            Some(Action::Retract(source)) => tr!(lang, "without {source}", "{source} 철회"),
            Some(Action::RetractOne(source)) => tr!(lang, "one {source} less", "{source} 한 번 뺌"),
        };
        let tone = if count == story.actions.len() { "is-current" } else { "is-stale" };
        view! { <li><span class="note">{cause}</span>{chip(tone, played.belief(count).map_or(lang.pick("nothing", "없음"), |(value, _)| value))}</li> }
    };
    let steps = view! { <ol class="beliefs" data-figure="">{(0..=story.actions.len()).map(step).collect_view()}</ol> };
    section(
        lang.pick(
            "What was believed at each moment, which no retraction rewrites",
            "그때그때 믿은 것 (철회해도 과거는 바뀌지 않습니다)",
        ),
        vec![steps.into_any()],
    )
}

pub fn audit(widget: Provenance, lang: Language) -> AnyView {
    let (played, carrier) = (widget.played.read(), widget.story.read().carrier);
    let first = played
        .memory
        .audit_rows("it", "is")
        .into_iter()
        .find_map(|audit| Some((audit.winner()?, audit.loser()?, audit.provenance())));
    let text = match first {
        None => tr!(lang, "No fact has displaced another.", "밀려난 사실이 없습니다."),
        Some((winner, loser, sum)) => {
            let [won, lost] = [winner, loser].map(|write| write.object.unwrap_or_default());
            let [part, sum] = [loser.grounds(), sum]
                .map(|polynomial| words::polynomial(&polynomial, carrier, lang));
            tr!(
                lang,
                "When {won} displaced {lost}, the audit row took the sum of both: {sum}. The loser’s {part} lies within it, and never counts for the winner.",
                "{won} 값이 {lost} 값을 밀어낼 때 감사 행에는 둘의 합이 남았습니다: {sum}. 진 쪽의 근거({part})는 그 안에 들어 있고, 이긴 쪽의 근거로는 치지 않습니다.",
            )
        }
    };
    section(
        lang.pick("The audit row", "감사 행"),
        vec![view! { <p class="audit">{text}</p> }.into_any()],
    )
}

pub fn trust(widget: Provenance, lang: Language) -> AnyView {
    let trust = Signal::derive(move || widget.story.read().trust);
    let sums = move || {
        let story = widget.story.read();
        let Some(fact) = story.facts.last().filter(|_| story.carrier != Carrier::Boolean) else {
            return note(lang.pick(
                "A Boolean has no sources to put numbers on.",
                "불리언에는 수를 대입할 출처가 없습니다.",
            ));
        };
        let (polynomial, trust) = (story.carrier.of(&fact.polynomial), story.trust);
        let (naive, best) = (substitute(&polynomial, trust), polynomial.strength(|_| trust));
        let flag = if naive > 1.0 {
            lang.pick(", which is no probability", "로, 확률이 될 수 없는 값")
        } else {
            ""
        };
        let text = tr!(
            lang,
            "Putting that into {polynomial} gives {naive:.2}{flag}. Taking its best term instead gives {best:.2}.",
            "{polynomial}에 그대로 대입하면 {naive:.2}{flag}입니다. 가장 강한 항만 취하면 {best:.2}입니다.",
        );
        view! { <p class="trust">{text}</p> }.into_any()
    };
    let slider = OldSlider::share(lang.pick("Trust in each source", "출처 하나의 신뢰도"), trust)
        .view(Box::new(move |value| widget.story.write().trust = value));
    section(lang.pick("It is not a probability", "확률이 아닙니다"), vec![slider, live(sums)])
}

fn substitute(polynomial: &Polynomial, value: f64) -> f64 {
    polynomial
        .terms()
        .map(|(count, factors)| {
            f64::from(count)
                * factors.iter().map(|(_, exponent)| value.powi(*exponent as i32)).product::<f64>()
        })
        .fold(0.0, |sum, term| sum + term)
}
