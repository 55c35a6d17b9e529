//! The figure. A simulated judge shows that replays differ, and reported readings that order decides.

use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Button, FigureLayout, Note};
use palimpsest_words::t;

use super::question::{PairMenu, Slots, Topic};
use super::readings::Odds;
use super::settings::{LogSwitch, OrderSwitch};
use super::strips::{Source, Strips};
use crate::scenario::Trial;
use crate::sentence::{flips, headline};
use crate::state::JudgeState;

#[component]
pub fn JudgeFigure(state: JudgeState, lang: Language) -> impl IntoView {
    let current = state.current;
    let sentence = move || headline(&current.read(), &state.outcome.read(), lang)[0].clone();
    let control = move || match state.is_reported.get() {
        true => Either::Left(view! {
            <Button label=t!(lang, question.swap) class="primary" on_press=move || current.edit(Trial::swap) />
            <OrderSwitch state lang />
        }),
        false => Either::Right(view! { <AskAgain state lang /><LogSwitch state lang /> }),
    };
    let picture = move || match state.is_reported.get() {
        true => Either::Left(view! { <Reported state lang /> }),
        false => Either::Right(view! {
            <Topic state lang />
            <Slots state lang />
            <Strips state is_brief=true lang />
            <Source state lang />
        }),
    };
    view! {
        <FigureLayout sentence=move || sentence control=move || view! { <div class="asking is-current">{control}</div> }>
            {picture}
        </FigureLayout>
    }
}

/// At the limit it offers a new start, since the figure has no other button.
#[component]
fn AskAgain(state: JudgeState, lang: Language) -> impl IntoView {
    let label = state.current.part(move |trial| match trial.can_ask() {
        true => t!(lang, question.ask).to_owned(),
        false => t!(lang, question.start_over).to_owned(),
    });
    let go = |trial: &mut Trial| if trial.can_ask() { trial.ask(1) } else { trial.start_over() };
    view! { <Button label class="primary" on_press=move || state.current.edit(go) /> }
}

#[component]
fn Reported(state: JudgeState, lang: Language) -> impl IntoView {
    let current = state.current;
    let has_several = current.part(|trial| trial.pairs.len() > 1);
    let source = move || Some(t!(lang, reported.source, reporter = current.read().reporter(lang)?));
    view! {
        <Show when=move || has_several.get() fallback=move || view! { <Topic state lang /> }>
            <PairMenu state lang />
        </Show>
        <Slots state lang />
        <Odds state lang />
        <div class="reported" data-figure="">
            {move || has_several.get().then(|| view! { <Note text=flips(&current.read().reported(), lang) /> })}
            <p class="note" part="credit" title=source>{source}</p>
        </div>
    }
}
