//! Why that note is the answer, and the way to settle a doubt.

use leptos::prelude::*;
use palimpsest_model_view::embedder::EmbedderPanel;
use palimpsest_recall::Store;
use palimpsest_text::{Language, has_hangul};
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{Chip, Note, Section};
use palimpsest_words::t;

use super::rankings::VECTOR;
use super::room::{Blank, Room};
use crate::day::dated;
use crate::grounds::{Ground, grounds};
use crate::scenario::Ask;
use crate::search::Outcome;
use crate::state::Recall;

const QUOTED: usize = 240;

#[component]
pub fn Why(recall: Recall, lang: Language) -> impl IntoView {
    let list = move |store: &Store, _: &Ask, outcome: &Outcome| {
        let row = |Ground { quote, tone, role, why }| {
            Some(view! {
                <li class=tone>
                    <p class="row note"><Chip tone text=role />{dated(store.get(quote.id)?, lang)}</p>
                    <p class="text">{shorten(&quote.text, QUOTED)}</p>
                    {(!why.is_empty()).then(|| view! { <Note text=why /> })}
                </li>
            })
        };
        let grounds = outcome.answer.iter().flat_map(|answer| grounds(answer, lang));
        let none = outcome.answer.is_none().then(|| view! { <Note text=t!(lang, why.none) /> });
        view! { <ol class="grounds">{grounds.filter_map(row).collect_view()}</ol>{none} }
    };
    let meaning_counts = recall.current.part(|it| it.ask.tuning.weights[VECTOR] > 0);
    // MiniLM knows no Korean.
    let meaning_may_help = move |query: &str, Outcome { found, answer }: &Outcome| {
        !recall.embedder.is_ready.get()
            && meaning_counts.get()
            && answer.as_ref().is_none_or(|answer| answer.doubt.is_some())
            && found.visible > 0
            && !query.trim().is_empty()
            && !has_hangul(query)
    };
    let is_offered =
        Memo::new(move |_| recall.with_search(|_, ask, now| meaning_may_help(&ask.query, now)));
    let offer = move || {
        view! {
            <div class="offer" part="controls">
                <p>{t!(lang, why.offer)}</p>
                <EmbedderPanel embedder=recall.embedder lang>""</EmbedderPanel>
            </div>
        }
    };
    let query = recall.current.part(|it| it.ask.query.clone());
    let steps = move || {
        let blanks = |step: &Outcome| {
            let grounds = step.answer.iter().flat_map(|answer| grounds(answer, lang));
            let cards = grounds.map(|it| Blank {
                class: "for-ground",
                text: shorten(&it.quote.text, QUOTED),
                note: it.why,
            });
            let offer = Blank { class: "for-offer", text: String::new(), note: String::new() };
            cards.chain(meaning_may_help(&query.read(), step).then_some(offer)).collect()
        };
        recall.steps.read().iter().map(blanks).collect()
    };
    view! {
        <div class="why" part="picture grounds" data-figure="">
            <Section title=t!(lang, why.title)>
                <Room steps>
                    {move || recall.with_search(list)}
                    {move || is_offered.get().then(|| untrack(offer).into_any())}
                </Room>
            </Section>
        </div>
    }
}
