//! One lane for each session, with time running down.

mod card;
mod dragging;
mod orders;

use std::ops::Range;

use dragging::Dragging;
use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_schedule::{Event, Happening, Session, SessionState};
use palimpsest_text::Language;
use palimpsest_ui::{chip, effect, live, tr};

use crate::state::Stepper;
use crate::words;

/// Room for the lanes' heads, which stay in view.
const HEADS_HEIGHT: f64 = 64.0;

pub fn view(stepper: Stepper, lang: Language) -> AnyView {
    let node = NodeRef::<Div>::new();
    let dragging = Dragging::new(stepper, node);
    let lanes = move || {
        let sessions = stepper.script.read().sessions();
        let events = stepper.whole_run.read().events().to_vec();
        let heads = sessions.iter().map(|&session| head(stepper, session, lang));
        let waits = (0..events.len()).filter_map(|at| wait(stepper, &events, at, &sessions));
        let cards = events
            .iter()
            .enumerate()
            .map(|(at, event)| card::view(stepper, dragging, at, event, &sessions, lang));
        view! {
            <div class="lanes" style:--lanes=sessions.len().to_string() class:crowded={sessions.len() > 2}>
                {heads.chain(waits).chain(cards).collect_view()}
            </div>
        }
    };
    effect(move || {
        stepper.run.track();
        request_animation_frame(move || _ = keep_current_in_view(node));
    });
    view! { <div class="stack tight"><div class="timeline" data-figure="" node_ref=node>{live(lanes)}</div>{orders::view(stepper, lang)}</div> }.into_any()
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

fn head(stepper: Stepper, session: Session, lang: Language) -> AnyView {
    let state = move || match stepper.run.read().state(session) {
        SessionState::NotStarted => chip("is-neutral", lang.pick("not begun", "시작 전")),
        SessionState::Running => chip("is-neutral", lang.pick("running", "실행 중")),
        SessionState::Waiting(holder) => {
            chip("is-waiting", &tr!(lang, "waits for {holder}", "{holder} 기다리는 중"))
        }
        SessionState::Committed => chip("is-current", lang.pick("committed", "커밋됨")),
        SessionState::RolledBack => chip("is-neutral", lang.pick("rolled back", "롤백됨")),
        SessionState::Aborted(_) => chip("is-fault", lang.pick("aborted", "중단됨")),
        SessionState::Crashed => chip("is-fault", lang.pick("crashed", "죽음")),
    };
    let agent = stepper
        .story()
        .and_then(|story| story.agents.get(lang).get(usize::from(session.0) - 1).cloned());
    view! {
        <div class=format!("head {}", words::colour(session))>
            <span>{words::badge(session)}" "<strong>{agent}</strong></span>
            {live(state)}
        </div>
    }
    .into_any()
}

/// Where some events of a session lie in the grid, whose first row is the heads.
fn area(events: Range<usize>, session: Session, sessions: &[Session]) -> String {
    let lane = sessions.partition_point(|&other| other < session);
    format!("{} / {} / {}", events.start + 2, lane + 1, events.end + 2)
}

/// A line from an event that waits down to the one that ends the wait.
fn wait(stepper: Stepper, events: &[Event], at: usize, sessions: &[Session]) -> Option<AnyView> {
    let Event { step, happening: Happening::Waits(_), .. } = events[at] else { return None };
    let end =
        (at + 1..events.len()).find(|&later| events[later].step == step).unwrap_or(events.len());
    let session = stepper.script.read().steps()[step].session;
    let line = view! {
        <span
            class=format!("wait {}", words::colour(session))
            hidden=move || stepper.position() <= at
            style:grid-area=area(at + 1..end, session, sessions)
        ></span>
    };
    (end > at + 1).then(|| line.into_any())
}
