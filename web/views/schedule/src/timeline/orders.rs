//! Other orders: moving a step without dragging, branching, and going back to an earlier one.

use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_schedule::{Event, Session};
use palimpsest_text::Language;
use palimpsest_ui::{button, chip, live, tr};

use crate::state::Stepper;
use crate::words::{self, with_particle};

pub fn view(stepper: Stepper, lang: Language) -> AnyView {
    let nudge = |text, is_earlier| {
        let target = move || neighbour(stepper, is_earlier);
        button(text, "quiet", Signal::derive(move || target().is_some()), move || {
            untrack(target).into_iter().for_each(|(from, to)| move_step(stepper, from, to, true));
        })
    };
    let branches = move || {
        stepper
            .written
            .read()
            .sessions()
            .into_iter()
            .map(|session| branch(stepper, session, lang))
            .collect_view()
    };
    view! {
        <div class="stack tight reorder" data-part="controls">
            <div class="row close">
                <span class="note">{lang.pick("Drag a step, or move this one", "단계를 끌거나, 지금 단계를")}</span>
                {nudge(lang.pick("↑ earlier", "↑ 앞으로"), true)}
                {nudge(lang.pick("↓ later", "↓ 뒤로"), false)}
                <div class="row close push"><span class="note">{lang.pick("Branch:", "분기:")}</span>{live(branches)}</div>
            </div>
            {live(move || tried(stepper, lang))}
        </div>
    }
    .into_any()
}

/// The latest event, and the nearest step of another session that it could change places with.
fn neighbour(stepper: Stepper, is_earlier: bool) -> Option<(usize, usize)> {
    let from = stepper.position().checked_sub(1)?;
    let run = stepper.whole_run.read();
    let session = |event: &Event| run.script().steps()[event.step].session;
    let mover = run.events().get(from).filter(|event| event.is_first_sending()).map(session)?;
    let is_other =
        |at: &usize| run.events()[*at].is_first_sending() && session(&run.events()[*at]) != mover;
    let to = if is_earlier {
        (0..from).rfind(is_other)
    } else {
        (from..run.events().len()).find(is_other)
    };
    Some((from, to?))
}

/// Moves one event's step to the place of another event. The cursor goes with it if it `follows`.
pub fn move_step(stepper: Stepper, from: usize, to: usize, follows: bool) {
    let (step, turns) = stepper.whole_run.with_untracked(|run| {
        (run.script().steps()[run.events()[from].step].clone(), run.turns_after_move(from, to))
    });
    stepper.reorder(turns);
    let moved = stepper.whole_run.with_untracked(|run| {
        run.events().iter().position(|event| Arc::ptr_eq(&run.script().steps()[event.step], &step))
    });
    if let Some(moved) = moved.filter(|_| follows && !stepper.predicts.get_untracked()) {
        stepper.go_to(moved + 1);
    }
}

fn branch(stepper: Stepper, session: Session, lang: Language) -> AnyView {
    let turns = move || {
        let position = stepper.position();
        let run = stepper.whole_run.read();
        run.turns_after_branch(position, session)
            .filter(|turns| *turns != run.turns_taken() && !stepper.predicts.get())
    };
    let take = move || {
        let position = untrack(|| stepper.position());
        untrack(turns).into_iter().for_each(|turns| stepper.reorder(turns));
        stepper.go_to(position + 1);
    };
    let subject = with_particle(session, "이", "가");
    button(
        &tr!(lang, "{session} next", "{subject} 먼저"),
        "quiet",
        Signal::derive(move || turns().is_some()),
        take,
    )
}

fn tried(stepper: Stepper, lang: Language) -> Option<AnyView> {
    let orders = Some(stepper.orders.get()).filter(|orders| !orders.is_empty())?;
    let choice = |(name, turns): (String, Option<Vec<Session>>)| {
        let script = stepper.written.read().with_turns(turns.as_deref().unwrap_or_default());
        let (tone, text) = words::summary(&stepper.finish(script, stepper.isolation.get()), lang);
        let is_shown = (stepper.turns.get() == turns).to_string();
        view! {
            <button type="button" aria-pressed=is_shown on:click=move |_| stepper.set(stepper.turns, turns.clone())>
                {name}" "{(!stepper.predicts.get()).then(|| chip(tone, &text))}
            </button>
        }
    };
    let others = orders.into_iter().map(|order| {
        (format!("{} {}", lang.pick("Order", "순서"), order.number), Some(order.turns))
    });
    let all = [(tr!(lang, "As written", "원래 순서"), None)].into_iter().chain(others);
    Some(view! { <div class="row orders" role="group" aria-label=lang.pick("Orders tried", "해 본 순서")>{all.map(choice).collect_view()}</div> }.into_any())
}
