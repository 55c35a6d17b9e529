//! Each fact with its polynomial, term by term.

use leptos::prelude::*;
use palimpsest_memory::{Carrier, Polynomial};
use palimpsest_text::Language;
use palimpsest_ui::{alert, button, chip, fresh, input, live, section, tr};

use super::story::{Action, Fact, MOST_FACTS, Story};
use super::{Provenance, words};

const TERMS_DRAWN: usize = 12;

pub fn view(widget: Provenance, lang: Language) -> AnyView {
    let count = Memo::new(move |_| widget.story.read().facts.len());
    let cards = fresh(move || {
        (0..count.get()).map(|at| untrack(|| card(widget, at, lang))).collect_view().into_any()
    });
    let add = move || {
        let mut story = widget.story.write();
        let number = story.facts.len() + 1;
        story
            .facts
            .push(Fact::new(tr!(lang, "value {number}", "값 {number}"), format!("y{number}")));
    };
    let buttons = view! {
        <div class="row" data-part="controls">
            {button(lang.pick("+ Add a fact", "+ 사실 추가"), "quiet", Signal::derive(move || count.get() < MOST_FACTS), add)}
            {button(lang.pick("− Remove the last", "− 마지막 사실 빼기"), "quiet", Signal::derive(move || count.get() > 1), move || drop(widget.story.write().facts.pop()))}
        </div>
    };
    section(
        lang.pick("Facts, in the order written", "쓰인 순서대로 놓은 사실"),
        vec![cards, buttons.into_any()],
    )
}

fn card(widget: Provenance, at: usize, lang: Language) -> AnyView {
    let fact = move || widget.story.read().facts.get(at).cloned();
    let text = |label, read: fn(Fact) -> String, write: fn(&mut Fact, String)| {
        let set =
            move |text| _ = widget.story.write().facts.get_mut(at).map(|fact| write(fact, text));
        input(
            label,
            "text",
            Signal::derive(move || fact().map(read).unwrap_or_default()),
            Box::new(set),
        )
    };
    let state = move || match fact().map(|fact| widget.story.read().left_of(&fact)) {
        _ if widget.played.read().supports_belief(at) => {
            ("is-current", lang.pick("believed", "믿음"))
        }
        Some(left) if !left.is_zero() => ("is-stale", lang.pick("displaced", "밀려남")),
        _ => ("is-neutral", lang.pick("fallen", "무너짐")),
    };
    view! {
        <div class=move || format!("fact {}", state().0) data-figure="">
            {text(lang.pick("Value", "값"), |fact| fact.object, |fact, text| fact.object = text)}
            {text(lang.pick("Rests on", "근거"), |fact| fact.typed, Fact::type_in)}
            <div class="row terms">
                {live(move || fact().map(|fact| terms(&widget.story.read(), &fact, lang)))}
                <span class="push">{live(move || chip(state().0, state().1))}</span>
            </div>
            {live(move || fact().and_then(|fact| fact.fault).map(|fault| alert(vec![words::fault(fault, lang)])))}
        </div>
    }
    .into_any()
}

fn terms(story: &Story, fact: &Fact, lang: Language) -> Vec<AnyView> {
    let (kept, left) = (story.carrier.of(&fact.polynomial), story.left_of(fact));
    let code = |polynomial: &Polynomial| {
        view! { <code>{words::polynomial(polynomial, story.carrier, lang)}</code> }.into_any()
    };
    if story.carrier == Carrier::Boolean || kept.is_zero() || kept.terms().count() > TERMS_DRAWN {
        return vec![code(&left)];
    }
    let is_retracted = |source: &str| story.actions.contains(&Action::Retract(source.to_owned()));
    let factor = |(source, exponent): &(String, u32)| {
        let name = story.name(source).unwrap_or(source).to_owned();
        view! { <span class="factor" class:gone=is_retracted(source)>{name}{(*exponent > 1).then(|| view! { <sup>{exponent.to_string()}</sup> })}</span> }.into_any()
    };
    let term = |(count, factors): (u32, &[(String, u32)])| {
        let coefficient = (count > 1 || factors.is_empty()).then(|| count.to_string().into_any());
        let is_dead = factors.iter().any(|(source, _)| is_retracted(source));
        view! { <span class="term" class:dead=is_dead>{between(coefficient.into_iter().chain(factors.iter().map(factor)), " · ")}</span> }.into_any()
    };
    let mut parts = between(kept.terms().map(term), "+");
    parts.extend((left != kept).then(|| view! { <span>"→ "{code(&left)}</span> }.into_any()));
    parts
}

fn between(items: impl Iterator<Item = AnyView>, sign: &'static str) -> Vec<AnyView> {
    items.flat_map(|item| [sign.into_any(), item]).skip(1).collect()
}
