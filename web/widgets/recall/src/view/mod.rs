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
use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_chats_view::drop_label;
use palimpsest_text::Language;
use palimpsest_ui::{DropZone, Headline};
use rankings::Rankings;
use timeline::{Legend, Timeline};
use web_sys::HtmlDivElement;
use why::Why;

use crate::sentence;
use crate::state::Recall;

#[component]
pub fn RecallView(recall: Recall, lang: Language) -> impl IntoView {
    let detail = move || {
        recall.with_search(|store, ask, outcome| sentence::detail(store, ask, outcome, lang))
    };
    // They may be dropped far from where a refusal or a question will be.
    let files = NodeRef::<Div>::new();
    let on_drop = move |dropped| {
        recall.import.open(dropped);
        let is_above = |it: &HtmlDivElement| it.get_bounding_client_rect().top() < 0.0;
        if let Some(files) = files.get_untracked().filter(is_above) {
            files.scroll_into_view();
        }
    };
    view! {
        <DropZone label=drop_label(lang) on_drop>
            <Headline detail><Lead recall lang /></Headline>
            <p hidden data-figure-caption="">{move || recall.current.read().ask.query.clone()}</p>
            <Question recall lang />
            <SetAside recall lang />
            <div part="picture main-control" data-figure=""><Timeline recall lang /><Legend lang /></div>
            <Files recall node=files lang />
            <Why recall lang />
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
