//! Choosing a comparison, its names and its test, or opening two runs.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{
    Alert, Current, EncodingPicker, FileButton, Note, Section, Segmented, Select, Slider, TextField,
};
use palimpsest_words::t;

use crate::reported::{Publisher, REPORTS};
use crate::runs::pair;
use crate::scenario::{Comparison, Test};
use crate::state::Pairs;

#[component]
pub fn Examples(pairs: Pairs, lang: Language) -> impl IntoView {
    let group = |name: &str, by: Publisher| {
        let reports = REPORTS.iter().filter(|report| report.by == by);
        (name.to_owned(), reports.map(|report| report.label.get(lang).clone()).collect())
    };
    let groups = vec![
        group(t!(lang, choice.paper), Publisher::Paper),
        group(t!(lang, choice.replication), Publisher::Replication),
    ];
    // The reader's own counts come first in the menu.
    let chosen = pairs.current.part(|it| it.preset_on_show().map_or(0, |at| at + 1));
    let on_choose = move |at: usize| pairs.choose(at.checked_sub(1));
    view! { <Select label=t!(lang, choice.label) options=vec![t!(lang, choice.own).into()] groups chosen on_choose /> }
}

#[component]
pub fn Settings(current: Current<Comparison>, lang: Language) -> impl IntoView {
    let name = |at: usize| {
        let value = current.part(move |it| it.typed_name(at, lang).to_owned());
        let on_change = move |name| current.edit_as("name", |it| it.rename(at, name));
        view! { <TextField label=t!(lang, choice.names)[at] value on_change /> }
    };
    view! {
        <div class="names">{[0, 1].map(name)}</div>
        <Segmented
            label=t!(lang, choice.test)
            options=[Test::Exact, Test::Corrected].into_iter().zip(t!(lang, choice.tests))
            chosen=current.part(|it| it.test)
            on_choose=move |test| current.edit(|it| it.test = test)
        />
    }
}

/// Moves disagreements from one side to the other.
#[component]
pub fn Split(current: Current<Comparison>, lang: Language) -> impl IntoView {
    let counts = current.part(|it| it.counts().unwrap_or_default().map(f64::from));
    view! {
        <Slider
            label=current.part(move |it| t!(lang, choice.split, first = shorten(it.names(lang)[0], 16)))
            range=Signal::derive(move || 0.0..=counts.get()[1] + counts.get()[2])
            value=Signal::derive(move || counts.get()[1])
            on_change=move |to| current.edit_as("split", |it| it.share_out(to))
        />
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
