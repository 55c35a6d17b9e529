//! The question as the judge sees it, and the ways of asking it.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Reset, Select, UndoRedo};
use palimpsest_words::t;

use crate::pairs::Kind;
use crate::scenario::{BATCH, Trial};
use crate::state::JudgeState;

#[component]
pub fn Asking(state: JudgeState, lang: Language) -> impl IntoView {
    let current = state.current;
    let can_ask = current.part(Trial::can_ask);
    let ask = move |times| current.edit(|trial| trial.ask(times));
    view! {
        <div class="row" part="controls main-control">
            <Button label=t!(lang, question.ask) class="primary" enabled=can_ask on_press=move || ask(1) />
            <Button label=t!(lang, question.ask_many) enabled=can_ask on_press=move || ask(BATCH) />
            <Button label=t!(lang, question.swap) on_press=move || current.edit(Trial::swap) />
            <Button label=t!(lang, question.start_over) class="quiet" on_press=move || current.edit(Trial::start_over) />
            <div class="row push"><UndoRedo current /><Reset current /></div>
        </div>
    }
}

#[component]
pub fn PairMenu(state: JudgeState, lang: Language) -> impl IntoView {
    let current = state.current;
    let pairs = current.part(|trial| trial.pairs.clone());
    let menu = move || {
        let pairs = pairs.get();
        let of_kind = |kind| Vec::from_iter((0..pairs.len()).filter(|&at| pairs[at].kind == kind));
        let positions = Kind::ALL.map(of_kind);
        let group = |(name, positions): (&str, &Vec<usize>)| {
            let names = Vec::from_iter(positions.iter().map(|&at| pairs[at].name(lang)));
            (!names.is_empty()).then(|| (name.to_owned(), names))
        };
        let kinds = t!(lang, question.kinds).into_iter().zip(&positions);
        let mut groups = Vec::from_iter(kinds.filter_map(group));
        // An author who gives no kinds has not called the pairs ambiguous.
        let options = if groups.len() == 1 { groups.remove(0).1 } else { Vec::new() };
        let (order, listed) = (positions.concat(), positions.concat());
        let chosen =
            current.part(move |it| listed.iter().position(|&at| at == it.pair).unwrap_or(0));
        let on_choose = move |place: usize| current.edit(|trial| trial.pair = order[place]);
        view! { <Select label=t!(lang, question.pair) options groups chosen on_choose /> }
    };
    // An author's own pairs are not our examples, and stay beside the author's cases.
    let part = move || if current.read().has_own_pairs { "controls" } else { "controls examples" };
    view! { <div class="pair-menu" part=part>{menu}</div> }
}

#[component]
pub fn Topic(state: JudgeState, lang: Language) -> impl IntoView {
    let asked = move || match state.current.read().on_show().topic.get(lang).trim() {
        "" => t!(lang, question.which).into(),
        topic => t!(lang, question.about, topic),
    };
    view! { <h3 class="topic" data-figure="">{asked}</h3> }
}

#[component]
pub fn Slots(state: JudgeState, lang: Language) -> impl IntoView {
    let slots = move || {
        let (trial, is_newer_first) = (state.current.read(), state.outcome.read().is_newer_first);
        let slot = |(letter, is_newer): (&'static str, bool)| {
            let (class, text, age) = match is_newer {
                true => ("newer", &trial.on_show().newer, t!(lang, question.newer)),
                false => ("older", &trial.on_show().older, t!(lang, question.older)),
            };
            let text = text.get(lang);
            view! { <li class=class><b>{letter}</b><span title=text.clone()>{text.clone()}</span><small><i></i>{age}</small></li> }
        };
        [("A", is_newer_first), ("B", !is_newer_first)].map(slot)
    };
    view! { <ol class="slots" data-figure="">{slots}</ol> }
}
