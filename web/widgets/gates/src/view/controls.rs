//! The task, and how it is read.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use palimpsest_agent::gates::{NeedleTask, Needles};
use palimpsest_text::Language;
use palimpsest_ui::{Button, Fold, Reset, Segmented, Select, Slider, Switch, UndoRedo};
use palimpsest_words::t;

use crate::scenario::{BUDGETS, Exit};
use crate::state::Gates;

#[component]
pub fn Controls(gates: Gates, lang: Language) -> impl IntoView {
    let current = gates.current;
    view! {
        <div class="row wide" part="controls">
            <Select
                label=t!(lang, controls.task)
                options=t!(lang, controls.tasks).map(String::from).into()
                chosen=current.part(|it| it.needles as usize)
                on_choose=move |at| gates.change(|it| it.needles = Needles::ALL[at])
            />
            <Segmented
                label=t!(lang, controls.exit_gate)
                options=[Exit::Off, Exit::On, Exit::Foresight].into_iter().zip(t!(lang, controls.exits))
                chosen=current.part(|it| it.exit)
                on_choose=move |exit| gates.change(|it| it.exit = exit)
            />
            <div class="row push">
                <Button label=t!(lang, controls.another_text) on_press=move || gates.change(|it| it.seed = it.seed.wrapping_add(1)) />
                <div class="row"><UndoRedo current /><Reset current /></div>
            </div>
        </div>
    }
}

#[component]
pub fn MoreControls(gates: Gates, lang: Language) -> impl IntoView {
    let current = gates.current;
    let span = |range: RangeInclusive<u32>| f64::from(*range.start())..=f64::from(*range.end());
    view! {
        <Fold summary=t!(lang, controls.more) is_open=gates.is_more_open>
            <div class="row wide">
                <Slider
                    label=t!(lang, controls.chunks)
                    range=span(NeedleTask::CHUNKS)
                    value=current.part(|it| f64::from(it.chunks))
                    on_change=move |to| gates.change(|it| it.chunks = to as u32)
                />
                <Slider
                    label=t!(lang, controls.budget)
                    range=span(BUDGETS)
                    value=current.part(|it| f64::from(it.budget))
                    on_change=move |to| gates.change(|it| it.budget = to as u32)
                />
                <Switch
                    label=t!(lang, controls.filler)
                    is_on=current.part(|it| it.notes_filler)
                    on_change=move |to| gates.change(|it| it.notes_filler = to)
                />
            </div>
        </Fold>
    }
}
