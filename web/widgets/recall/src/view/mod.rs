mod adding;
mod comparison;
mod controls;
mod files;
mod fused;
mod rankings;
mod timeline;
mod why;

use adding::AddNote;
use comparison::{Comparison, Reported};
use controls::{MoreControls, Question};
use files::Files;
use fused::Fused;
use leptos::prelude::*;
use palimpsest_chats_view::drop_label;
use palimpsest_text::Language;
use palimpsest_ui::{DropZone, Headline};
use palimpsest_words::t;
use rankings::Rankings;
use timeline::Timeline;
use why::Why;

use crate::sentence;
use crate::state::Recall;

#[component]
pub fn RecallView(recall: Recall, lang: Language) -> impl IntoView {
    let lead = move || {
        let sentence::Lead { words, quotes, is_sure } =
            recall.with_search(|_, ask, outcome| sentence::lead(ask, outcome, lang));
        let class = if is_sure { "toned is-current" } else { "toned is-neutral" };
        let stress = |(at, text): (usize, String)| {
            view! { {(at > 0).then_some(t!(lang, sentence.or))}<strong class=class>{text}</strong> }
        };
        view! { {words}{quotes.into_iter().enumerate().map(stress).collect_view()} }
    };
    let detail =
        move || recall.with_search(|store, _, outcome| sentence::detail(store, outcome, lang));
    view! {
        <DropZone label=drop_label(lang) on_drop=move |files| recall.import.open(files)>
            <Headline detail>{lead}</Headline>
            <p hidden data-figure-caption="">{move || recall.current.read().ask.query.clone()}</p>
            <Question recall lang />
            <Timeline recall lang />
            <Why recall lang />
            <Rankings recall lang />
            <div class="outcome" data-figure="">
                <Fused recall lang />
                <Comparison recall lang />
            </div>
            <div class="stack tight ruled" part="details">
                <div class="stack tight" part="controls">
                    <MoreControls recall lang />
                    <AddNote recall lang />
                </div>
                <Reported is_open=recall.is_reported_open lang />
            </div>
            <Files recall lang />
        </DropZone>
    }
}
