mod chunk;
mod controls;
mod figure;
mod model;
mod strip;

use chunk::ChunkOnShow;
use controls::{Controls, MoreControls};
pub use figure::GatesFigure;
use leptos::prelude::*;
use model::ModelFold;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use palimpsest_words::t;
use strip::Strip;

use crate::sentence;
use crate::state::Gates;

#[component]
pub fn GatesView(gates: Gates, lang: Language) -> impl IntoView {
    view! {
        <div class="stack">
            <Headline detail=t!(lang, sentence.detail)><Outcome gates lang /></Headline>
            <Controls gates lang />
            <Strip gates lang />
            <ChunkOnShow gates lang />
            <div class="stack tight ruled" part="controls">
                <MoreControls gates lang />
                <ModelFold gates lang />
            </div>
        </div>
    }
}

#[component]
fn Outcome(gates: Gates, lang: Language) -> impl IntoView {
    move || {
        let [lead, point] = sentence::outcome(&gates.task.read(), &gates.scans.read(), lang);
        view! { {lead}<strong>{point}</strong> }
    }
}

/// Keeps room for the largest of `others`, so that the page stays still when one takes its place.
#[component]
fn Reserved(#[prop(into)] others: ViewFn, children: Children) -> impl IntoView {
    view! {
        <div class="reserved">
            {children()}
            <div class="reserved others" aria-hidden="true" data-no-figure="">{move || others.run()}</div>
        </div>
    }
}
