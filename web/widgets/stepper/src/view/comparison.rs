//! The same script at every level, side by side.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Happening, Run};
use palimpsest_schedule_view::{Badge, Playing, words};
use palimpsest_text::Language;
use palimpsest_ui::{Chip, DataTable, Note};
use palimpsest_words::t;

use crate::comparison::fates;

type Row = (&'static str, Vec<AnyView>);

#[component]
pub fn Comparison(playing: Playing, lang: Language) -> impl IntoView {
    let table = move || {
        let runs = playing.rewound.read().at_every_level(lang);
        let steps = (0..runs[0].script().steps().len()).filter_map(|at| step(&runs, at, lang));
        let rows = steps.chain([verdicts(&runs, lang)]).collect();
        let levels = Isolation::ALL.map(|level| words::level_heading(level, lang));
        let header = [t!(lang, compare.step)].into_iter().chain(levels).map(String::from).collect();
        view! { <DataTable label=t!(lang, compare.table) header rows /> }
    };
    view! { <div class="stack tight compare">{table}<Note text=t!(lang, compare.hint) /></div> }
}

fn step(runs: &[Run; 4], at: usize, lang: Language) -> Option<Row> {
    let (step, fates) = (runs[0].script().steps()[at].clone(), fates(runs, at)?);
    let name = view! { <Badge session=step.session />" "<code>{step.text.clone()}</code> };
    let cell = |fate: &Vec<Happening>| {
        fate.iter().map(|it| chip(words::happening(it, lang))).collect_view().into_any()
    };
    let class = if fates.iter().all(|fate| *fate == fates[0]) { "" } else { "chosen" };
    Some((class, [name.into_any()].into_iter().chain(fates.iter().map(cell)).collect()))
}

fn verdicts(runs: &[Run; 4], lang: Language) -> Row {
    let name = view! { <strong>{t!(lang, compare.verdict)}</strong> }.into_any();
    let cells = runs.iter().map(|run| chip(words::summary(run, lang)).into_any());
    ("", [name].into_iter().chain(cells).collect())
}

fn chip((tone, text): (&'static str, String)) -> impl IntoView {
    view! { <Chip tone text /> }
}
