//! The same questions, put to this memory and to one that overwrites.

use leptos::prelude::*;
use palimpsest_recall::Store;
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{data_table, fold, live, note, section, tr};

use crate::state::{Check, Notes, Recall};

/// From Mem++'s README.
const REPORTED: [(&str, &str); 5] =
    [("Mem++", "57.6"), ("RAG", "55.0"), ("A-Mem", "44.5"), ("Zep", "41.0"), ("Mem0", "36.9")];

pub fn view(recall: Recall, lang: Language) -> AnyView {
    // Worked out only when it is read, and then only after the notes have changed.
    let overwritten =
        Memo::new_with_compare(move |_| recall.notes.read().store.overwritten(), |_, _| true);
    live(move || scores(recall, overwritten, lang))
}

fn scores(recall: Recall, overwritten: Memo<Store>, lang: Language) -> Option<AnyView> {
    let (notes, ask) = (recall.notes.read(), recall.ask.read());
    let (total, has_vectors) = (notes.checks.len(), recall.embedder.is_ready.get());
    if total == 0 {
        return None;
    }
    let answers = |store: &Store, has_dates: bool| {
        let answer = |check: &Check| {
            let mut query = ask.query(
                &check.query,
                check.as_of,
                check.vector.as_deref().filter(|_| has_vectors),
            );
            query.as_of = query.as_of.filter(|_| has_dates);
            let found = store.search(&query).ok();
            let record = found.and_then(|found| store.get(store.newest_close_match(&found)?));
            record.map(|record| value_in(&record.text, check, &notes))
        };
        Vec::from_iter(notes.checks.iter().map(answer))
    };
    let memories = [
        (lang.pick("Keeping everything", "전부 남기는 기억"), answers(&notes.store, true)),
        (lang.pick("Overwriting", "덮어쓰는 기억"), answers(&overwritten.read(), false)),
    ];
    let memory = |(name, answers): (&'static str, Vec<Option<String>>)| {
        let is_right = |at: usize| answers[at].as_ref() == Some(&notes.checks[at].answer);
        let right = (0..total).filter(|&at| is_right(at)).count();
        let cell = |at: usize| {
            let (class, sign) =
                if is_right(at) { ("is-current", "✓") } else { ("is-fault", "✗") };
            let Check { query, as_of, .. } = &notes.checks[at];
            let on_click = move |_| {
                let Some(Check { query, as_of, .. }) =
                    recall.notes.read_untracked().checks.get(at).cloned()
                else {
                    return;
                };
                recall.ask.update(|ask| (ask.query, ask.as_of) = (query, as_of));
            };
            let said = format!("{sign} {}", answers[at].as_deref().unwrap_or("—"));
            let is_shown = (&ask.query, ask.as_of) == (query, *as_of);
            view! {
                <button type="button" class=class aria-pressed=is_shown.to_string() title=query.clone() on:click=on_click>
                    <b>{said}</b>{as_of.spelt(lang)}
                </button>
            }
        };
        view! {
            <div class="memory">
                <p>{name}<strong>{tr!(lang, "{right} of {total}", "{total}개 중 {right}개")}</strong></p>
                <div class="answers">{(0..total).map(cell).collect_view()}</div>
            </div>
        }
        .into_any()
    };
    let mut parts = Vec::from(memories.map(memory));
    parts.push(note(lang.pick(
        "Overwriting keeps only the newest note on each topic. Press an answer to ask its question.",
        "덮어쓰는 기억에는 주제마다 가장 새 메모만 남습니다. 답을 누르면 그 질문을 던집니다.",
    )));
    parts.extend(recall.preset.get().map(|_| {
        note(lang.pick(
            "The scores are computed here, but this is a toy, built to give this result: two questions in three are about the past.",
            "점수는 여기서 계산하지만, 이런 결과가 나오도록 만든 장난감 예제입니다. 질문 셋 중 둘이 과거를 묻습니다.",
        ))
    }));
    Some(section(lang.pick("Against a memory that overwrites", "덮어쓰는 기억과 비교"), parts))
}

/// The right answer if the note has it, or else that of another date, or else how the note begins.
fn value_in(text: &str, check: &Check, notes: &Notes) -> String {
    let mut values = [check].into_iter().chain(&notes.checks).map(|check| &check.answer);
    values.find(|value| text.contains(*value)).cloned().unwrap_or_else(|| shorten(text, 24))
}

pub fn reported(lang: Language) -> AnyView {
    fold(
        lang.pick("Reported on a real benchmark", "실제 벤치마크에서 보고된 점수"),
        RwSignal::new(false),
        move || {
            let header = lang.pick(
                ["System", "OrgMemBench, as reported"],
                ["시스템", "OrgMemBench (보고된 값)"],
            );
            let rows = REPORTED.map(|(name, score)| ("", vec![name.into_any(), score.into_any()]));
            let about = lang.pick(
            "Reported in Mem++’s README, with gpt-4.1-mini, and not reproduced here. The paper’s lead of 8.0 to 13.1 points leaves plain RAG out.",
            "Mem++의 README가 gpt-4.1-mini로 보고한 값이며, 여기서 재현한 것이 아닙니다. 논문이 말하는 8.0~13.1점 차이는 일반 RAG를 뺀 비교입니다.",
        );
            let table = data_table(header[1], header.map(String::from).into(), rows.into());
            view! { <div class="stack tight reported">{table}{note(about)}</div> }.into_any()
        },
    )
}
