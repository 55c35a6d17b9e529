//! The chunks in a row, and under each what both readers did with it.

use leptos::prelude::*;
use palimpsest_agent::Episode;
use palimpsest_agent::gates::{Gate, NeedleTask, Passed, Reader, Scan};
use palimpsest_model_view::words::verdict;
use palimpsest_text::Language;
use palimpsest_ui::Chip;
use palimpsest_words::t;

use crate::sentence::spent;
use crate::state::Gates;

pub fn name(reader: Reader) -> &'static str {
    if reader == Reader::Gated { "GRU-Mem" } else { "MemAgent" }
}

/// A tone, a sign and its meaning.
pub fn gate(gate: Gate, lang: Language) -> (&'static str, &'static str, &'static str) {
    match gate {
        Gate::Updated => ("is-memory", "●", t!(lang, strip.rewritten)),
        Gate::Kept => ("is-neutral", "○", t!(lang, strip.discarded)),
        Gate::Unparsable => ("is-fault", "×", t!(lang, strip.unparsable)),
    }
}

#[component]
pub fn Strip(gates: Gates, lang: Language) -> impl IntoView {
    let asked = move || {
        let Episode { question, answer, .. } = &gates.task.read().episode;
        view! { <p class="asked">{question.clone()}" "<strong>{answer.clone()}</strong></p> }
    };
    let count = Memo::new(move |_| gates.task.read().episode.chats.len());
    let chunks = move || {
        let task = gates.task.read();
        let chunk = |at| {
            let is_replaced = !task.episode.stale.is_empty() && task.evidence.first() == Some(&at);
            view! { <ChunkButton gates at is_evidence=task.evidence.contains(&at) is_replaced lang /> }
        };
        (0..count.get()).map(chunk).collect_view()
    };
    let lanes = move || {
        let (task, scans) = (gates.task.read(), gates.scans.read());
        let most = scans.iter().map(spent).max().unwrap_or(0);
        Vec::from_iter(
            scans.iter().map(|scan| lane(&task, scan, gates.chunk_on_show(), most, lang)),
        )
    };
    let key =
        |sign: &'static str, meaning: &'static str| view! { <li><b>{sign}</b>" "{meaning}</li> };
    view! {
        <figure class="stack tight" data-figure="">
            {asked}
            <div class="scroll">
                <div class="strip" style:min-width=move || format!("{}px", count.get() * 26)>
                    <div class="cells">{chunks}</div>
                    {lanes}
                </div>
            </div>
            <ul class="legend">
                {key("◆", t!(lang, strip.evidence))}
                {key("◇", t!(lang, strip.replaced))}
                {[Gate::Updated, Gate::Kept].map(|it| key(gate(it, lang).1, gate(it, lang).2))}
                {key("⊣", t!(lang, strip.exit))}
                <li class="is-memory"><i></i>{t!(lang, strip.memory_size)}</li>
            </ul>
        </figure>
    }
}

#[component]
fn ChunkButton(
    gates: Gates,
    at: usize,
    is_evidence: bool,
    is_replaced: bool,
    lang: Language,
) -> impl IntoView {
    let number = at + 1;
    let (tone, sign, meaning) = match (is_evidence, is_replaced) {
        (true, true) => ("is-stale", "◇", t!(lang, strip.has_replaced)),
        (true, false) => ("is-current", "◆", t!(lang, strip.has_evidence)),
        (false, _) => ("is-neutral", "", ""),
    };
    view! {
        <button
            type="button"
            class=format!("chunk {tone}")
            aria-label=t!(lang, strip.chunk, number, meaning)
            aria-pressed=move || (gates.chunk_on_show() == at).to_string()
            on:click=move |_| gates.current.adjust(|it| it.chunk = Some(at))
        >
            <span>{number}</span>
            <span>{sign}</span>
        </button>
    }
}

fn lane(
    task: &NeedleTask,
    scan: &Scan,
    shown: usize,
    most_tokens: u64,
    lang: Language,
) -> impl IntoView + use<> {
    let (trail, budget) = (scan.trail(), scan.settings.budget);
    let cell = |at: usize| {
        let chosen = if at == shown { " chosen" } else { "" };
        let Some(&Passed { gate: decision, ends, memory }) = trail.get(at) else {
            return view! { <div class=format!("cell unread{chosen}")></div> }.into_any();
        };
        let (tone, sign, _) = gate(decision, lang);
        let exit = if ends && scan.settings.exit { "⊣" } else { "" };
        view! {
            <div class=format!("cell{chosen}")>
                <div class="well"><i style:height=format!("{}%", memory.chars().count() * 100 / budget)></i></div>
                <span class=format!("toned {tone}")>{sign}<b>{exit}</b></span>
            </div>
        }
        .into_any()
    };
    let (read, writes) =
        (trail.len(), trail.iter().filter(|passed| passed.gate == Gate::Updated).count());
    let (size, tokens) = (scan.memory().chars().count(), spent(scan));
    let summary = t!(lang, strip.summary, read, writes, size, budget);
    let answer = scan.answer.as_ref().zip(scan.verdict(&task.episode)).map(|(reply, found)| {
        let (tone, word) = verdict(found, lang);
        view! { <span class="answer">{reply.text.trim().to_owned()}" "<Chip tone text=word /></span> }
    });
    view! {
        <section class="lane">
            <p class="heading"><strong>{name(scan.settings.reader)}</strong><span class="note">{summary.clone()}</span>{answer}</p>
            <div class="cells" role="img" aria-label=summary>{Vec::from_iter((0..scan.chunks.len()).map(cell))}</div>
            <p class="tokens">
                <span>{t!(lang, strip.tokens, tokens)}</span>
                <span class="meter"><i style:width=format!("{}%", tokens * 100 / most_tokens.max(1))></i></span>
            </p>
        </section>
    }
}
