//! Each fact, with what it rests on.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, Chip, Section, TextField};
use palimpsest_words::t;

use super::terms::{Notation, terms};
use crate::played::{Played, Standing};
use crate::scenario::MOST_FACTS;
use crate::spelling;
use crate::state::Provenance;

const SYMBOLS: Notation = Notation { most: 12, plus: "+", times: " · " };

#[component]
pub fn Facts(provenance: Provenance, lang: Language) -> impl IntoView {
    let current = provenance.current;
    let count = current.part(|story| story.facts.len());
    view! {
        <Section title=t!(lang, facts.title)>
            <For each=move || 0..count.get() key=|at| *at let:at><Card provenance at lang /></For>
            <div class="row" part="controls">
                <Button
                    label=t!(lang, facts.add)
                    class="quiet"
                    enabled=current.part(|story| story.facts.len() < MOST_FACTS)
                    on_press=move || current.edit(|story| story.add_fact(lang))
                />
                <Button
                    label=t!(lang, facts.remove)
                    class="quiet"
                    enabled=current.part(|story| story.facts.len() > 1)
                    on_press=move || current.edit(|story| _ = story.facts.pop())
                />
            </div>
        </Section>
    }
}

#[component]
fn Card(provenance: Provenance, at: usize, lang: Language) -> impl IntoView {
    let Provenance { current, played } = provenance;
    // A card outlives its fact by a moment.
    let fact = current.part(move |story| story.facts.get(at).cloned().unwrap_or_default());
    let standing = move || standing(&played.read(), at, lang);
    let left = move || {
        let story = current.read();
        t!(
            lang,
            facts.left,
            left = spelling::polynomial(&story.left_of(&fact.read()), story.carrier, lang)
        )
    };
    let chip = move || {
        let (tone, text) = standing();
        view! { <Chip tone text /> }
    };
    let fault = move || {
        let messages = vec![spelling::fault(fact.read().fault?, lang)];
        Some(view! { <Alert messages /> })
    };
    view! {
        <div class=move || format!("fact {}", standing().0) data-figure="">
            <TextField
                label=t!(lang, facts.value)
                value=Signal::derive(move || fact.read().object.clone())
                on_change=move |to| current.edit_as("value", |story| story.set_value(at, to))
            />
            <TextField
                label=t!(lang, facts.rests_on)
                value=Signal::derive(move || fact.read().typed.clone())
                on_change=move |to| current.edit_as("polynomial", |story| story.facts[at].type_in(to))
            />
            <div class="row terms">{move || terms(&current.read(), &fact.read(), SYMBOLS, lang)}</div>
            <p class="outcome"><span class="note">{left}</span>{chip}</p>
            {fault}
        </div>
    }
}

/// A fact's tone, and its standing in a word.
pub fn standing(played: &Played, at: usize, lang: Language) -> (&'static str, &'static str) {
    match played.standings.get(at) {
        Some(Standing::Believed) => ("is-current", t!(lang, facts.believed)),
        Some(Standing::Displaced) => ("is-stale", t!(lang, facts.displaced)),
        Some(Standing::Fallen) | None => ("is-neutral", t!(lang, facts.fallen)),
    }
}
