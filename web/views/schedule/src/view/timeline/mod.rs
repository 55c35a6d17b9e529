//! One lane for each session, with time running down.

mod card;
mod dragging;
mod lanes;
mod orders;

use dragging::Dragging;
use lanes::Lanes;
use leptos::html::Div;
use leptos::prelude::*;
use orders::Orders;
use palimpsest_text::Language;

use crate::playing::Playing;

/// Room for the lanes' heads, which stay in view.
const HEADS_HEIGHT: f64 = 64.0;

#[component]
pub fn Timeline(playing: Playing, lang: Language) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let dragging = Dragging::new(playing, node);
    Effect::new(move || {
        // Reading, unlike tracking, brings the memo up to date, so that it tells of the next change.
        playing.scene.with(|_| request_animation_frame(move || _ = keep_current_in_view(node)));
    });
    view! {
        <div class="stack tight">
            <div class="timeline" data-figure="" node_ref=node><Lanes playing dragging lang /></div>
            <Orders playing lang />
        </div>
    }
}

/// Scrolls the lanes alone. `scrollIntoView` would move the host's page too.
fn keep_current_in_view(node: NodeRef<Div>) -> Option<()> {
    let timeline = node.try_get_untracked()??;
    let card = timeline
        .query_selector("[aria-current]")
        .ok()?
        .or_else(|| timeline.query_selector(".event").ok()?)?;
    let (frame, card) = (timeline.get_bounding_client_rect(), card.get_bounding_client_rect());
    let overshoot = |start: f64, end: f64| if start < 0.0 { start } else { end.max(0.0) };
    timeline.scroll_by_with_x_and_y(
        overshoot(card.left() - frame.left(), card.right() - frame.right()),
        overshoot(
            card.top() - frame.top() - HEADS_HEIGHT,
            card.bottom() + card.height() - frame.bottom(),
        ),
    );
    Some(())
}
