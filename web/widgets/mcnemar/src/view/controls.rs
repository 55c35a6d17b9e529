//! Choosing a reported comparison, or opening two runs.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{
    Alert, Current, EncodingPicker, FileButton, Note, Reset, Section, Select, UndoRedo,
};
use palimpsest_words::t;

use crate::reported::{Publisher, REPORTS};
use crate::runs::pair;
use crate::scenario::Comparison;
use crate::state::Pairs;

#[component]
pub fn Choice(current: Current<Comparison>, lang: Language) -> impl IntoView {
    let group = |name: &str, by: Publisher| {
        let reports = REPORTS.iter().filter(|report| report.by == by);
        (name.to_owned(), reports.map(|report| report.label.get(lang).clone()).collect())
    };
    let groups = vec![
        group(t!(lang, choice.paper), Publisher::Paper),
        group(t!(lang, choice.replication), Publisher::Replication),
    ];
    // The reader's own counts come first in the menu.
    let chosen = current.part(|it| it.preset_on_show().map_or(0, |at| at + 1));
    let on_choose = move |at: usize| match at.checked_sub(1) {
        Some(preset) => current.load_preset(preset),
        None => current.load(Comparison::default()),
    };
    view! {
        <div class="row choice" part="controls">
            <Select label=t!(lang, choice.label) options=vec![t!(lang, choice.own).into()] groups chosen on_choose />
            <div class="row push"><UndoRedo current /><Reset current /></div>
        </div>
    }
}

#[component]
pub fn OwnRuns(pairs: Pairs, lang: Language) -> impl IntoView {
    let faults = move || {
        let faults = pair(&pairs.runs.read()).err().filter(|faults| !faults.is_empty())?;
        let messages = faults.iter().map(|fault| fault.message(lang)).collect();
        Some(view! { <Alert messages /> })
    };
    view! {
        <Section title=t!(lang, runs.title)>
            <Note text=t!(lang, runs.hint) />
            <div class="row wide"><RunPicker pairs at=0 lang /><RunPicker pairs at=1 lang /></div>
            {faults}
        </Section>
    }
}

#[component]
fn RunPicker(pairs: Pairs, at: usize, lang: Language) -> impl IntoView {
    let file = pairs.files[at];
    let on_pick = move |picked| {
        file.open(picked);
        pairs.read_run(at);
    };
    let name = move || {
        let text = pairs.runs.read()[at].as_ref()?.as_ref().ok()?.file.clone();
        Some(view! { <Note text /> })
    };
    view! {
        <div class="row run">
            <FileButton label=t!(lang, runs.open)[at] on_pick />
            {name}
            <Show when=move || pairs.runs.read()[at].is_some()>
                <EncodingPicker file lang on_choose=move || pairs.read_run(at) />
            </Show>
        </div>
    }
}
