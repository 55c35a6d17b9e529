use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Current, Headline, Reset, TextField, UndoRedo};
use palimpsest_words::t;

use crate::cards::{Card, cards};
use crate::case::Case;
use crate::scenario::GraderScenario;
use crate::sentence;

#[component]
pub fn GraderView(current: Current<GraderScenario>, lang: Language) -> impl IntoView {
    let rulings = current.part(|it| it.case.rulings());
    let outcome =
        move || sentence::outcome(&current.read().case.answer, rulings.read().as_ref(), lang);
    let verdicts = move || {
        let both = cards(rulings.read().as_ref()?, lang).map(|card| view! { <GraderCard card /> });
        Some(view! { <div class="cards" data-figure="">{both}</div> })
    };
    view! {
        <div class="stack">
            <Headline detail=t!(lang, sentence.detail) hint=t!(lang, sentence.hint)>{outcome}</Headline>
            <div class="case panel" data-figure="">
                <Field current label=t!(lang, fields.question) text=|case| &mut case.question />
                <Field current label=t!(lang, fields.gold) text=|case| &mut case.gold />
                <Field current label=t!(lang, fields.stale) text=|case| &mut case.stale />
                <Field current label=t!(lang, fields.answer) text=|case| &mut case.answer />
            </div>
            {verdicts}
            <Examples current lang />
        </div>
    }
}

#[component]
fn Field(
    current: Current<GraderScenario>,
    label: &'static str,
    text: fn(&mut Case) -> &mut String,
) -> impl IntoView {
    let value = current.part(move |it| text(&mut it.case.clone()).clone());
    let on_change = move |typed| current.edit_as(label, |it| *text(&mut it.case) = typed);
    view! { <TextField label value on_change /> }
}

#[component]
fn GraderCard(card: Card) -> impl IntoView {
    let seen = card.seen.into_iter().map(|(tone, text)| view! { <Chip tone text /> });
    view! {
        <section class=format!("card {}", card.tone)>
            <h3>{card.title}</h3>
            <p class="verdict toned">{card.verdict}</p>
            <p class="why" part="details">{card.why}</p>
            <div class="row seen" part="details">{seen.collect_view()}</div>
        </section>
    }
}

#[component]
fn Examples(current: Current<GraderScenario>, lang: Language) -> impl IntoView {
    let on_show = current.part(move |it| it.example(lang));
    let example = |(at, name): (usize, &'static str)| {
        let pressed = move || (on_show.get() == Some(at)).to_string();
        view! { <button type="button" aria-pressed=pressed on:click=move |_| current.load_preset(at)>{name}</button> }
    };
    view! {
        <div class="row examples" part="controls" role="group" aria-label=t!(lang, examples.label)>
            {t!(lang, examples.names).into_iter().enumerate().map(example).collect_view()}
            <div class="row push"><UndoRedo current /><Reset current /></div>
        </div>
    }
}
