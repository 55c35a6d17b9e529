//! One lane for each session, with time running down.

mod card;
mod dragging;
mod heads;
mod lanes;
mod orders;

pub use card::wording;
use dragging::Dragging;
pub use heads::heads;
use lanes::Lanes;
use leptos::ev::resize;
use leptos::html::Div;
use leptos::prelude::*;
use orders::Orders;
use palimpsest_text::Language;

use crate::playing::Playing;

const GLIMPSE: f64 = 40.0;

#[component]
pub fn Timeline(playing: Playing, lang: Language) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let dragging = Dragging::new(playing, node);
    let follow = move || request_animation_frame(move || _ = keep_current_in_view(node));
    Effect::new(move || {
        playing.is_presenting.track();
        // Reading, unlike tracking, brings the memo up to date, so that it tells of the next change.
        playing.scene.with(|_| follow());
    });
    let resizing = window_event_listener(resize, move |_| {
        if playing.is_presenting.get_untracked() {
            follow();
        }
    });
    on_cleanup(move || resizing.remove());
    view! {
        <div class="stack tight turns" part="timeline">
            <div class="timeline" part="picture" class:growing=move || playing.rewound.read().predicts class:whole=move || playing.scene.read().playback.is_sealed() data-figure="" node_ref=node>
                <Lanes playing dragging lang />
            </div>
            <Orders playing lang />
        </div>
    }
}

/// Scrolls the lanes alone. `scrollIntoView` would move the host's page too.
fn keep_current_in_view(node: NodeRef<Div>) -> Option<()> {
    let timeline = node.try_get_untracked()??;
    let area = |selector| Some(timeline.query_selector(selector).ok()??.get_bounding_client_rect());
    let card = area("[aria-current]").or_else(|| area(".event"))?;
    let frame = timeline.get_bounding_client_rect();
    let zoom = frame.width() / f64::from(timeline.offset_width());
    let room_above = card.top() - area(".heads")?.bottom().max(frame.top()) - 4.0;
    // A glimpse of the next step too, if there is room.
    let overshoot = card.bottom() + GLIMPSE * zoom - frame.bottom();
    timeline.scroll_by_with_x_and_y(0.0, overshoot.max(0.0).min(room_above) / zoom);
    Some(())
}
