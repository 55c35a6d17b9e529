//! The question, and the settings that are folded away.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use palimpsest_formats::Unicode;
use palimpsest_text::Language;
use palimpsest_ui::{
    BrowserUnicode, Button, Current, Fold, Note, Reset, Slider, TextField, UndoRedo,
};
use palimpsest_words::t;

use crate::day::Day;
use crate::scenario::{MOST_HITS, RecallScenario, Tuning};
use crate::state::Recall;

#[component]
pub fn Question(recall: Recall, lang: Language) -> impl IntoView {
    let current = recall.current;
    let on_typed =
        move |text: String| current.edit_as("query", |it| it.ask.query = BrowserUnicode.nfc(&text));
    let on_date = move |text: String| {
        if let Ok(day) = Day::parse(&text) {
            current.adjust(|it| it.ask.as_of = day);
        }
    };
    let suggestion = move |text: String| {
        let label = text.clone();
        view! { <Button label class="suggestion" on_press=move || current.edit(|it| it.ask.query = text.clone()) /> }
    };
    view! {
        <div class="stack tight" part="controls">
            <div class="row question">
                <TextField label=t!(lang, controls.question) kind="search" value=current.part(|it| it.ask.query.clone()) on_change=on_typed />
                <TextField label=t!(lang, controls.as_of) kind="date" value=current.part(|it| it.ask.as_of.iso()) on_change=on_date />
                <div class="row history"><UndoRedo current /><Reset current /></div>
            </div>
            <div class="row suggestions">
                {move || recall.notes.read().suggestions.iter().cloned().map(suggestion).collect_view()}
            </div>
        </div>
    }
}

#[component]
pub fn MoreControls(recall: Recall, lang: Language) -> impl IntoView {
    let current = recall.current;
    let known = current.part(|it| it.ask.tuning.known.map(Day::iso).unwrap_or_default());
    let on_known = move |text: String| {
        current.edit_as("known", |it| it.ask.tuning.known = Day::parse(&text).ok());
    };
    view! {
        <Fold summary=t!(lang, controls.more) is_open=recall.is_more_open>
            <div class="stack tight">
                <div class="row wide">
                    <TuningSlider current label=t!(lang, controls.hits) range=1..=MOST_HITS setting=|it| &mut it.k />
                    <TuningSlider current label=t!(lang, controls.recent) range=0..=MOST_HITS setting=|it| &mut it.recent />
                    <TextField label=t!(lang, controls.known) kind="date" value=known on_change=on_known />
                </div>
                <Note text=t!(lang, controls.about) />
            </div>
        </Fold>
    }
}

#[component]
pub fn TuningSlider(
    current: Current<RecallScenario>,
    label: &'static str,
    range: RangeInclusive<u8>,
    setting: impl Fn(&mut Tuning) -> &mut u8 + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let range = f64::from(*range.start())..=f64::from(*range.end());
    let value = current.part(move |it| f64::from(*setting(&mut { it.ask.tuning })));
    let on_change = move |to| current.edit_as(label, |it| *setting(&mut it.ask.tuning) = to as u8);
    view! { <Slider label range value on_change /> }
}
