//! The chunks in a row, and under each what both readers did with it.

use leptos::prelude::*;
use palimpsest_agent::Episode;
use palimpsest_agent::gates::{Gate, NeedleTask, Passed, Reader, Scan};
use palimpsest_assistant::words::verdict;
use palimpsest_ui::{Lang, chip, live, tr};

use crate::state::Gates;

pub fn spent(scan: &Scan) -> u64 {
    let (read, written) = scan.tokens();
    read + written
}

pub fn name(reader: Reader) -> &'static str {
    if reader == Reader::Gated { "GRU-Mem" } else { "MemAgent" }
}

/// A tone, a sign and its meaning.
pub fn gate(gate: Gate, lang: Lang) -> (&'static str, &'static str, &'static str) {
    match gate {
        Gate::Updated => ("is-memory", "●", lang.pick("memory rewritten", "기억을 고쳐 씀")),
        Gate::Kept => ("is-neutral", "○", lang.pick("draft discarded", "초안을 버림")),
        Gate::Unparsable => {
            ("is-fault", "×", lang.pick("unparsable, memory kept", "형식 오류, 기억 유지"))
        }
    }
}

pub fn view(gates: Gates, lang: Lang) -> AnyView {
    let asked = move || {
        let Episode { question, answer, .. } = &gates.task.read().episode;
        view! { <p class="asked">{question.clone()}" "<strong>{answer.clone()}</strong></p> }
    };
    let count = Memo::new(move |_| gates.task.read().episode.chats.len());
    let lanes = move || {
        let (task, scans) = (gates.task.read(), gates.scans.read());
        let most = scans.iter().map(spent).max().unwrap_or(0);
        Vec::from_iter(scans.iter().map(|scan| lane(&task, scan, gates.chunk_at(), most, lang)))
    };
    let key =
        |sign: &'static str, meaning: &'static str| view! { <li><b>{sign}</b>" "{meaning}</li> };
    view! {
        <figure class="stack tight" data-figure="">
            {live(asked)}
            <div class="scroll">
                <div class="strip" style:min-width=move || format!("{}px", count.get() * 26)>
                    <div class="cells">{live(move || Vec::from_iter((0..count.get()).map(|at| chunk(gates, at, lang))))}</div>
                    {live(lanes)}
                </div>
            </div>
            <ul class="legend">
                {key("◆", lang.pick("evidence", "근거"))}
                {key("◇", lang.pick("evidence, later replaced", "나중에 바뀌는 근거"))}
                {[Gate::Updated, Gate::Kept].map(|it| key(gate(it, lang).1, gate(it, lang).2))}
                {key("⊣", lang.pick("exit", "종료"))}
                <li class="is-memory"><i></i>{lang.pick("size of the memory", "기억의 크기")}</li>
            </ul>
        </figure>
    }
    .into_any()
}

fn chunk(gates: Gates, at: usize, lang: Lang) -> AnyView {
    let (task, number) = (gates.task.read(), at + 1);
    let is_replaced = !task.episode.stale.is_empty() && task.evidence.first() == Some(&at);
    let (tone, sign, meaning) = match (task.evidence.contains(&at), is_replaced) {
        (true, true) => {
            ("is-stale", "◇", lang.pick(", evidence, later replaced", ", 나중에 바뀌는 근거"))
        }
        (true, false) => ("is-current", "◆", lang.pick(", evidence", ", 근거")),
        (false, _) => ("is-neutral", "", ""),
    };
    view! {
        <button
            type="button"
            class=format!("chunk {tone}")
            aria-label=tr!(lang, "Chunk {number}{meaning}", "{number}번 청크{meaning}")
            aria-pressed=move || (gates.chunk_at() == at).to_string()
            on:click=move |_| gates.wanted.set(Some(at))
        >
            <span>{number}</span>
            <span>{sign}</span>
        </button>
    }
    .into_any()
}

fn lane(task: &NeedleTask, scan: &Scan, shown: usize, most_tokens: u64, lang: Lang) -> AnyView {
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
    let summary = tr!(
        lang,
        "Read {read}, rewrote {writes}; memory {size} of {budget} characters",
        "{read}개 읽고 {writes}번 고쳐 씀, 기억 {budget}자 중 {size}자"
    );
    let answer = scan.answer.as_ref().zip(scan.verdict(&task.episode)).map(|(reply, found)| {
        let (tone, word) = verdict(found, lang);
        view! { <span class="answer">{reply.text.trim().to_owned()}" "{chip(tone, word)}</span> }
    });
    view! {
        <section class="lane">
            <p class="heading"><strong>{name(scan.settings.reader)}</strong><span class="note">{summary.clone()}</span>{answer}</p>
            <div class="cells" role="img" aria-label=summary>{Vec::from_iter((0..scan.chunks.len()).map(cell))}</div>
            <p class="tokens">
                <span>{tr!(lang, "{tokens} tokens", "토큰 {tokens}개")}</span>
                <span class="meter"><i style:width=format!("{}%", tokens * 100 / most_tokens.max(1))></i></span>
            </p>
        </section>
    }
    .into_any()
}
