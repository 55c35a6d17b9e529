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
use wasm_bindgen::prelude::*;

use super::typing::focused;
use crate::scenario::{Moment, turning_point};
use crate::sentence;
use crate::state::Notepad;

#[wasm_bindgen]
extern "C" {
    type Scrolled;

    #[wasm_bindgen(method, js_name = scrollIntoView)]
    fn scroll_into_view(this: &Scrolled, options: &JsValue);
}

#[component]
pub fn Replay(notepad: Notepad, game: Game, lang: Language) -> impl IntoView {
    let reviews = game.review();
    let moment = moment_of(notepad, &reviews);
    let marked = Memo::new(move |_| notepad.game.read().review());
    // On a phone the scene opens under the question whose cell was pressed.
    let (node, is_open) = (NodeRef::<Div>::new(), notepad.current.part(|it| it.moment.is_some()));
    let reveal =
        UnsyncCallback::new(move |()| request_animation_frame(move || _ = bring_into_view(node)));
    let fact = |(question, review)| view! { <Fact notepad question review marked moment on_pick=reveal lang /> };
    let facts = reviews.iter().cloned().enumerate().map(fact).collect_view();
    let scene = move || {
        let (question, at) = moment.try_get()?;
        let conversation = game.story().conversations.get(at)?;
        let mention = reviews.get(question)?.history.iter().find(|(place, _)| *place == at);
        let when = Some(&conversation.when).filter(|when| !when.is_empty());
        Some(view! {
            <h3>{t!(lang, replay.conversation, number = at + 1)}{when.map(|when| format!(" · {when}"))}</h3>
            <Transcript turns=conversation.turns.clone() quote=mention.map(|(_, it)| it.quote.clone()) lang />
            <SealedPad label=t!(lang, replay.pad_after) text=game.pads()[at].text().to_owned() lang />
        })
    };
    let order = move || moment.try_get().map(|(question, _)| question.to_string());
    view! {
        <div class="replay" part="picture" data-figure="" tabindex="-1" node_ref=focused(notepad)>
            {facts}
            <div class="stack tight key"><HoldingLegend lang /><Note text=t!(lang, replay.caveat) /></div>
            <div class="stack tight scene" class:open=is_open part="conversation" style:order=order aria-live="polite" node_ref=node>{scene}</div>
        </div>
    }
}

/// The moment on show.
pub fn moment_of(notepad: Notepad, reviews: &[Review]) -> Memo<Moment> {
    let opening = turning_point(reviews);
    notepad.current.part(move |it| it.moment.unwrap_or(opening))
}

fn bring_into_view(node: NodeRef<Div>) -> Option<()> {
    let options = js_sys::JSON::parse(r#"{"block": "nearest"}"#).ok()?;
    node.try_get_untracked()??.unchecked_ref::<Scrolled>().scroll_into_view(&options);
    Some(())
}

#[component]
pub fn Fact(
    notepad: Notepad,
    question: usize,
    review: Review,
    /// Every review, with the player's own marks.
    marked: Memo<Vec<Review>>,
    moment: Memo<Moment>,
    /// Only in the full layout, where the cells are the main control.
    #[prop(optional)]
    on_pick: Option<UnsyncCallback<()>>,
    lang: Language,
) -> impl IntoView {
    let pick = move |at| {
        notepad.current.adjust(|it| it.moment = Some((question, at)));
        on_pick.inspect(|it| it.run(()));
    };
    let cell = |(at, &holding): (usize, &Holding)| {
        let ((tone, sign, meaning), number) = (words::holding(holding, lang), at + 1);
        view! {
            <button
                type="button"
                class=tone
                aria-label=t!(lang, replay.cell, number, meaning)
                aria-pressed=move || (moment.try_get() == Some((question, at))).to_string()
                on:click=move |_| pick(at)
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
        <section class="fact" style:order=question.to_string()>
            <p class="asked"><strong>{review.question.clone()}</strong>{chip}</p>
            <p class="note said">{move || now().map(|it| sentence::fact(&it, lang))}" "{overrule}</p>
            <div class="strip" part=on_pick.map_or("", |_| "main-control") style:grid-template-columns=format!("repeat({}, minmax(var(--touch, 0px), 1fr))", review.holdings.len())>
                {values.collect_view()}
                {review.holdings.iter().enumerate().map(cell).collect_view()}
            </div>
        </section>
    }
}
