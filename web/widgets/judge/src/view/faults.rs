//! The table of which faults each defence removes.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, DataTable, Note, Section};
use palimpsest_words::t;

use crate::state::JudgeState;
use crate::survey::{CHOICES, survey};

#[component]
pub fn Faults(state: JudgeState, lang: Language) -> impl IntoView {
    // It takes hundreds of writes, so it is left alone while the reader only asks.
    let inputs = state.current.part(|it| (it.pairs.clone(), it.judge, it.seed));
    let counts = Memo::new(move |_| {
        let (pairs, judge, seed) = inputs.get();
        (survey(&pairs, judge, seed, lang), pairs.len())
    });
    let chosen = state.current.part(|it| it.defences);
    let table = move || {
        let (counts, total) = counts.get();
        let cell = |found: usize| {
            let tone = if found == 0 { "is-current" } else { "is-fault" };
            view! { <Chip tone text=t!(lang, survey.found, found, total) /> }.into_any()
        };
        let row = |at: usize| {
            let class = if CHOICES[at] == chosen.get() { "chosen" } else { "" };
            let [replays, swaps] = counts[at].map(cell);
            (class, vec![t!(lang, survey.defences)[at].into_any(), replays, swaps])
        };
        let header = t!(lang, survey.header).map(String::from).into();
        let rows = (0..CHOICES.len()).map(row).collect();
        view! { <DataTable label=t!(lang, survey.title) header rows /> }
    };
    view! {
        <Section title=t!(lang, survey.title)>
            {table}
            <Note text=t!(lang, survey.method) />
            <Note text=t!(lang, survey.reported) />
        </Section>
    }
}
