//! The grid: a head for each session, a card for each event, and a line for each wait.

use std::ops::Range;

use leptos::prelude::*;
use palimpsest_schedule::{Event, Happening, Session};
use palimpsest_text::Language;
use palimpsest_ui::Chip;

use super::card::Card;
use super::dragging::Dragging;
use crate::playing::Playing;
use crate::view::badge::Badge;
use crate::words;

#[component]
pub fn Lanes(playing: Playing, dragging: Dragging, lang: Language) -> impl IntoView {
    move || {
        let playback = playing.rewound.get();
        let run = playback.whole_run(lang);
        let (events, steps, sessions) =
            (run.events(), run.script().steps(), run.script().sessions());
        let head = |&session: &Session| {
            let agent =
                playback.framing().agents.get(lang).get(usize::from(session.0) - 1).cloned();
            view! { <Head playing session agent lang /> }
        };
        let wait = |(at, event): (usize, &Event)| {
            let (session, between) = (steps[event.step].session, waited_over(events, at)?);
            Some(view! {
                <span
                    class=format!("wait {}", words::colour(session))
                    hidden=move || playing.scene.read().position() <= at
                    style:grid-area=area(between, session, &sessions)
                ></span>
            })
        };
        let card = |(at, event): (usize, &Event)| {
            let step = steps[event.step].clone();
            let area = area(at..at + 1, step.session, &sessions);
            view! { <Card playing dragging at event=event.clone() step area lang /> }
        };
        view! {
            <div class="lanes" style:--lanes=sessions.len().to_string() class:crowded={sessions.len() > 2}>
                {sessions.iter().map(head).collect_view()}
                {events.iter().enumerate().filter_map(wait).collect_view()}
                {events.iter().enumerate().map(card).collect_view()}
            </div>
        }
    }
}

#[component]
fn Head(
    playing: Playing,
    session: Session,
    agent: Option<String>,
    lang: Language,
) -> impl IntoView {
    let state = move || {
        let (tone, text) = words::state(playing.scene.read().run.state(session), lang);
        view! { <Chip tone text /> }
    };
    view! {
        <div class=format!("head {}", words::colour(session))>
            <span><Badge session />" "<strong>{agent}</strong></span>
            {state}
        </div>
    }
}

/// Where some events of a session lie in the grid, whose first row is the heads.
fn area(events: Range<usize>, session: Session, sessions: &[Session]) -> String {
    let lane = sessions.partition_point(|&other| other < session);
    format!("{} / {} / {}", events.start + 2, lane + 1, events.end + 2)
}

/// The events between one that waits and the one that ends the wait, if there are any.
fn waited_over(events: &[Event], at: usize) -> Option<Range<usize>> {
    let Event { step, happening: Happening::Waits(_), .. } = events[at] else { return None };
    let end = (at + 1..events.len()).find(|&later| events[later].step == step);
    Some(at + 1..end.unwrap_or(events.len())).filter(|between| !between.is_empty())
}
