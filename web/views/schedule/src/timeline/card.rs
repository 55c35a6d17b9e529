//! One event in its lane.

use leptos::prelude::*;
use palimpsest_schedule::{Event, Happening, Outcome, Repeat, Session};
use palimpsest_text::Language;
use palimpsest_ui::{chip, live, tr};

use super::{Dragging, area};
use crate::state::Stepper;
use crate::words;

pub fn view(
    stepper: Stepper,
    dragging: Dragging,
    at: usize,
    event: &Event,
    sessions: &[Session],
    lang: Language,
) -> AnyView {
    let step = stepper.script.read().steps()[event.step].clone();
    let is_movable = event.is_first_sending();
    let (remark, text) = match (event.waited_for, event.repeat) {
        (Some(_), _) => (tr!(lang, "↳ stops waiting", "↳ 기다림 끝"), None),
        (_, Some(Repeat::Retry(_))) => (tr!(lang, "↻ retry", "↻ 재시도"), Some(&step.text)),
        (_, Some(Repeat::Replay)) => (tr!(lang, "↻ replay", "↻ 재실행"), Some(&step.text)),
        (None, None) => (step.remark.clone(), Some(&step.text)),
    };
    let says_nothing_new = matches!(
        event.happening,
        Happening::Ends(Outcome::Begun | Outcome::LevelSet | Outcome::Replaying)
    );
    let (tone, result) = words::happening(&event.happening, lang);
    let colour = words::colour(step.session);
    // All classes in one attribute, so that a card that is reused keeps none from before.
    let class = move || {
        let ahead = if at < stepper.position() { "" } else { "ahead" };
        let kind = if is_movable { "movable" } else { "follows" };
        format!("event {colour} {kind} {ahead} {}", dragging.class(at))
    };
    let is_withheld = move || stepper.predicts.get() && at >= stepper.position();
    view! {
        <button
            type="button"
            class=class
            hidden=move || !is_movable && is_withheld()
            aria-current=move || (at + 1 == stepper.position()).then_some("step")
            style:grid-area=area(at..at + 1, step.session, sessions)
            style:translate=move || dragging.offset(at)
            on:click=move |_| dragging.click(at)
            on:pointerdown=move |event| _ = is_movable.then(|| dragging.press(at, &event))
            on:pointermove=move |event| _ = dragging.follow(&event)
            on:pointerup=move |_| dragging.release()
            on:pointercancel=move |_| dragging.cancel()
        >
            <span class="unseen">{step.session.to_string()}</span>
            {is_movable.then(|| view! { <span class="grip" aria-hidden="true"></span> })}
            {(!remark.is_empty()).then(|| view! { <span class="remark">{remark}</span> })}
            {text.map(|text| view! { <code>{clauses(text)}</code> })}
            {live(move || (!says_nothing_new && !is_withheld()).then(|| chip(tone, &result)))}
        </button>
    }
    .into_any()
}

/// A statement in pieces that each stay on one line if they can.
fn clauses(sql: &str) -> AnyView {
    let start = [" where ", " values "].iter().find_map(|word| sql.find(word)).unwrap_or(sql.len());
    let (head, tail) = sql.split_at(start);
    view! { {head.to_owned()}" "<span>{tail.trim_start().to_owned()}</span> }.into_any()
}
