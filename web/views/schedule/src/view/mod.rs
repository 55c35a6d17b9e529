mod badge;
mod graph;
mod keys;
mod precedence;
mod predict;
mod stage;
mod storage;
mod timeline;
mod transport;
mod verdict;

pub use badge::Badge;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use palimpsest_words::t;
use predict::Prediction;
pub use stage::Stage;
use storage::Storage;
use timeline::Timeline;
use transport::Transport;
use verdict::VerdictView;

use crate::playing::Playing;
use crate::scene::Scene;
use crate::{narration, words};

/// The run itself, with the means to move through it. It belongs inside a [`Stage`].
#[component]
pub fn ScheduleView(playing: Playing, lang: Language) -> impl IntoView {
    let sentence = ArcMemo::new(move |_| narration::tell(&playing.scene.read()));
    let detail = sentence.clone();
    view! {
        <div class="stack tight ruled lead">
            <Headline detail=move || detail.get().1>{move || sentence.get().0}</Headline>
            <Transport playing lang />
            <Show when=move || playing.rewound.read().predicts><Prediction playing lang /></Show>
        </div>
        <p hidden data-figure-caption="">{move || caption(&playing.scene.read())}</p>
        <div class="board">
            <Timeline playing lang />
            <div class="stack outcome">
                <div class="stack judged" data-figure=""><VerdictView playing lang /></div>
                <div class="stack stores" data-figure=""><Storage playing lang /></div>
            </div>
        </div>
    }
}

/// What the controls tell a reader, for a saved picture, which has none.
fn caption(Scene { playback, whole_run, lang, .. }: &Scene) -> String {
    let framing = playback.framing();
    let defence = framing.defence.as_ref().filter(|_| playback.is_defended());
    let parts = [
        framing.title.get(*lang).clone(),
        words::levels_in_force(whole_run, *lang),
        defence
            .map(|it| t!(*lang, caption.defence, label = it.label.get(*lang)))
            .unwrap_or_default(),
    ];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
}

/// Roughly, in pixels. Hangul is twice as wide as a Latin letter.
fn text_width(text: &str) -> usize {
    text.chars().map(|letter| if letter.len_utf8() > 2 { 13 } else { 7 }).sum()
}
