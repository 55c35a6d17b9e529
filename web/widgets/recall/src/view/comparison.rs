//! How this memory and one that overwrites score, here and as reported.

use leptos::prelude::*;
use palimpsest_recall::Store;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Fold, Note, Section};
use palimpsest_words::t;

use crate::comparison::{Answers, answers, is_right, score};
use crate::scenario::{Check, RecallScenario};
use crate::state::Recall;

/// From Mem++'s README.
const REPORTED: [(&str, &str); 5] =
    [("Mem++", "57.6"), ("RAG", "55.0"), ("A-Mem", "44.5"), ("Zep", "41.0"), ("Mem0", "36.9")];

#[component]
pub fn Comparison(recall: Recall, lang: Language) -> impl IntoView {
    let Recall { current, notes, store, .. } = recall;
    // Neither is worked out for notes without checks, nor again for another question or date.
    let overwritten = Memo::new_with_compare(move |_| store.with(Store::overwritten), |_, _| true);
    let tuning = current.part(|it| it.ask.tuning);
    let answered = Memo::new(move |_| {
        let (notes, vectors) = (notes.read(), recall.check_vectors.read());
        let vectors = recall.embedder.is_ready.get().then_some(&*vectors);
        (!notes.checks.is_empty()).then(|| {
            store.with(|all| {
                answers([all, &overwritten.read()], &notes.checks, tuning.get(), vectors)
            })
        })
    });
    move || {
        let [keeping, overwriting] = answered.get()?;
        let scenario = current.read();
        let memories = [
            memory(current, &scenario, t!(lang, comparison.keeping), &keeping, lang),
            memory(current, &scenario, t!(lang, comparison.overwriting), &overwriting, lang),
        ];
        let toy = scenario
            .notes
            .origin
            .filter(|it| !it.has_other_checks)
            .map(|_| view! { <Note text=t!(lang, comparison.toy) /> });
        Some(view! {
            <div part="comparison">
                <Section title=t!(lang, comparison.title)>
                    {memories}
                    <p class="note">{t!(lang, comparison.about)}" "<span data-no-figure="">{t!(lang, comparison.hint)}</span></p>
                    {toy}
                </Section>
            </div>
        })
    }
}

fn memory(
    current: Current<RecallScenario>,
    RecallScenario { notes, ask, .. }: &RecallScenario,
    name: &'static str,
    answers: &Answers,
    lang: Language,
) -> impl IntoView + use<> {
    let cell = |(check, answer): (&Check, &Option<String>)| {
        let (tone, sign) =
            if is_right(check, answer) { ("is-current", "✓") } else { ("is-fault", "✗") };
        let (query, as_of) = (check.query.clone(), check.as_of);
        let is_asked = (&ask.query, ask.as_of) == (&query, as_of);
        let on_click =
            move |_| current.edit(|it| (it.ask.query, it.ask.as_of) = (query.clone(), as_of));
        view! {
            <button type="button" class=tone aria-pressed=is_asked.to_string() title=check.query.clone() on:click=on_click>
                <b>{format!("{sign} {}", answer.as_deref().unwrap_or("—"))}</b>{as_of.spelt(lang)}
            </button>
        }
    };
    let (right, total) = (score(&notes.checks, answers), notes.checks.len());
    view! {
        <div class="memory">
            <p>{name}<strong>{t!(lang, comparison.score, right, total)}</strong></p>
            <div class="answers">{notes.checks.iter().zip(answers).map(cell).collect_view()}</div>
        </div>
    }
}

#[component]
pub fn Reported(is_open: RwSignal<bool>, lang: Language) -> impl IntoView {
    let scores = move || {
        let scores = REPORTED.map(|(name, score)| format!("{name}\u{a0}{score}")).join(" · ");
        t!(lang, reported.scores, scores)
    };
    view! {
        <Fold summary=t!(lang, reported.fold) is_open>
            <div class="stack tight reported">
                <p>{scores()}</p>
                <Note text=t!(lang, reported.about) />
            </div>
        </Fold>
    }
}
