//! The chunks in a row, and under each what both readers did with it.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_agent::Episode;
use palimpsest_agent::gates::{Gate, NeedleTask, Passed, Reader, Scan};
use palimpsest_model_view::words::verdict;
use palimpsest_text::Language;
use palimpsest_ui::Chip;
use palimpsest_words::t;

use super::Reserved;
use crate::scenario::{Exit, GatesScenario};
use crate::sentence::{source, spent};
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

/// Likewise for what a chunk holds. The meaning is to follow its number.
pub fn holding(
    task: &NeedleTask,
    at: usize,
    lang: Language,
) -> (&'static str, &'static str, &'static str) {
    match task.evidence.iter().position(|&chunk| chunk == at) {
        Some(0) if !task.episode.stale.is_empty() => {
            ("is-stale", "◇", t!(lang, strip.has_replaced))
        }
        Some(_) => ("is-current", "◆", t!(lang, strip.has_evidence)),
        None => ("is-neutral", "", ""),
    }
}

#[component]
pub fn Asked(gates: Gates) -> impl IntoView {
    move || {
        let Episode { question, answer, .. } = &gates.task.read().episode;
        view! { <p class="asked" part="question">{question.clone()}" "<strong>{answer.clone()}</strong></p> }
    }
}

/// A reader's answer and its grade, once it has given one.
pub fn answer(task: &NeedleTask, scan: &Scan, lang: Language) -> impl IntoView + use<> {
    scan.answer.as_ref().zip(scan.verdict(&task.episode)).map(|(reply, found)| {
        let (tone, word) = verdict(found, lang);
        view! { <span class="answer"><span>{reply.text.trim().to_owned()}</span>" "<Chip tone text=word /></span> }
    })
}

pub fn tokens(scan: &Scan, most: u64, lang: Language) -> impl IntoView + use<> {
    let tokens = spent(scan);
    view! {
        <p class="tokens">
            <span>{t!(lang, strip.tokens, tokens)}</span>
            <span class="meter"><i style:width=format!("{}%", tokens * 100 / most.max(1))></i></span>
        </p>
    }
}

pub fn summary(scan: &Scan, lang: Language) -> String {
    let (trail, budget) = (scan.trail(), scan.settings.budget);
    let writes = trail.iter().filter(|passed| passed.gate == Gate::Updated).count();
    t!(
        lang,
        strip.summary,
        read = trail.len(),
        writes,
        size = scan.memory().chars().count(),
        budget
    )
}

#[component]
pub fn Strip(gates: Gates, lang: Language) -> impl IntoView {
    let sources = move || {
        let told = |exit| source(&GatesScenario { exit, ..gates.current.read().clone() }, lang);
        Exit::ALL.map(|exit| view! { <p>{told(exit)}</p> })
    };
    let count = Memo::new(move |_| gates.task.read().episode.chats.len());
    let scroller = NodeRef::<Div>::new();
    // In a long text, the chunk on show may lie beyond the edge.
    Effect::new(move || {
        let (at, count) = (gates.chunk_on_show() as i32, count.get() as i32);
        let Some(strip) = scroller.get() else { return };
        let middle = strip.scroll_width() * (2 * at + 1) / (2 * count);
        if !(0..strip.client_width()).contains(&(middle - strip.scroll_left())) {
            strip.set_scroll_left(middle - strip.client_width() / 2);
        }
    });
    let chunks = move || {
        let task = gates.task.read();
        let chunk = |at| view! { <ChunkButton gates at holds=holding(&task, at, lang) lang /> };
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
        <figure class="stack tight" data-figure="" part="picture">
            <Asked gates />
            <div class="scroll" part="strip" node_ref=scroller>
                <div class="strip" style:--chunks=move || count.get().to_string()>
                    <div class="cells">{chunks}</div>
                    {lanes}
                </div>
            </div>
            <ul class="legend" part="legend">
                {key("◆", t!(lang, strip.evidence))}
                {key("◇", t!(lang, strip.replaced))}
                {[Gate::Updated, Gate::Kept].map(|it| key(gate(it, lang).1, gate(it, lang).2))}
                {key("⊣", t!(lang, strip.exit))}
                <li class="is-memory"><i></i>{t!(lang, strip.memory_size)}</li>
            </ul>
            <div class="note" part="credit">
                <Reserved others=sources><p class="source">{move || source(&gates.current.read(), lang)}</p></Reserved>
            </div>
        </figure>
    }
}

#[component]
fn ChunkButton(
    gates: Gates,
    at: usize,
    holds: (&'static str, &'static str, &'static str),
    lang: Language,
) -> impl IntoView {
    let (number, (tone, sign, meaning)) = (at + 1, holds);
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
    let summary = summary(scan, lang);
    view! {
        <section class="lane">
            <p class="heading"><strong>{name(scan.settings.reader)}</strong><span class="note">{summary.clone()}</span>{answer(task, scan, lang)}</p>
            <div class="cells" role="img" aria-label=summary>{Vec::from_iter((0..scan.chunks.len()).map(cell))}</div>
            {tokens(scan, most_tokens, lang)}
        </section>
    }
}
