mod chunk;
mod controls;
mod model;
mod strip;

use chunk::ChunkOnShow;
use controls::{Controls, MoreControls};
use leptos::prelude::*;
use model::ModelFold;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use strip::Strip;

use crate::sentence;
use crate::state::Gates;

#[component]
pub fn GatesView(gates: Gates, lang: Language) -> impl IntoView {
    let outcome = move || {
        let [lead, point] = sentence::outcome(&gates.task.read(), &gates.scans.read(), lang);
        view! { {lead}<strong>{point}</strong> }
    };
    view! {
        <div class="stack">
            <Headline detail=move || sentence::source(&gates.current.read(), lang)>{outcome}</Headline>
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
