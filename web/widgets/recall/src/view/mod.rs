mod adding;
mod comparison;
mod controls;
mod files;
mod fused;
mod rankings;
mod timeline;

use adding::AddNote;
use comparison::{Comparison, Reported};
use controls::{MoreControls, Question};
use files::Files;
use fused::Fused;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use rankings::Rankings;
use timeline::Timeline;

use crate::sentence;
use crate::state::Recall;

#[component]
pub fn RecallView(recall: Recall, lang: Language) -> impl IntoView {
    let lead = move || {
        let (lead, answer) =
            recall.with_search(|store, ask, outcome| sentence::lead(store, ask, outcome, lang));
        view! { {lead}{answer.map(|text| view! { <strong class="toned is-current">{text}</strong> })} }
    };
    let detail =
        move || recall.with_search(|store, _, outcome| sentence::detail(store, outcome, lang));
    view! {
        <div class="stack">
            <Headline detail>{lead}</Headline>
            <Question recall lang />
            <Timeline recall lang />
            <Rankings recall lang />
            <div class="outcome" data-figure="">
                <Fused recall lang />
                <Comparison recall lang />
            </div>
            <div class="stack tight ruled" data-part="details">
                <div class="stack tight" data-part="controls">
                    <MoreControls recall lang />
                    <AddNote recall lang />
                </div>
                <Reported is_open=recall.is_reported_open lang />
            </div>
            <Files recall lang />
        </div>
    }
}
