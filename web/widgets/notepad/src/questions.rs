//! The questions, beside the last pad.

use leptos::html::Input;
use leptos::prelude::*;
use palimpsest_model_view::transcript::sealed_pad;
use palimpsest_text::Language;
use palimpsest_ui::{button, tr};

use crate::state::Notepad;
use crate::typing::is_submit;

pub fn view(notepad: Notepad, lang: Language) -> AnyView {
    let questions = notepad.game.read_untracked().story().questions.clone();
    let fields: Vec<NodeRef<Input>> = questions.iter().map(|_| NodeRef::new()).collect();
    if notepad.take_focus() {
        fields[0].on_load(|field| drop(field.focus()));
    }
    let question = |(at, question): (usize, palimpsest_agent::Question)| {
        let next = fields.get(at + 1).copied();
        let go_on = move || match next.and_then(|next| next.get_untracked()) {
            Some(next) => drop(next.focus()),
            None => notepad.submit_answers(),
        };
        view! {
            <label class="field question" data-figure="">
                {question.question}
                <input
                    node_ref=fields[at]
                    autocomplete="off"
                    maxlength="200"
                    value=notepad.answers.read_untracked()[at].clone()
                    on:input=move |event| notepad.answers.update(|answers| answers[at] = event_target_value(&event))
                    on:keydown=move |event| if is_submit(&event) { go_on() }
                />
            </label>
        }
    };
    view! {
        <div class="split answering">
            <div class="stack">
                {questions.into_iter().enumerate().map(question).collect_view()}
                <div>{button(lang.pick("Check my answers", "채점하기"), "primary", true, move || notepad.submit_answers())}</div>
            </div>
            {sealed_pad(tr!(lang, "Your pad", "내 메모장"), &notepad.pad.read_untracked(), lang)}
        </div>
    }
    .into_any()
}
