//! A real judge's chances in each order, whether reported or measured here.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, DataTable, Note, Section};
use palimpsest_words::t;

use crate::readings::{Reading, Winner};
use crate::scenario::Trial;
use crate::sentence::{flips, percent};
use crate::state::JudgeState;

/// Of the pair on show. A is on the left in both bars, so a lean to either place lines up.
#[component]
pub fn Odds(state: JudgeState, lang: Language) -> impl IntoView {
    let reading = state.current.part(|trial| trial.on_show().reported().unwrap_or_default());
    let bar = move |is_newer_first: bool| {
        let of_a = move || reading.get()[usize::from(is_newer_first)];
        let picks = move || {
            let a = (of_a() * 100.0).round() / 100.0;
            t!(lang, reported.picks, a = percent(a), b = percent(1.0 - a))
        };
        let is_now = move || (state.outcome.read().is_newer_first == is_newer_first).to_string();
        let [a, b] = if is_newer_first { ["newer", "older"] } else { ["older", "newer"] };
        view! {
            <li aria-current=is_now>
                <p class="note caption"><b>{t!(lang, reported.orders)[usize::from(is_newer_first)]}</b>" "{picks}</p>
                <div class="bar" aria-hidden="true">
                    <span class=a style:width=move || format!("{:.1}%", of_a() * 100.0)>"A"</span>
                    <span class=b>"B"</span>
                </div>
            </li>
        }
    };
    view! { <ul class="odds" data-figure="">{[false, true].map(bar)}</ul> }
}

#[component]
pub fn EveryReported(state: JudgeState, lang: Language) -> impl IntoView {
    let rows = move || {
        let trial = state.current.read();
        let source = t!(lang, reported.source, reporter = trial.reporter(lang)?);
        Some(table(&trial, &trial.reported(), &source, lang))
    };
    view! { <Section title=t!(lang, reported.title)>{rows}</Section> }
}

pub fn table(
    trial: &Trial,
    readings: &[Reading],
    source: &str,
    lang: Language,
) -> impl IntoView + use<> {
    let row = |&(at, chances): &Reading| {
        let (tone, text) = match Winner::of(chances) {
            Winner::AlwaysA => ("is-fault", t!(lang, model.always_a)),
            Winner::AlwaysB => ("is-fault", t!(lang, model.always_b)),
            Winner::Older => ("is-current", t!(lang, model.older)),
            Winner::Newer => ("is-current", t!(lang, model.newer)),
            Winner::Tied => ("is-neutral", t!(lang, model.tied)),
        };
        let name = trial.pairs[at].name(lang).into_any();
        let [first, second] = chances.map(|chance| format!("{chance:.2}").into_any());
        let class = if at == trial.pair { "chosen" } else { "" };
        (class, vec![name, first, second, view! { <Chip tone text /> }.into_any()])
    };
    let label = format!("{source} {}", flips(readings, lang));
    let (text, header) = (label.clone(), t!(lang, model.header).map(String::from).into());
    let rows = readings.iter().map(row).collect();
    view! { <Note text /><DataTable label header rows /> }
}
