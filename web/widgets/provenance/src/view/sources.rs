//! The sources, each of which can be taken back.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Section, Switch};
use palimpsest_words::t;

use crate::scenario::Action;
use crate::state::Provenance;

#[component]
pub fn Sources(provenance: Provenance, lang: Language) -> impl IntoView {
    let sources = provenance.current.part(|story| {
        let with_name = |source| (story.names.get(&source).cloned(), source);
        Vec::from_iter(story.sources().into_iter().map(with_name))
    });
    let row = move |(name, source)| view! { <SourceRow provenance source name lang /> };
    view! {
        <Section title=t!(lang, sources.title)>
            <For each=move || sources.get() key=Clone::clone children=row />
        </Section>
    }
}

#[component]
fn SourceRow(
    provenance: Provenance,
    source: String,
    name: Option<String>,
    lang: Language,
) -> impl IntoView {
    let current = provenance.current;
    let label = name.map_or(source.clone(), |name| format!("{source} · {name}"));
    let source = StoredValue::new(source);
    let is_repeated = current.part(move |story| story.degree(&source.read_value()) > 1);
    view! {
        <div class="row source">
            <SourceSwitch provenance source label />
            <Show when=move || is_repeated.get()>
                <Button
                    label=t!(lang, sources.one_use)
                    enabled=current.part(move |story| story.can_lose_a_use(&source.read_value()))
                    on_press=move || current.edit(|story| story.actions.push(Action::RetractOne(source.get_value())))
                />
            </Show>
        </div>
    }
}

#[component]
pub fn SourceSwitch(
    provenance: Provenance,
    source: StoredValue<String>,
    label: String,
) -> impl IntoView {
    let current = provenance.current;
    view! {
        <Switch
            label
            is_on=current.part(move |story| !story.is_retracted(&source.read_value()))
            on_change=move |stands| current.edit(|story| story.set_standing(&source.read_value(), stands))
        />
    }
}
