//! What the store remembers of all this, and why a polynomial is not a probability.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Section, Slider};
use palimpsest_words::t;

use crate::scenario::Action;
use crate::sentence;
use crate::state::Provenance;

/// As-of reads, one after each action.
#[component]
pub fn Beliefs(provenance: Provenance, lang: Language) -> impl IntoView {
    let steps = move || {
        let (story, played) = (provenance.current.read(), provenance.played.read());
        let step = |count: usize| {
            let cause = match story.actions[..count].last() {
                None => t!(lang, beliefs.at_first).into(),
                Some(Action::Retract(source)) => t!(lang, beliefs.without, source),
                Some(Action::RetractOne(source)) => t!(lang, beliefs.one_less, source),
            };
            let tone = if count == story.actions.len() { "is-current" } else { "is-stale" };
            let text = played.belief(count).map_or(t!(lang, beliefs.nothing), |it| it.0).to_owned();
            view! { <li><span class="note">{cause}</span><Chip tone text /></li> }
        };
        (0..=story.actions.len()).map(step).collect_view()
    };
    view! { <Section title=t!(lang, beliefs.title)><ol class="beliefs" data-figure="">{steps}</ol></Section> }
}

#[component]
pub fn Audit(provenance: Provenance, lang: Language) -> impl IntoView {
    let Provenance { current, played } = provenance;
    let text = move || sentence::audit(&played.read(), current.read().carrier, lang);
    view! { <Section title=t!(lang, audit.title)><p class="audit">{text}</p></Section> }
}

#[component]
pub fn Trust(provenance: Provenance, lang: Language) -> impl IntoView {
    let current = provenance.current;
    let sums = move || {
        let (class, text) = match sentence::trust(&current.read(), lang) {
            Some(text) => ("trust", text),
            None => ("note", t!(lang, trust.boolean).into()),
        };
        view! { <p class=class>{text}</p> }
    };
    view! {
        <Section title=t!(lang, trust.title)>
            <Slider
                label=t!(lang, trust.label)
                places=2
                value=current.part(|story| story.trust)
                on_change=move |to| current.edit_as("trust", |story| story.trust = to)
            />
            {sums}
        </Section>
    }
}
