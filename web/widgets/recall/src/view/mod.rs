mod adding;
mod comparison;
mod controls;
mod figure;
mod files;
mod fused;
mod lead;
mod rankings;
mod room;
mod timeline;
mod why;

use adding::{AddNote, SetAside};
use comparison::{Comparison, Reported};
use controls::{MoreControls, Question};
pub use figure::RecallFigure;
use files::Files;
use fused::Fused;
use lead::Lead;
use leptos::prelude::*;
use palimpsest_chats_view::drop_label;
use palimpsest_text::Language;
use palimpsest_ui::{DropZone, Headline};
use rankings::Rankings;
use timeline::{Legend, Timeline};
use why::Why;

use crate::sentence;
use crate::state::Recall;

#[component]
pub fn RecallView(recall: Recall, lang: Language) -> impl IntoView {
    let detail =
        move || recall.with_search(|store, _, outcome| sentence::detail(store, outcome, lang));
    view! {
        <DropZone label=drop_label(lang) on_drop=move |files| recall.import.open(files)>
            <Headline detail><Lead recall lang /></Headline>
            <p hidden data-figure-caption="">{move || recall.current.read().ask.query.clone()}</p>
            <Question recall lang />
            <SetAside recall lang />
            <div part="picture main-control" data-figure=""><Timeline recall lang /><Legend lang /></div>
            <Why recall lang />
            <Files recall lang />
            <div part="details controls"><AddNote recall lang /></div>
            <Rankings recall lang />
            <div class="outcome" data-figure="">
                <div part="rankings"><Fused recall lang /></div>
                <Comparison recall lang />
            </div>
            <div class="stack tight ruled" part="details">
                <div part="controls"><MoreControls recall lang /></div>
                <Reported is_open=recall.is_reported_open lang />
            </div>
        </DropZone>
    }
}
