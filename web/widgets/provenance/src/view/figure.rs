//! The facts with their grounds, and a switch for each source.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Chip, FigureLayout};
use palimpsest_words::t;

use super::facts::standing;
use super::sources::SourceSwitch;
use super::terms::{Notation, terms};
use crate::played::Standing;
use crate::state::Provenance;
use crate::{sentence, spelling};

const FACTS_SHOWN: usize = 3;
const SWITCHES_SHOWN: usize = 4;

#[component]
pub fn ProvenanceFigure(provenance: Provenance, lang: Language) -> impl IntoView {
    let Provenance { current, played } = provenance;
    let sentence = move || move || sentence::headline(&current.read(), &played.read(), lang);
    let control = move || view! { <Switches provenance lang /> };
    let words = Notation { most: 3, plus: t!(lang, figure.or), times: t!(lang, figure.and) };
    let ledger = move || {
        let (story, played) = (current.read(), played.read());
        let row = |at: usize| {
            let (fact, (tone, text)) = (&story.facts[at], standing(&played, at, lang));
            view! {
                <li class=tone>
                    <b>{fact.object.clone()}</b>
                    <div class="grounds">{terms(&story, fact, words, lang)}</div>
                    <Chip tone text />
                </li>
            }
        };
        // The belief, with the fact before it and the one after.
        let (count, believed) =
            (story.facts.len(), played.standings.iter().rposition(|it| *it == Standing::Believed));
        let end = believed.map_or(0, |at| at + 2).max(FACTS_SHOWN).min(count);
        let shown = end.saturating_sub(FACTS_SHOWN)..end;
        let more = (shown.len() < count).then(|| t!(lang, figure.more, more = count - shown.len()));
        let title = match story.topic(lang) {
            "" => t!(lang, figure.untitled).into(),
            topic => t!(lang, figure.title, topic),
        };
        view! {
            <p class="title"><span class="label">{title}</span><span class="note">{more}</span></p>
            <ol>{shown.map(row).collect_view()}</ol>
        }
    };
    view! { <FigureLayout sentence control><div class="ledger" data-figure="">{ledger}</div></FigureLayout> }
}

/// With too many, the last place has a button that turns to the next few.
#[component]
fn Switches(provenance: Provenance, lang: Language) -> impl IntoView {
    let sources = provenance.current.part(|story| {
        Vec::from_iter(story.sources().into_iter().map(|it| (spelling::source(story, &it), it)))
    });
    let turns = RwSignal::new(0);
    let is_paged = Memo::new(move |_| sources.read().len() > SWITCHES_SHOWN);
    let shown = move || {
        let sources = sources.read();
        let mut pages = sources.chunks(SWITCHES_SHOWN - usize::from(is_paged.get()));
        let turned = turns.get() % pages.len().max(1);
        pages.nth(turned).unwrap_or_default().to_vec()
    };
    let switch = move |(label, source)| view! { <SourceSwitch provenance source=StoredValue::new(source) label /> };
    let more = Signal::derive(move || {
        t!(lang, figure.more_sources, more = sources.read().len() - shown().len())
    });
    view! {
        <p class="label">{t!(lang, sources.title)}</p>
        <div class="switches">
            <For each=shown key=Clone::clone children=switch />
            <Show when=move || is_paged.get()><Button label=more class="turn" on_press=move || *turns.write() += 1 /></Show>
        </div>
    }
}
