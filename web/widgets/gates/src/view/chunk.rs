//! The chunk on show, and each reader's memory after it.

use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_agent::gates::{NeedleTask, Reader, Scan};
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Note, Section};
use palimpsest_words::t;

use super::Reserved;
use super::strip::{gate, name};
use crate::scenario::{Exit, GatesScenario};
use crate::state::Gates;

#[component]
pub fn ChunkOnShow(gates: Gates, lang: Language) -> impl IntoView {
    let task = gates.task;
    // Read to the end, they hold every memory that any setting of the exit gate can lead to.
    let unhurried =
        gates.current.part(|it| GatesScenario { exit: Exit::Off, chunk: None, ..it.clone() });
    let whole = Memo::new(move |_| unhurried.read().scans(&task.read()));
    let column = move |reader: Option<Reader>| {
        let section = move |scans: &[Scan; 2], at: usize| match reader {
            Some(reader) => {
                memory_after(&task.read(), &scans[reader as usize], at, lang).into_any()
            }
            None => {
                let text = lines(&task.read(), &scans[0].chunks[at], "text");
                view! { <Section title=t!(lang, chunk.title, number = at + 1)>{text}</Section> }
                    .into_any()
            }
        };
        let others = move || {
            let scans = whole.read();
            Vec::from_iter((0..scans[0].chunks.len()).map(|at| section(&scans, at)))
        };
        view! { <Reserved others>{move || section(&gates.scans.read(), gates.chunk_on_show())}</Reserved> }
    };
    let columns = [None, Some(Reader::Recurrent), Some(Reader::Gated)].map(column);
    view! { <div class="closely" part="details">{columns}</div> }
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
