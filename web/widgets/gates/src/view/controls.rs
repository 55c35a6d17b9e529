//! The task, and how it is read.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use palimpsest_agent::gates::{NeedleTask, Needles};
use palimpsest_text::Language;
use palimpsest_ui::{Button, Fold, Reset, Segmented, Select, Slider, Switch, UndoRedo};
use palimpsest_words::t;

use crate::placement::Placement;
use crate::scenario::{BUDGETS, Exit, GatesScenario};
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
                on_choose=move |at| gates.change(|it| it.reshape(|it| it.needles = Needles::ALL[at]))
            />
            <Segmented
                label=t!(lang, controls.evidence)
                options=Placement::ALL.map(Some).into_iter().zip(t!(lang, controls.placements))
                chosen=current.part(GatesScenario::placement)
                on_choose=move |to| gates.change(|it| it.place(to.unwrap_or(Placement::Random)))
            />
            <div part="main-control"><ExitGate gates lang /></div>
            <div class="row push">
                <Button label=t!(lang, controls.another_text) on_press=move || gates.change(|it| it.seed = it.seed.wrapping_add(1)) />
                <div class="row"><UndoRedo current /><Reset current /></div>
            </div>
        </div>
    }
}

#[component]
pub fn ExitGate(gates: Gates, lang: Language) -> impl IntoView {
    view! {
        <Segmented
            label=t!(lang, controls.exit_gate)
            options=Exit::ALL.into_iter().zip(t!(lang, controls.exits))
            chosen=gates.current.part(|it| it.exit)
            on_choose=move |exit| gates.change(|it| it.exit = exit)
        />
    }
}

/// A slider for each piece of evidence. Like the strip, they count from 1.
#[component]
fn EvidenceSliders(gates: Gates, lang: Language) -> impl IntoView {
    let (current, task) = (gates.current, gates.task);
    let pieces = current.part(|it| it.needles.pieces());
    let slider = move |piece: usize| {
        let label = move || match pieces.get() {
            1 => t!(lang, controls.only_piece).into(),
            _ => t!(lang, controls.piece, number = piece + 1),
        };
        let chunk = move || task.read().evidence.get(piece).map_or(0, |chunk| chunk + 1) as f64;
        view! {
            <Slider
                label=Signal::derive(label)
                range=Signal::derive(move || 1.0..=f64::from(current.read().chunks))
                value=Signal::derive(chunk)
                on_change=move |to| {
                    let lies = task.read_untracked().evidence.clone();
                    gates.change(|it| it.move_evidence(&lies, piece, to as usize - 1));
                }
            />
        }
    };
    view! { <For each=move || 0..pieces.get() key=|piece| *piece children=slider /> }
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
                    on_change=move |to| gates.change(|it| it.reshape(|it| it.chunks = to as u32))
                />
                <EvidenceSliders gates lang />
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
