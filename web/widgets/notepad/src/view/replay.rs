//! Each fact through each conversation: when it changed, and what the pad held of it.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_agent::{Game, Holding, Review};
use palimpsest_model_view::pad::SealedPad;
use palimpsest_model_view::transcript::Transcript;
use palimpsest_model_view::words::{self, HoldingLegend};
use palimpsest_text::Language;
use palimpsest_ui::{Button, Chip, Note};
use palimpsest_words::t;

use crate::scenario::{Moment, turning_point};
use crate::sentence;
use crate::state::Notepad;

#[component]
pub fn Replay(notepad: Notepad, game: Game, lang: Language) -> impl IntoView {
    let reviews = game.review();
    let opening = turning_point(&reviews);
    let moment = notepad.current.part(move |it| it.moment.unwrap_or(opening));
    let marked = Memo::new(move |_| notepad.game.read().review());
    let fact = |(question, review)| view! { <Fact notepad question review marked moment lang /> };
    let facts = reviews.iter().cloned().enumerate().map(fact).collect_view();
    let scene = move || {
        let (question, at) = moment.try_get()?;
        let conversation = game.story().conversations.get(at)?;
        let mention = reviews.get(question)?.history.iter().find(|(place, _)| *place == at);
        Some(view! {
            <h3>{t!(lang, replay.conversation, number = at + 1)}" · "{conversation.when.clone()}</h3>
            <Transcript turns=conversation.turns.clone() quote=mention.map(|(_, it)| it.quote.clone()) lang />
            <SealedPad label=t!(lang, replay.pad_after) text=game.pads()[at].text().to_owned() lang />
        })
    };
    let top = NodeRef::<Div>::new();
    if notepad.take_focus() {
        top.on_load(|top| drop(top.focus()));
    }
    view! {
        <div class="split replay" data-figure="">
            <div class="stack" tabindex="-1" node_ref=top>
                {facts}
                <div class="stack tight"><HoldingLegend lang /><Note text=t!(lang, replay.caveat) /></div>
            </div>
            <div class="stack tight scene" aria-live="polite">{scene}</div>
        </div>
    }
}

#[component]
fn Fact(
    notepad: Notepad,
    question: usize,
    review: Review,
    /// Every review, with the player's own marks.
    marked: Memo<Vec<Review>>,
    moment: Memo<Moment>,
    lang: Language,
) -> impl IntoView {
    let cell = |(at, &holding): (usize, &Holding)| {
        let ((tone, sign, meaning), number) = (words::holding(holding, lang), at + 1);
        view! {
            <button
                type="button"
                class=tone
                aria-label=t!(lang, replay.cell, number, meaning)
                aria-pressed=move || (moment.try_get() == Some((question, at))).to_string()
                on:click=move |_| notepad.current.adjust(|it| it.moment = Some((question, at)))
            >
                <small>{number}</small>{sign}
            </button>
        }
    };
    let ends = review.history.iter().skip(1).map(|(at, _)| *at).chain([review.holdings.len()]);
    let values = review.history.iter().zip(ends).map(|((start, mention), end)| {
        let span = format!("1 / {} / 2 / {}", start + 1, end + 1);
        view! { <span class="value" style:grid-area=span title=mention.value.clone()>{mention.value.clone()}</span> }
    });
    let now = move || marked.try_get()?.get(question).cloned();
    let chip = move || {
        now().map(|it| sentence::mark(&it, lang)).map(|(tone, text)| view! { <Chip tone text /> })
    };
    let label =
        Signal::derive(move || now().map_or("", |it| sentence::overrule(&it, lang)).to_owned());
    let overrule = (!review.answer.trim().is_empty()).then(|| {
        view! { <Button label class="quiet" on_press=move || notepad.current.edit(|it| it.overrule(question)) /> }
    });
    view! {
        <section class="fact">
            <p class="asked"><strong>{review.question.clone()}</strong>{chip}</p>
            <p class="note said">{move || now().map(|it| sentence::fact(&it, lang))}" "{overrule}</p>
            <div class="strip" style:grid-template-columns=format!("repeat({}, minmax(0, 1fr))", review.holdings.len())>
                {values.collect_view()}
                {review.holdings.iter().enumerate().map(cell).collect_view()}
            </div>
        </section>
    }
}
