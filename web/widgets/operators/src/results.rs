//! Who wins under each operator, and why.

use leptos::prelude::*;
use palimpsest_memory::{Operator, Strategy};
use palimpsest_text::Language;
use palimpsest_ui::{button, chip, headline, live, note, tr};

use super::case::{Case, Outcome};
use super::words;

pub fn sentence(case: RwSignal<Case>, lang: Language) -> AnyView {
    let told = move || {
        let case = case.read();
        if let Err(lacking) = case.claims(lang) {
            return lacking;
        }
        let outcomes = Operator::TOKI.map(|operator| case.resolve(operator.into()));
        let count = |side| {
            outcomes.iter().filter(|outcome| matches!(outcome, Some(Outcome::Decided(winner, _)) if *winner == side)).count()
        };
        let [old, new] = case.facts.each_ref().map(|fact| fact.object.trim());
        let waits = if outcomes.contains(&Some(Outcome::Pending)) {
            lang.pick(" One waits for you.", " 하나는 당신의 답을 기다립니다.")
        } else {
            ""
        };
        match [count(0), count(1)] {
            [0, 0] => tr!(
                lang,
                "Both facts say {old}, so the second only confirms the first.",
                "두 사실 모두 {old}이므로 모순이 아니라 확인입니다."
            ),
            [0, taken] => tr!(
                lang,
                "{taken} operators agree on {new}.{waits}",
                "연산자 {taken}개가 모두 {new} 쪽을 고릅니다.{waits}"
            ),
            [kept, taken] => tr!(
                lang,
                "The operators disagree: {kept} for {old}, {taken} for {new}.{waits}",
                "연산자마다 답이 다릅니다. {old} 쪽이 {kept}개, {new} 쪽이 {taken}개입니다.{waits}"
            ),
        }
    };
    let detail = move || {
        let topic = Some(case.read().topic.clone())
            .filter(|topic| !topic.is_empty())
            .map_or(String::new(), |topic| format!("{topic}. "));
        tr!(
            lang,
            "{topic}Whichever fact loses is kept in an audit row.",
            "{topic}어느 쪽이 지든 감사 행에 남습니다."
        )
    };
    headline(move || told().into_any(), detail)
}

pub fn cards(case: RwSignal<Case>, lang: Language) -> AnyView {
    let card = |operator: Operator| {
        view! {
            <section class="way">
                <h3>{words::operator(operator, lang)}</h3>
                <div class="stack tight result">{live(move || result(case, operator.into(), lang))}</div>
                <dl>
                    <dt>{lang.pick("Needs", "필요한 수준")}</dt>
                    <dd>{words::level(operator.needs(), lang)}</dd>
                    <dt>{lang.pick("Exposure, as TOKI gives it", "TOKI가 밝힌 약점")}</dt>
                    <dd>{words::exposure(operator, lang)}</dd>
                </dl>
            </section>
        }
    };
    view! { <div class="ways" data-figure="">{Operator::TOKI.into_iter().map(card).collect_view()}</div> }
        .into_any()
}

pub fn of_pipeline(case: RwSignal<Case>, lang: Language) -> AnyView {
    view! { <div class="stack tight panel result piped">{live(move || result(case, Strategy::pipeline(&case.with(|case| case.pipeline.clone())), lang))}</div> }.into_any()
}

fn result(signal: RwSignal<Case>, strategy: Strategy, lang: Language) -> Vec<AnyView> {
    let case = signal.get();
    let winner = |side: usize| {
        view! { <strong class=format!("winner side{side}")>{case.facts[side].object.trim().to_owned()}</strong> }.into_any()
    };
    let answer = |text: &str, accepted| {
        button(text, "", true, move || signal.write().accepted = Some(accepted))
    };
    match case.resolve(strategy) {
        None => vec![note("–")],
        Some(Outcome::Confirmed) => {
            vec![winner(0), note(lang.pick("No contradiction.", "모순이 없습니다."))]
        }
        Some(Outcome::Decided(side, decision)) => {
            vec![winner(side), note(&words::why(&case, side, decision, strategy, lang))]
        }
        Some(Outcome::Pending) => {
            let old = case.facts[0].object.trim();
            let buttons = [
                answer(lang.pick("Keep", "유지"), false),
                answer(lang.pick("Replace", "교체"), true),
            ];
            vec![
                view! { <div class="row">{chip("is-stale", lang.pick("pending", "대기 중"))}<span class="row answers">{buttons}</span></div> }.into_any(),
                note(&tr!(lang, "Until you answer, readers see {old}.", "답하기 전까지 읽는 쪽에는 {old} 값이 보입니다.")),
            ]
        }
    }
}
