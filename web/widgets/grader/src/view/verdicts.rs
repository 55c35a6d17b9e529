//! A card for each grader.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, width_of};
use palimpsest_words::t;

use crate::cards::{Card, cards};
use crate::case::Rulings;

/// The mean width of a chip's letters, in pixels.
const LETTER: f64 = 6.2;

#[component]
pub fn Verdicts(
    rulings: Memo<Option<Rulings>>,
    /// Whether what each grader saw must fit on one line.
    #[prop(optional)]
    is_brief: bool,
    lang: Language,
) -> impl IntoView {
    let node = NodeRef::new();
    let width = width_of(node);
    let card = move |card: Card| {
        // As in the style sheet, the cards stand side by side from 520 px.
        let room = if width.get() < 520.0 { width.get() } else { width.get() / 2.0 } - 28.0;
        let card = if is_brief { card.abridged((room / LETTER) as usize, lang) } else { card };
        view! { <GraderCard card is_brief lang /> }
    };
    view! {
        <div class="cards" part="verdicts" data-figure="" node_ref=node>
            {move || cards(rulings.read().as_ref(), lang).map(card)}
        </div>
    }
}

#[component]
fn GraderCard(card: Card, is_brief: bool, lang: Language) -> impl IntoView {
    let seen = card.seen.into_iter().map(|(tone, text)| view! { <Chip tone text /> });
    view! {
        <section class=format!("card {}", card.tone)>
            <h3>{card.title}" "<small>{card.method}</small></h3>
            <p class="verdict toned">{card.verdict}</p>
            <p class="why" part="details">{card.why}</p>
            <div class="row seen" part="details" role="group" aria-label=t!(lang, cards.seen) tabindex=(!is_brief).then_some("0")>
                {seen.collect_view()}
            </div>
        </section>
    }
}
