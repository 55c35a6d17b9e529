//! The grid: a head for each session, a card for each event, and a line for each wait.

use std::ops::Range;

use leptos::prelude::*;
use palimpsest_schedule::{Event, Happening, Notation, Session};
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
            let agent = agent.or(run.script().label(session).map(String::from));
            let level = words::levels_of(&run, session, lang);
            let own_level = (level != words::level_heading(run.isolation(), lang)).then_some(level);
            view! { <Head playing session agent own_level lang /> }
        };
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
            <div class="lanes" style:--lanes=sessions.len().to_string() class:crowded={sessions.len() > roomy} class:packed={sessions.len() > roomy + 1}>
                <div class="heads">{sessions.iter().map(head).collect_view()}</div>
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
    /// A level that the script has set in place of the one chosen.
    own_level: Option<String>,
    lang: Language,
) -> impl IntoView {
    let state = move || {
        let (tone, text) = words::state(playing.scene.read().run.state(session), lang);
        view! { <Chip tone text /> }
    };
    view! {
        <div class=format!("head {}", words::colour(session))>
            <span><Badge session />" "<strong>{agent}</strong>" "<small>{own_level}</small></span>
            {state}
        </div>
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
