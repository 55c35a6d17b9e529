//! The chunk on show, and each reader's memory after it.

use leptos::prelude::*;
use palimpsest_agent::gates::{NeedleTask, Reader, Scan};
use palimpsest_ui::{Lang, chip, live, note, section, tr};

use crate::state::Gates;
use crate::strip::{gate, name};

pub fn view(gates: Gates, lang: Lang) -> AnyView {
    let parts = move || {
        let (task, scans, at) = (gates.task.read(), gates.scans.read(), gates.chunk_at());
        let number = at + 1;
        let text = section(
            &tr!(lang, "Chunk {number}", "{number}번 청크"),
            vec![lines(&task, &scans[0].chunks[at], "text")],
        );
        vec![text, after(&task, &scans[0], at, lang), after(&task, &scans[1], at, lang)]
    };
    view! { <div class="closely" data-part="details">{live(parts)}</div> }.into_any()
}

fn after(task: &NeedleTask, scan: &Scan, at: usize, lang: Lang) -> AnyView {
    let reader = name(scan.settings.reader);
    let body = match scan.trail().get(at) {
        Some(passed) => {
            let (tone, _, meaning) = gate(passed.gate, lang);
            let reply = &scan.turns[at];
            let (read, written) = (reply.prompt_tokens, reply.generated_tokens);
            let cost = tr!(
                lang,
                " {read} tokens in, {written} out",
                " 읽은 토큰 {read}, 쓴 토큰 {written}"
            );
            let tagged = (scan.settings.reader == Reader::Gated)
                .then(|| view! { <code>{reply.text.clone()}</code> });
            vec![
                lines(task, passed.memory, "memory"),
                view! { <p class="note">{chip(tone, meaning)}{cost}</p>{tagged} }.into_any(),
            ]
        }
        None if scan.unread().is_some() => {
            vec![note(lang.pick("It has not got this far yet.", "아직 여기까지 읽지 않았습니다."))]
        }
        None => vec![note(lang.pick(
            "It never read this chunk: it had already ended.",
            "이미 끝낸 뒤라 이 청크는 읽지 않았습니다.",
        ))],
    };
    section(&tr!(lang, "{reader}’s memory after it", "읽은 뒤 {reader}의 기억"), body)
}

fn lines(task: &NeedleTask, text: &str, class: &'static str) -> AnyView {
    let line = |line: &str| {
        let is_stale = task.episode.stale.iter().any(|old| line.contains(old));
        let tone = match task.is_evidence(line) {
            true if is_stale => "needle is-stale",
            true => "needle is-current",
            false => "",
        };
        view! { <p><span class=tone>{line.to_owned()}</span></p> }
    };
    view! { <div class=class>{text.lines().map(line).collect_view()}</div> }.into_any()
}
