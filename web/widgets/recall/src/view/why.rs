//! Why that note is the answer, and the way to settle a doubt.

use leptos::prelude::*;
use palimpsest_model_view::embedder::EmbedderPanel;
use palimpsest_recall::Store;
use palimpsest_text::{Language, has_hangul};
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{Chip, Note, Section};
use palimpsest_words::t;

use crate::day::dated;
use crate::grounds::{Ground, grounds};
use crate::scenario::Ask;
use crate::search::Outcome;
use crate::state::Recall;

#[component]
pub fn Why(recall: Recall, lang: Language) -> impl IntoView {
    let list = move |store: &Store, _: &Ask, outcome: &Outcome| {
        let row = |Ground { quote, tone, role, why }| {
            Some(view! {
                <li class=tone>
                    <p class="row note"><Chip tone text=role />{dated(store.get(quote.id)?, lang)}</p>
                    <p class="text">{shorten(&quote.text, 240)}</p>
                    {(!why.is_empty()).then(|| view! { <Note text=why /> })}
                </li>
            })
        };
        let grounds = outcome.answer.iter().flat_map(|answer| grounds(answer, lang));
        let none = outcome.answer.is_none().then(|| view! { <Note text=t!(lang, why.none) /> });
        view! { <ol class="grounds">{grounds.filter_map(row).collect_view()}</ol>{none} }
    };
    // MiniLM knows no Korean.
    let meaning_may_help = Memo::new(move |_| {
        !recall.embedder.is_ready.get()
            && recall.with_search(|_, ask, Outcome { found, answer }| {
                let is_open = answer.as_ref().is_none_or(|answer| answer.doubt.is_some());
                is_open
                    && found.visible > 0
                    && !ask.query.trim().is_empty()
                    && !has_hangul(&ask.query)
            })
    });
    view! {
        <div class="why" data-figure="">
            <Section title=t!(lang, why.title)>{move || recall.with_search(list)}</Section>
            <Show when=move || meaning_may_help.get()>
                <div class="offer" part="controls">
                    <p>{t!(lang, why.offer)}</p>
                    <EmbedderPanel embedder=recall.embedder lang>""</EmbedderPanel>
                </div>
            </Show>
        </div>
    }
}
