//! The figure: how far each reader got along the text, and what that cost.

use leptos::prelude::*;
use palimpsest_agent::gates::{Gate, NeedleTask, Reader, Scan};
use palimpsest_text::Language;
use palimpsest_ui::FigureLayout;
use palimpsest_words::t;

use super::Outcome;
use super::controls::ExitGate;
use super::strip::{Asked, answer, gate, holding, name, summary, tokens};
use crate::sentence::spent;
use crate::state::Gates;

/// With more chunks than this, only every fifth has room for its number.
const MOST_NUMBERED: usize = 16;
/// In bytes. On a phone, a longer answer takes the place of the note on its reader.
const SHORT_ANSWER: usize = 6;

#[component]
pub fn GatesFigure(gates: Gates, lang: Language) -> impl IntoView {
    let Gates { current, task, scans, .. } = gates;
    let is_long = move || task.read().episode.chats.len() > MOST_NUMBERED;
    let lane = move |reader: Reader| {
        move || {
            let (task, scans) = (task.read(), scans.read());
            lane(&task, &scans[reader as usize], scans.iter().map(spent).max().unwrap_or(0), lang)
        }
    };
    let credit = move || match &current.read().replies {
        Some(replies) => t!(lang, source.model, model = replies.model),
        None => t!(lang, figure.simulated).into(),
    };
    view! {
        <FigureLayout sentence=move || view! { <Outcome gates lang /> } control=move || view! { <ExitGate gates lang /> }>
            <div class="race" data-figure="">
                <Asked gates />
                <div class="course" class:long=is_long part="strip">{move || text(&task.read(), lang)}{Reader::ALL.map(lane)}</div>
                {move || legend(&task.read(), &scans.read()[Reader::Gated as usize], lang)}
                <p class="note" part="credit">{credit}</p>
            </div>
        </FigureLayout>
    }
}

fn text(task: &NeedleTask, lang: Language) -> impl IntoView + use<> {
    let count = task.episode.chats.len();
    let cell = |at: usize| {
        let (tone, sign, _) = holding(task, at, lang);
        let number = (count <= MOST_NUMBERED || at % 5 == 4).then_some(at + 1);
        view! { <div class=format!("page {tone}")><small>{number}</small><b>{sign}</b></div> }
    };
    let told =
        |&at: &usize| t!(lang, strip.chunk, number = at + 1, meaning = holding(task, at, lang).2);
    let label = Vec::from_iter(task.evidence.iter().map(told)).join("; ");
    view! { <div class="cells" role="img" aria-label=label>{Vec::from_iter((0..count).map(cell))}</div> }
}

fn lane(task: &NeedleTask, scan: &Scan, most_tokens: u64, lang: Language) -> impl IntoView + use<> {
    let is_wordy = scan.answer.as_ref().is_some_and(|reply| reply.text.trim().len() > SHORT_ANSWER);
    let (trail, reader) = (scan.trail(), scan.settings.reader);
    let cell = |at: usize| {
        let (tone, sign, _) = trail.get(at).map_or(("skipped", "", ""), |it| gate(it.gate, lang));
        view! { <span class=format!("pass {tone}")>{sign}</span> }
    };
    view! {
        <section class="lane">
            <p class="heading" class:wordy=is_wordy>
                <strong>{name(reader)}</strong>
                <span class="note">{t!(lang, figure.readers)[reader as usize]}</span>
                {answer(task, scan, lang)}
            </p>
            <div class="cells" role="img" aria-label=summary(scan, lang)>{Vec::from_iter((0..scan.chunks.len()).map(cell))}</div>
            {tokens(scan, most_tokens, lang)}
        </section>
    }
}

fn legend(task: &NeedleTask, gated: &Scan, lang: Language) -> impl IntoView + use<> {
    let has_faults = gated.trail().iter().any(|passed| passed.gate == Gate::Unparsable);
    let keys = [
        Some(("is-current", "◆", t!(lang, strip.evidence))),
        (!task.episode.stale.is_empty()).then_some(("is-stale", "◇", t!(lang, figure.replaced))),
        Some(gate(Gate::Updated, lang)),
        Some(("is-neutral", "○", t!(lang, figure.kept))),
        has_faults.then(|| gate(Gate::Unparsable, lang)),
        Some(("skipped", "", t!(lang, figure.unread))),
    ];
    let key = |(tone, sign, meaning): (&str, &'static str, &'static str)| {
        view! { <li><span class=format!("pass {tone}")>{sign}</span>{meaning}</li> }
    };
    view! { <ul class="legend" part="legend">{keys.into_iter().flatten().map(key).collect_view()}</ul> }
}
