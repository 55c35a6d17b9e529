//! One event in its lane.

use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_schedule::{Event, Happening, Outcome, Repeat, Step};
use palimpsest_text::Language;
use palimpsest_ui::Chip;
use palimpsest_words::t;

use super::dragging::Dragging;
use crate::playing::Playing;
use crate::view::badge::Badge;
use crate::words;

#[component]
pub fn Card(
    playing: Playing,
    dragging: Dragging,
    /// The event's position in the run.
    at: usize,
    event: Event,
    step: Arc<Step>,
    /// Its place in the grid. Lanes count from 0.
    row: String,
    lane: String,
    lang: Language,
) -> impl IntoView {
    let is_movable = event.is_first_sending();
    let (remark, text) = wording(&event, &step, lang);
    let says_nothing_new = matches!(
        event.happening,
        Happening::Ends(Outcome::Begun | Outcome::LevelSet | Outcome::Replaying)
    );
    let (tone, result) = words::happening(&event.happening, lang);
    let colour = words::colour(step.session);
    let position = move || playing.scene.read().position();
    // All classes in one attribute, so that a card that is reused keeps none from before.
    let class = move || {
        let ahead = if at < position() { "" } else { "ahead" };
        let kind = if is_movable { "movable" } else { "follows" };
        format!("event {colour} {kind} {ahead} {}", dragging.class(at))
    };
    let is_withheld = move || playing.scene.with(|it| it.playback.predicts && at >= it.position());
    let chip = move || {
        (!says_nothing_new && !is_withheld()).then(|| view! { <Chip tone text=result.clone() /> })
    };
    view! {
        <button
            type="button"
            class=class
            hidden=move || !is_movable && is_withheld()
            aria-current=move || (at + 1 == position()).then_some("step")
            style:grid-row=row
            style:--lane=lane
            style:translate=move || dragging.offset(at)
            on:click=move |_| dragging.click(at)
            on:pointerdown=move |event| _ = is_movable.then(|| dragging.press(at, &event))
            on:pointermove=move |event| _ = dragging.follow(&event)
            on:pointerup=move |_| dragging.release()
            on:pointercancel=move |_| dragging.cancel()
        >
            <Badge session=step.session />
            {is_movable.then(|| view! { <span class="grip" aria-hidden="true" data-no-figure=""></span> })}
            {(!remark.is_empty()).then(|| view! { <span class="remark">{remark.to_owned()}</span> })}
            {text.cloned().map(|sql| view! { <Statement sql /> })}
            {chip}
        </button>
    }
}

/// What an event is for, which may be empty, and its statement if that is worth showing.
pub fn wording<'a>(event: &Event, step: &'a Step, lang: Language) -> (&'a str, Option<&'a String>) {
    match (event.waited_for, event.repeat) {
        (Some(_), _) => (t!(lang, timeline.stops_waiting), None),
        (_, Some(Repeat::Retry(_))) => (t!(lang, timeline.retry), Some(&step.text)),
        (_, Some(Repeat::Replay)) => (t!(lang, timeline.replay), Some(&step.text)),
        (None, None) => (step.remark.as_str(), Some(&step.text)),
    }
}

/// In pieces that each stay on one line if they can.
#[component]
fn Statement(sql: String) -> impl IntoView {
    let folded = sql.to_ascii_lowercase();
    let start = [" where ", " values "].iter().find_map(|word| folded.find(word));
    let tail = start.map(|start| view! { " "<span>{sql[start + 1..].to_owned()}</span> });
    view! { <code>{sql[..start.unwrap_or(sql.len())].to_owned()}{tail}</code> }
}
