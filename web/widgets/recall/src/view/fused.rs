//! What the three rankings make together.

use leptos::prelude::*;
use palimpsest_recall::{Hit, Record, Store};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{Chip, Note, Section};
use palimpsest_words::t;

use super::rankings::CLASSES;
use super::room::{Blank, Room};
use crate::day::dated;
use crate::scenario::Ask;
use crate::search::Outcome;
use crate::state::Recall;

const QUOTED: usize = 400;

#[component]
pub fn Fused(recall: Recall, lang: Language) -> impl IntoView {
    let list = move |store: &Store, ask: &Ask, outcome: &Outcome| {
        let found = &outcome.found;
        let (best, weights) = (found.hits.first().map_or(1.0, |hit| hit.score), ask.tuning.weights);
        let row = |&hit: &Hit| {
            let (record, is_answer) = (store.get(hit.id)?, outcome.is_answer(hit.id));
            let chip = |tone: &'static str, text: &'static str| view! { <Chip tone text /> };
            Some(view! {
                <li class:chosen=is_answer>
                    <p class="text">{shorten(&record.text, QUOTED)}</p>
                    <p class="row note byline">
                        <span>{byline(record, lang)}</span>
                        {is_answer.then(|| chip("is-current", t!(lang, fused.answer)))}
                        {hit.recent.then(|| chip("is-neutral", t!(lang, fused.recent)))}
                    </p>
                    <Shares hit weights best lang />
                    <span class="score">{format!("{:.4}", hit.score)}</span>
                </li>
            })
        };
        let rows = found.hits.iter().filter_map(row).collect_view();
        let none = found.hits.is_empty().then(|| view! { <Note text=t!(lang, fused.empty) /> });
        view! { <ol class="fused">{rows}</ol>{none} }
    };
    let steps = move || {
        recall.store.with(|store| {
            let blank = |hit: &Hit| {
                let text = shorten(&store.get(hit.id)?.text, QUOTED);
                Some(Blank { class: "for-hit", text, note: String::new() })
            };
            let steps = recall.steps.read();
            steps.iter().map(|step| step.found.hits.iter().filter_map(blank).collect()).collect()
        })
    };
    view! {
        <Section title=t!(lang, fused.title)>
            <Note text=t!(lang, fused.about) />
            <Room steps>{move || recall.with_search(list)}</Room>
        </Section>
    }
}

/// A bar for each list that gave the hit something, to the scale of the `best` score.
#[component]
fn Shares(hit: Hit, weights: [u8; 3], best: f64, lang: Language) -> impl IntoView {
    let share = |which: usize| {
        let rank = hit.ranks.each()[which].filter(|_| weights[which] > 0)?;
        let width = format!("{:.1}%", 100.0 * hit.shares.each()[which] / best);
        let (name, sum) =
            (t!(lang, lists.names)[which], format!("{}/{}", weights[which], 60 + rank));
        Some(view! {
            <span class=CLASSES[which] style:width=width title=format!("{name} {sum}")>
                <span class="name">{format!("{name} ")}</span>{sum.clone()}
            </span>
        })
    };
    view! { <div class="shares">{(0..3).filter_map(share).collect_view()}</div> }
}

fn byline(record: &Record, lang: Language) -> String {
    let mut parts = vec![dated(record, lang)];
    parts.extend(record.author.iter().map(|author| shorten(author, 24)));
    parts.extend(record.tags.iter().take(3).map(|tag| format!("#{}", shorten(tag, 24))));
    parts.join(" · ")
}
