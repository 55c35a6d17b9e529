//! The three rankings.

use leptos::prelude::*;
use palimpsest_model_view::embedder::{EmbedderPanel, Progress};
use palimpsest_recall::{Scored, Store};
use palimpsest_text::{Language, has_hangul};
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{Note, px};
use palimpsest_words::t;

use super::controls::TuningSlider;
use crate::scenario::{Ask, MOST_WEIGHT};
use crate::search::Outcome;
use crate::state::Recall;

pub const CLASSES: [&str; 3] = ["lexical", "tag", "vector"];
pub const VECTOR: usize = 2;
const ROWS_SHOWN: usize = 4;
/// The height of a row.
const LINE: usize = 26;

#[component]
pub fn Rankings(recall: Recall, lang: Language) -> impl IntoView {
    let ranking = |which: usize| {
        let model = (which == VECTOR).then(|| {
            view! { <EmbedderPanel embedder=recall.embedder lang><Embedded recall lang /></EmbedderPanel> }
        });
        let is_unused = move || which == VECTOR && !recall.embedder.is_ready.get();
        view! {
            <section class=format!("list {}", CLASSES[which]) part=move || is_unused().then_some("controls") data-no-figure=is_unused>
                <h3><b>{t!(lang, lists.names)[which]}</b>{t!(lang, lists.measures)[which]}</h3>
                <div part="controls">
                    <TuningSlider
                        current=recall.current
                        label=t!(lang, lists.weights)[which]
                        range=0..=MOST_WEIGHT
                        setting=move |it| &mut it.weights[which]
                    />
                </div>
                <Ranked recall which lang />
                <div part="controls">{model}</div>
            </section>
        }
    };
    view! { <div class="lists" part="rankings" data-figure="">{[0, 1, 2].map(ranking)}</div> }
}

#[component]
fn Ranked(recall: Recall, which: usize, lang: Language) -> impl IntoView {
    let rows = move |store: &Store, ask: &Ask, outcome: &Outcome| {
        let list = outcome.found.lists.each()[which];
        let row = |(rank, &Scored { id, score }): (usize, &Scored)| {
            let text = shorten(&store.get(id)?.text, 120);
            Some(view! {
                <li class:chosen=outcome.is_answer(id) title=text.clone()>
                    <span class="rank">{rank + 1}</span>
                    <span class="text">{text.clone()}</span>
                    <span class="score">{format!("{score:.2}")}</span>
                </li>
            })
        };
        let remark = match list.len().saturating_sub(ROWS_SHOWN) {
            _ if list.is_empty() => Some(t!(lang, lists.empty).into()),
            0 => None,
            more => Some(t!(lang, lists.more, more)),
        };
        let is_behind = which == VECTOR && !recall.has_vector_of(&ask.query);
        let longest =
            recall.steps.read().iter().map(|step| step.found.lists.each()[which].len()).max();
        let lines = longest.unwrap_or_default().min(ROWS_SHOWN + 1);
        view! {
            <div class="rows" style:min-height=px(lines * LINE) class:off=ask.tuning.weights[which] == 0 aria-busy=is_behind.to_string()>
                <ol>{list.iter().take(ROWS_SHOWN).enumerate().filter_map(row).collect_view()}</ol>
                {remark.map(|text| view! { <Note text /> })}
            </div>
        }
    };
    move || (which != VECTOR || recall.embedder.is_ready.get()).then(|| recall.with_search(rows))
}

/// What the third list says about its model, once that is ready.
#[component]
fn Embedded(recall: Recall, lang: Language) -> impl IntoView {
    move || {
        let (done, total) = recall.store.with(|store| {
            let embedded = store.records().filter(|(_, record)| record.vector.is_some());
            (embedded.count(), store.records().count())
        });
        let is_korean = has_hangul(&recall.current.read().ask.query);
        let progress = (done < total)
            .then(|| view! { <Progress done total text=t!(lang, model.progress, done, total) /> });
        let advice = (done == total && is_korean)
            .then(|| view! { <Note text=t!(lang, model.english_only) /> });
        (progress, advice)
    }
}
