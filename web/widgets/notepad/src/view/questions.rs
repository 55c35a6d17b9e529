//! The questions, beside the last pad.

use std::ops::Range;

use leptos::prelude::*;
use palimpsest_agent::{Game, Question};
use palimpsest_model_view::pad::SealedPad;
use palimpsest_text::Language;
use palimpsest_ui::following;
use palimpsest_words::t;

use super::typing::{Onward, is_submit};
use crate::state::Notepad;

#[component]
pub fn Answering(notepad: Notepad, game: Game, lang: Language) -> impl IntoView {
    let hand_in = UnsyncCallback::new(move |()| notepad.hand_in());
    view! {
        <div class="split answering" data-figure="">
            <div class="stack">
                <div part="picture">{fields(notepad, &game, 0..game.story().questions.len(), hand_in)}</div>
                <div part="main-control"><Onward label=t!(lang, questions.check) on_press=hand_in /></div>
            </div>
            <div part="picture">{last_pad(&game, lang)}</div>
        </div>
    }
}

pub fn last_pad(game: &Game, lang: Language) -> impl IntoView + use<> {
    let text = game.pads().last().map_or("", |pad| pad.text()).to_owned();
    view! { <div class="last-pad" part="pad"><SealedPad label=t!(lang, pad.label) text lang /></div> }
}

/// The questions that are `shown`. Enter in the last of them runs `on_end`.
pub fn fields(
    notepad: Notepad,
    game: &Game,
    shown: Range<usize>,
    on_end: UnsyncCallback<()>,
) -> impl IntoView + use<> {
    let (current, first) = (notepad.current, shown.start);
    let answer =
        |at: usize| current.part(move |it| it.answers.get(at).cloned().unwrap_or_default());
    let fields = Vec::from_iter(shown.clone().map(|at| following(answer(at).into())));
    if notepad.take_focus() {
        fields[0].on_load(|field| drop(field.focus()));
    }
    let question = |(at, question): (usize, &Question)| {
        let next = fields.get(at + 1).copied();
        let go_on = move || match next.and_then(|next| next.get_untracked()) {
            Some(next) => drop(next.focus()),
            None => on_end.run(()),
        };
        view! {
            <label class="field question">
                {question.question.clone()}
                <input
                    node_ref=fields[at]
                    autocomplete="off"
                    maxlength="200"
                    on:input=move |event| current.edit_as("answer", |it| it.answers[first + at] = event_target_value(&event))
                    on:keydown=move |event| if is_submit(&event) { go_on() }
                />
            </label>
        }
    };
    let questions = game.story().questions[shown].iter().enumerate().map(question).collect_view();
    view! { <div class="stack questions">{questions}</div> }
}
