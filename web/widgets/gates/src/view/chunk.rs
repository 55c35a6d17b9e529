//! The chunk on show, and each reader's memory after it.

use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_agent::gates::{NeedleTask, Reader, Scan};
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Note, Section};
use palimpsest_words::t;

use super::strip::{gate, name};
use crate::state::Gates;

#[component]
pub fn ChunkOnShow(gates: Gates, lang: Language) -> impl IntoView {
    let parts = move || {
        let (task, scans, at) = (gates.task.read(), gates.scans.read(), gates.chunk_on_show());
        let text = lines(&task, &scans[0].chunks[at], "text");
        view! {
            <Section title=t!(lang, chunk.title, number = at + 1)>{text}</Section>
            {scans.each_ref().map(|scan| memory_after(&task, scan, at, lang))}
        }
    };
    view! { <div class="closely" part="details">{parts}</div> }
}

fn memory_after(
    task: &NeedleTask,
    scan: &Scan,
    at: usize,
    lang: Language,
) -> impl IntoView + use<> {
    let body = match scan.trail().get(at) {
        Some(passed) => {
            let ((tone, _, text), reply) = (gate(passed.gate, lang), &scan.turns[at]);
            let cost =
                t!(lang, chunk.cost, read = reply.prompt_tokens, written = reply.generated_tokens);
            let tagged = (scan.settings.reader == Reader::Gated)
                .then(|| view! { <code>{reply.text.clone()}</code> });
            let memory = lines(task, passed.memory, "memory");
            Either::Left(view! { {memory}<p class="note"><Chip tone text />{cost}</p>{tagged} })
        }
        None => {
            let text = if scan.unread().is_some() {
                t!(lang, chunk.not_yet)
            } else {
                t!(lang, chunk.never_read)
            };
            Either::Right(view! { <Note text /> })
        }
    };
    let title = t!(lang, chunk.memory_after, reader = name(scan.settings.reader));
    view! { <Section title>{body}</Section> }
}

fn lines(task: &NeedleTask, text: &str, class: &'static str) -> impl IntoView + use<> {
    let line = |line: &str| {
        let is_stale = task.episode.stale.iter().any(|old| line.contains(old));
        let tone = match task.is_evidence(line) {
            true if is_stale => "needle is-stale",
            true => "needle is-current",
            false => "",
        };
        view! { <p><span class=tone>{line.to_owned()}</span></p> }
    };
    view! { <div class=class>{text.lines().map(line).collect_view()}</div> }
}
