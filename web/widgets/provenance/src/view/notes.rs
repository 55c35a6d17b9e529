//! What the store remembers of all this, and why a polynomial is not a probability.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Section, Slider};
use palimpsest_words::t;

use crate::played::Moment;
use crate::scenario::Action;
use crate::sentence;
use crate::state::Provenance;

/// The belief after each action.
#[component]
pub fn Beliefs(provenance: Provenance, lang: Language) -> impl IntoView {
    let steps = move || {
        let (story, played) = (provenance.current.read(), provenance.played.read());
        // The count of earlier moments takes the place of one more.
        let skipped = usize::from(played.earlier > 0);
        let earlier = (skipped > 0).then(|| view! { <li><span class="note">{t!(lang, beliefs.earlier, count = played.earlier + 1)}</span></li> });
        let step = |(at, moment): (usize, &Moment)| {
            let source = moment.cause.as_ref().map_or("", |action| story.name(action.source()));
            let cause = match moment.cause {
                None => t!(lang, beliefs.at_first).into(),
                Some(Action::Retract(_)) => t!(lang, beliefs.without, source),
                Some(Action::RetractOne(_)) => t!(lang, beliefs.one_less, source),
                Some(Action::Restore(_)) => t!(lang, beliefs.back, source),
            };
            let tone = if at + 1 == played.moments.len() { "is-current" } else { "is-stale" };
            let text = moment.value().unwrap_or(t!(lang, beliefs.nothing)).to_owned();
            view! { <li><span class="note">{cause}</span><Chip tone text /></li> }
        };
        (earlier, played.moments.iter().enumerate().skip(skipped).map(step).collect_view())
    };
    view! { <Section title=t!(lang, beliefs.title)><ol class="beliefs" data-figure="">{steps}</ol></Section> }
}

#[component]
pub fn Audit(provenance: Provenance, lang: Language) -> impl IntoView {
    let Provenance { current, played } = provenance;
    let text = move || sentence::audit(&current.read(), &played.read(), lang);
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
