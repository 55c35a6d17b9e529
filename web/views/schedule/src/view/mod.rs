mod badge;
mod graph;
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
use predict::Prediction;
pub use stage::Stage;
use storage::Storage;
use timeline::Timeline;
use transport::Transport;
use verdict::VerdictView;

use crate::narration;
use crate::playing::Playing;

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
        <div class="split">
            <Timeline playing lang />
            <div class="stack" data-figure="">
                <VerdictView playing lang />
                <Storage playing lang />
            </div>
        </div>
    }
}
