//! The question as the judge sees it, and the ways of asking it.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Select, UndoRedo};
use palimpsest_words::t;

use crate::pairs::Kind;
use crate::scenario::{MOST_ASKED, Trial};
use crate::state::JudgeState;

#[component]
pub fn Question(state: JudgeState, lang: Language) -> impl IntoView {
    let current = state.current;
    let can_ask = current.part(|trial| trial.askings.len() < MOST_ASKED);
    let ask = move |times| current.edit(|trial| trial.ask(times));
    view! {
        <div class="stack tight">
            <div part="controls"><PairMenu state lang /></div>
            <Slots state lang />
            <div class="row" part="controls">
                <Button label=t!(lang, question.ask) class="primary" enabled=can_ask on_press=move || ask(1) />
                <Button label=t!(lang, question.ask_many) enabled=can_ask on_press=move || ask(100) />
                <Button label=t!(lang, question.swap) on_press=move || current.edit(Trial::swap) />
                <div class="row push">
                    <UndoRedo current />
                    <Button label=t!(lang, question.start_over) class="quiet" on_press=move || current.edit(Trial::start_over) />
                </div>
            </div>
        </div>
    }
}

#[component]
fn PairMenu(state: JudgeState, lang: Language) -> impl IntoView {
    let current = state.current;
    let groups = current.part(move |trial| {
        let group = |(kind, name): (Kind, &str)| {
            let pairs = trial.pairs.iter().filter(|pair| pair.kind == kind);
            let topics = Vec::from_iter(pairs.map(|pair| pair.topic.get(lang).clone()));
            (!topics.is_empty()).then(|| (name.to_owned(), topics))
        };
        Vec::from_iter(Kind::ALL.into_iter().zip(t!(lang, question.kinds)).filter_map(group))
    });
    let chosen = current.part(|trial| trial.pair);
    let on_choose = move |at| current.edit(|trial| trial.pair = at);
    move || view! { <Select label=t!(lang, question.pair) groups=groups.get() chosen on_choose /> }
}

#[component]
fn Slots(state: JudgeState, lang: Language) -> impl IntoView {
    let slots = move || {
        let (trial, is_newer_first) = (state.current.read(), state.outcome.read().is_newer_first);
        let slot = |(letter, is_newer): (&'static str, bool)| {
            let (class, text, age) = match is_newer {
                true => ("newer", &trial.on_show().newer, t!(lang, question.newer)),
                false => ("older", &trial.on_show().older, t!(lang, question.older)),
            };
            let text = text.get(lang).clone();
            view! { <li class=class><b>{letter}</b><span>{text}</span><small><i></i>{age}</small></li> }
        };
        [("A", is_newer_first), ("B", !is_newer_first)].map(slot)
    };
    view! { <ol class="slots" data-figure="">{slots}</ol> }
}
