//! One lane for each session, with time running down.

use std::ops::Range;

use leptos::prelude::*;
use palimpsest_schedule::{Event, Failure, Happening, Outcome, Session, SessionState};
use palimpsest_ui::{Lang, tr};

use crate::state::Stepper;
use crate::words;

pub fn view(stepper: Stepper, lang: Lang) -> AnyView {
    let lanes = move || {
        let sessions = stepper.script.read().sessions();
        let events = stepper.whole_run.read().events().to_vec();
        let waits =
            (0..events.len()).map(|at| wait(stepper, &events, at, &sessions)).collect_view();
        let card = |(at, event): (usize, Event)| card(stepper, at, event, &sessions, lang);
        view! {
            <div class="lanes" class:crowded={sessions.len() > 2} style:grid-template-columns=format!("repeat({}, minmax(0, 1fr))", sessions.len())>
                {sessions.iter().map(|&session| head(stepper, session, lang)).collect_view()}
                {waits}
                {events.into_iter().enumerate().map(card).collect_view()}
            </div>
        }
    };
    view! { <div class="timeline">{lanes}</div> }.into_any()
}

fn head(stepper: Stepper, session: Session, lang: Lang) -> AnyView {
    let state = move || {
        let (tone, text) = match stepper.run.read().state(session) {
            SessionState::NotStarted => ("is-neutral", tr!(lang, "not begun", "시작 전")),
            SessionState::Running => ("is-neutral", tr!(lang, "running", "실행 중")),
            SessionState::Waiting(holder) => {
                ("is-waiting", tr!(lang, "waits for {holder}", "{holder} 기다리는 중"))
            }
            SessionState::Committed => ("is-current", tr!(lang, "committed", "커밋됨")),
            SessionState::RolledBack => ("is-neutral", tr!(lang, "rolled back", "롤백됨")),
            SessionState::Aborted(_) => ("is-fault", tr!(lang, "aborted", "중단됨")),
        };
        view! { <span class=format!("chip {tone}")>{text}</span> }
    };
    view! {
        <div class=format!("head {}", words::colour(session))>
            <span>{words::badge(session)}" "<strong>{stepper.agent(session, lang)}</strong></span>
            {state}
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
    let end = (at + 1..events.len()).find(|&later| events[later].step == step && later > at + 1)?;
    let session = stepper.script.read().steps()[step].session;
    let line = view! {
        <span
            class=format!("wait {}", words::colour(session))
            hidden=move || stepper.position() <= at
            style:grid-area=area(at + 1..end, session, sessions)
        ></span>
    };
    Some(line.into_any())
}

fn card(stepper: Stepper, at: usize, event: Event, sessions: &[Session], lang: Lang) -> AnyView {
    let step = stepper.script.read().steps()[event.step].clone();
    let has_happened = move || at < stepper.position();
    let (remark, sql) = match event.waited_for {
        Some(_) => (tr!(lang, "↳ stops waiting", "↳ 기다림 끝"), None),
        None => (step.remark, Some(step.sql)),
    };

    view! {
        <button
            type="button"
            class=format!("event {}", words::colour(step.session))
            class:ahead=move || !has_happened()
            aria-current=move || (at + 1 == stepper.position()).then_some("step")
            style:grid-area=area(at..at + 1, step.session, sessions)
            on:click=move |_| stepper.go_to(at + 1)
        >
            <span class="unseen">{step.session.to_string()}</span>
            {(!remark.is_empty()).then(|| view! { <span class="remark">{remark}</span> })}
            {sql.map(|sql| view! { <code>{clauses(&sql)}</code> })}
            {result(&event.happening, lang)}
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

fn result(happening: &Happening, lang: Lang) -> Option<AnyView> {
    let (tone, text) = match happening {
        Happening::Waits(_) => ("is-waiting", tr!(lang, "waits", "대기")),
        Happening::Ends(Outcome::Begun) => return None,
        Happening::Ends(outcome) => {
            let tone = match outcome {
                Outcome::Committed => "is-current",
                Outcome::Failed(failure) if *failure != Failure::AlreadyFailed => "is-fault",
                _ => "is-neutral",
            };
            let lead = if matches!(outcome, Outcome::Rows(_)) { "→ " } else { "" };
            (tone, format!("{lead}{}", words::outcome(outcome, lang)))
        }
    };
    Some(view! { <span class=format!("chip {tone}")>{text}</span> }.into_any())
}
