//! The case, its two facts, the policy and the pipeline, as controls.

use leptos::prelude::*;
use palimpsest_memory::Operator;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Note, Section, Segmented, Slider, TextField};
use palimpsest_words::t;

use crate::names;
use crate::scenario::{Criterion, Fact, toggle};
use crate::state::Operators;

#[component]
pub fn FactFields(operators: Operators, side: usize, lang: Language) -> impl IntoView {
    let current = operators.current;
    let text =
        move |read: fn(&Fact) -> &String| current.part(move |it| read(&it.facts[side]).clone());
    let change = move |change: &dyn Fn(&mut Fact)| {
        current.edit_as("fact", |case| case.change_fact(side, change));
    };
    view! {
        <fieldset class=format!("fact side{side}")>
            <legend>{t!(lang, fact.sides)[side]}</legend>
            <TextField
                label=t!(lang, fact.value)
                value=text(|fact| &fact.object)
                on_change=move |to| change(&|fact| fact.object.clone_from(&to))
            />
            <TextField
                label=t!(lang, fact.source)
                value=text(|fact| &fact.source)
                on_change=move |to| change(&|fact| fact.source.clone_from(&to))
            />
            <TextField
                label=t!(lang, fact.valid_from)
                kind="date"
                value=text(|fact| &fact.valid_from)
                on_change=move |to| change(&|fact| fact.valid_from.clone_from(&to))
            />
            <Confidence operators side label=t!(lang, fact.confidence) />
        </fieldset>
    }
}

#[component]
pub fn Confidence(operators: Operators, side: usize, label: &'static str) -> impl IntoView {
    let current = operators.current;
    let value = current.part(move |case| case.facts[side].confidence);
    let on_change = move |to| {
        current.edit_as("fact", |case| case.change_fact(side, |fact| fact.confidence = to));
    };
    view! { <Slider label places=2 value on_change /> }
}

#[component]
pub fn Examples(operators: Operators, lang: Language) -> impl IntoView {
    let current = operators.current;
    view! {
        <Segmented
            label=t!(lang, examples.label)
            options={(0..).map(Some).zip(t!(lang, examples.topics))}
            chosen=current.part(|case| case.example())
            on_choose={move |at: Option<usize>| current.load_preset(at.unwrap_or(0))}
        />
    }
}

#[component]
pub fn Policy(operators: Operators, lang: Language) -> impl IntoView {
    let current = operators.current;
    view! {
        <div class="stack tight">
            <Note text=t!(lang, policy.hint) />
            <Sequence
                all=&Criterion::ALL
                name=names::criterion
                chosen=current.part(|case| case.rules.clone())
                on_toggle=move |rule| current.edit(|case| toggle(&mut case.rules, rule))
                lang
            />
            <TextField
                label=t!(lang, policy.authority)
                value=current.part(|case| case.authority.clone())
                on_change=move |to| current.edit_as("authority", |case| case.authority = to)
            />
        </div>
    }
}

#[component]
pub fn Pipeline(operators: Operators, lang: Language) -> impl IntoView {
    let current = operators.current;
    view! {
        <Section title=t!(lang, pipeline.title)>
            <Note text=t!(lang, pipeline.hint) />
            <Sequence
                all=&Operator::TOKI
                name=names::operator
                chosen=current.part(|case| case.pipeline.clone())
                on_toggle=move |operator| current.edit(|case| toggle(&mut case.pipeline, operator))
                lang
            />
        </Section>
    }
}

/// A list that is built by pressing its items: the chosen in their order, and then the rest.
#[component]
fn Sequence<T: Copy + PartialEq + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T, Language) -> &'static str,
    chosen: Memo<Vec<T>>,
    on_toggle: impl Fn(T) + Copy + Send + 'static,
    lang: Language,
) -> impl IntoView {
    let buttons = move || {
        let chosen = chosen.get();
        let button = |&item: &T| {
            let (label, class) = match chosen.iter().position(|other| *other == item) {
                Some(at) => (format!("{} · {} ✕", at + 1, name(item, lang)), "primary"),
                None => (format!("+ {}", name(item, lang)), ""),
            };
            view! { <Button label class on_press=move || on_toggle(item) /> }
        };
        let rest = all.iter().filter(|item| !chosen.contains(item));
        chosen.iter().chain(rest).map(button).collect_view()
    };
    view! { <div class="row sequence" role="group" aria-label=t!(lang, controls.sequence)>{buttons}</div> }
}
