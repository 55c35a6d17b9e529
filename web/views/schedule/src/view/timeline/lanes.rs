//! The grid: a head for each session, a card for each event, and a line for each wait.

use std::ops::Range;

use leptos::prelude::*;
use palimpsest_schedule::{Event, Happening, Notation};
use palimpsest_text::Language;

use super::card::Card;
use super::dragging::Dragging;
use super::heads::heads;
use crate::playing::Playing;
use crate::words;

#[component]
pub fn Lanes(playing: Playing, dragging: Dragging, lang: Language) -> impl IntoView {
    move || {
        let playback = playing.rewound.get();
        let run = playback.whole_run(lang);
        let (events, steps, sessions) =
            (run.events(), run.script().steps(), run.script().sessions());
        let lane = |session| sessions.partition_point(|&other| other < session).to_string();
        let wait = |(at, event): (usize, &Event)| {
            let (session, between) = (steps[event.step].session, waited_over(events, at)?);
            Some(view! {
                <span
                    class=format!("wait {}", words::colour(session))
                    hidden=move || playing.scene.read().position() <= at
                    style:grid-row=rows(between)
                    style:--lane=lane(session)
                ></span>
            })
        };
        let card = |(at, event): (usize, &Event)| {
            let step = steps[event.step].clone();
            let (row, lane) = (rows(at..at + 1), lane(step.session));
            view! { <Card playing dragging at event=event.clone() step row lane lang /> }
        };
        let roomy = if run.script().notation() == Notation::Textbook { 4 } else { 2 };
        view! {
            <div class="fitting" class:crowded={sessions.len() > roomy} class:packed={sessions.len() > roomy + 1}><div class="lanes" style:--lanes=sessions.len().to_string()>
                {heads(playing, &playback, &run, lang)}
                {events.iter().enumerate().filter_map(wait).collect_view()}
                {events.iter().enumerate().map(card).collect_view()}
            </div></div>
        }
    }
}

/// Where some events lie in the grid, whose first row is the heads.
fn rows(events: Range<usize>) -> String {
    format!("{} / {}", events.start + 2, events.end + 2)
}

/// The events between one that waits and the one that ends the wait, if there are any.
fn waited_over(events: &[Event], at: usize) -> Option<Range<usize>> {
    let Event { step, happening: Happening::Waits(_), .. } = events[at] else { return None };
    let end = (at + 1..events.len()).find(|&later| events[later].step == step);
    Some(at + 1..end.unwrap_or(events.len())).filter(|between| !between.is_empty())
}
