mod badge;
mod figure;
mod graph;
mod keys;
mod precedence;
mod predict;
mod stage;
mod steady;
mod storage;
mod timeline;
mod transport;
mod verdict;

pub use badge::Badge;
pub use figure::ScheduleFigure;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use palimpsest_words::t;
pub use stage::Stage;
use steady::Steady;
use timeline::Timeline;
use transport::Transport;

use crate::narration;
use crate::playing::Playing;
use crate::scene::Scene;

/// The run itself, with the means to move through it. It belongs inside a [`Stage`].
#[component]
pub fn ScheduleView(playing: Playing, lang: Language) -> impl IntoView {
    let sentence = ArcMemo::new(move |_| narration::tell(&playing.scene.read()));
    let detail = sentence.clone();
    let awaited = move || (!playing.scene.read().is_at_end()).then_some(t!(lang, verdict.awaited));
    view! {
        <div class="stack tight lead">
            <Steady playing draw=headline>
                <Headline detail=move || detail.get().1>{move || sentence.get().0}</Headline>
            </Steady>
            <Transport playing lang />
            <Show when=move || playing.rewound.read().predicts>
                <div class="asking" part="main-control"><Steady playing draw=predict::panel /></div>
            </Show>
        </div>
        <p hidden data-figure-caption="">{move || playing.scene.read().caption()}</p>
        <div class="board">
            <Timeline playing lang />
            <div class="outcome" part="picture">
                <Steady playing draw=outcome spare=Signal::derive(awaited) />
            </div>
        </div>
    }
}

fn headline(_: Playing, scene: &Scene) -> AnyView {
    let (sentence, detail) = narration::tell(scene);
    view! { <Headline detail>{sentence}</Headline> }.into_any()
}

fn outcome(playing: Playing, scene: &Scene) -> AnyView {
    view! {
        <div class="stack stores" part="tables" data-figure="">{storage::storage(scene)}</div>
        <div class="stack judged" part="verdict" data-figure="">{verdict::grounds(playing, scene)}</div>
    }
    .into_any()
}

/// Roughly, in pixels. Hangul is twice as wide as a Latin letter.
fn text_width(text: &str) -> usize {
    text.chars().map(|letter| if letter.len_utf8() > 2 { 13 } else { 7 }).sum()
}
