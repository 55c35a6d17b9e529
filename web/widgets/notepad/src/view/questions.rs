//! The questions, beside the last pad.

use leptos::prelude::*;
use palimpsest_agent::{Game, Question};
use palimpsest_model_view::pad::SealedPad;
use palimpsest_text::Language;
use palimpsest_ui::{Button, following};
use palimpsest_words::t;

use super::typing::is_submit;
use crate::state::Notepad;

#[component]
pub fn Questions(notepad: Notepad, game: Game, lang: Language) -> impl IntoView {
    let (current, questions) = (notepad.current, &game.story().questions);
    let answer =
        |at: usize| current.part(move |it| it.answers.get(at).cloned().unwrap_or_default());
    let fields = Vec::from_iter((0..questions.len()).map(|at| following(answer(at).into())));
    if notepad.take_focus() {
        fields[0].on_load(|field| drop(field.focus()));
    }
    let question = |(at, question): (usize, &Question)| {
        let next = fields.get(at + 1).copied();
        let go_on = move || match next.and_then(|next| next.get_untracked()) {
            Some(next) => drop(next.focus()),
            None => notepad.hand_in(),
        };
        view! {
            <label class="field question">
                {question.question.clone()}
                <input
                    node_ref=fields[at]
                    autocomplete="off"
                    maxlength="200"
                    on:input=move |event| current.edit_as("answer", |it| it.answers[at] = event_target_value(&event))
                    on:keydown=move |event| if is_submit(&event) { go_on() }
                />
            </label>
        }
    };
    let text = game.pads().last().map_or("", |pad| pad.text()).to_owned();
    view! {
        <div class="split answering" data-figure="">
            <div class="stack">
                {questions.iter().enumerate().map(question).collect_view()}
                <div><Button label=t!(lang, questions.check) class="primary" on_press=move || notepad.hand_in() /></div>
            </div>
            <SealedPad label=t!(lang, pad.label) text lang />
        </div>
    }
}
