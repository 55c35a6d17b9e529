//! The two facts, the policy and the pipeline, as controls.

use leptos::prelude::*;
use palimpsest_memory::Operator;
use palimpsest_text::Language;
use palimpsest_ui::{OldSlider, button, input, live, note, section, tr};

use super::case::{Case, Criterion, Fact};
use super::words;

pub fn fact(case: RwSignal<Case>, at: usize, lang: Language) -> AnyView {
    // An answer was about the facts as they were, so any change asks again.
    let change = move |change: &dyn Fn(&mut Fact)| {
        case.update(|case| {
            change(&mut case.facts[at]);
            case.accepted = None;
        });
    };
    let text = |label, kind, field: fn(&mut Fact) -> &mut String| {
        let value = Signal::derive(move || field(&mut case.read().facts[at].clone()).clone());
        input(
            label,
            kind,
            value,
            Box::new(move |text| change(&|fact| field(fact).clone_from(&text))),
        )
    };
    let confidence = OldSlider::share(
        lang.pick("Confidence", "신뢰도"),
        Signal::derive(move || case.read().facts[at].confidence),
    );
    view! {
        <fieldset class=format!("fact side{at}")>
            <legend>{lang.pick(["On file", "Arrives next"], ["기존 사실", "새로 온 사실"])[at]}</legend>
            {text(lang.pick("Value", "값"), "text", |fact| &mut fact.object)}
            {text(lang.pick("Source", "출처"), "text", |fact| &mut fact.source)}
            {text(lang.pick("True from", "유효 시작"), "date", |fact| &mut fact.valid_from)}
            {confidence.view(Box::new(move |value| change(&|fact| fact.confidence = value)))}
        </fieldset>
    }
    .into_any()
}

pub fn policy(case: RwSignal<Case>, lang: Language) -> AnyView {
    let all = vec![Criterion::Authority, Criterion::Recency, Criterion::Confidence];
    let authority = Signal::derive(move || case.read().authority.clone());
    view! {
        <div class="stack tight">
            {note(lang.pick("The first rule that tells the two facts apart decides.", "두 사실을 가려내는 첫 번째 규칙이 결정합니다."))}
            {sequence(case, |case| &mut case.rules, all, words::criterion, lang)}
            {input(lang.pick("Sources, most trusted first", "믿을 만한 순서대로 적은 출처"), "text", authority, Box::new(move |text| case.write().authority = text))}
        </div>
    }
    .into_any()
}

pub fn pipeline(case: RwSignal<Case>, lang: Language) -> AnyView {
    let hint = lang.pick(
        "Each operator passes a tie on to the next.",
        "가리지 못한 모순은 다음 연산자에게 넘어갑니다.",
    );
    section(
        lang.pick("Build a pipeline", "파이프라인 만들기"),
        vec![
            note(hint),
            sequence(case, |case| &mut case.pipeline, Operator::TOKI.into(), words::operator, lang),
        ],
    )
}

/// A list that is built by pressing its items: the chosen in their order, and then the rest.
fn sequence<T: Copy + PartialEq + Send + 'static>(
    case: RwSignal<Case>,
    list: fn(&mut Case) -> &mut Vec<T>,
    all: Vec<T>,
    name: fn(T, Language) -> &'static str,
    lang: Language,
) -> AnyView {
    let buttons = move || {
        let chosen = list(&mut case.get()).clone();
        let remove = |(&item, place): (&T, usize)| {
            let text = format!("{place} · {} ✕", name(item, lang));
            button(&text, "primary", true, move || {
                list(&mut case.write()).retain(|other| *other != item)
            })
        };
        let add = |&item: &T| {
            button(&format!("+ {}", name(item, lang)), "", true, move || {
                list(&mut case.write()).push(item)
            })
        };
        chosen
            .iter()
            .zip(1..)
            .map(remove)
            .chain(all.iter().filter(|item| !chosen.contains(item)).map(add))
            .collect_view()
    };
    view! { <div class="row sequence" role="group" aria-label=tr!(lang, "Press to add or remove", "눌러서 넣거나 빼기")>{live(buttons)}</div> }.into_any()
}
