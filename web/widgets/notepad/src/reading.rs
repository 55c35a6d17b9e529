//! One conversation beside the pad.

use leptos::html::Textarea;
use leptos::prelude::*;
use palimpsest_agent::{PAD_CHARACTERS, Pad, count_characters};
use palimpsest_model_view::transcript;
use palimpsest_text::Language;
use palimpsest_ui::live;

use crate::state::Notepad;
use crate::typing::{describe_overflow, is_submit};

pub fn view(notepad: Notepad, lang: Language) -> AnyView {
    let conversation = move || {
        let game = notepad.game.read();
        let conversation = game.story().conversations.get(notepad.position())?;
        let dots =
            (0..notepad.length()).map(|at| view! { <i class:read={at <= notepad.position()}></i> });
        Some(view! {
            <div class="row">
                <h3>{game.story().title.clone()}" · "{conversation.when.clone()}</h3>
                <span class="dots push" aria-hidden="true">{dots.collect_view()}</span>
            </div>
            {transcript::view(&conversation.turns, None, lang)}
        })
    };
    view! {
        <div class="split">
            <div class="stack tight page" data-figure="" aria-live="polite">{live(conversation)}</div>
            {pad(notepad, lang)}
        </div>
    }
    .into_any()
}

fn pad(notepad: Notepad, lang: Language) -> AnyView {
    let field = NodeRef::<Textarea>::new();
    // The field is written only when a round starts. Writing it as the reader types, even with
    // the same text, would break a syllable that is being composed.
    Effect::new(move || {
        notepad.round.track();
        if let Some(field) = field.get() {
            field.set_value(&notepad.pad.read_untracked());
        }
    });
    let count = Memo::new(move |_| count_characters(&notepad.pad.read()));
    let overflow = Memo::new(move |_| Pad::new(&notepad.pad.read()).err());
    let is_over = move || overflow.read().is_some();
    let onward = move || match notepad.position() + 1 < notepad.length() {
        true => lang.pick("Next conversation →", "다음 대화 →"),
        false => lang.pick("To the questions →", "질문으로 →"),
    };
    view! {
        <div class="stack tight">
            <label class="field" data-figure="">
                <span class="label">{lang.pick("Your pad", "내 메모장")}</span>
                <textarea
                    class="pad"
                    node_ref=field
                    rows="4"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder=lang.pick("Write your notes here…", "여기에 메모하세요…")
                    aria-invalid=move || is_over().to_string()
                    on:input=move |event| notepad.pad.set(event_target_value(&event))
                    on:keydown=move |event| if is_submit(&event) { notepad.turn_page() }
                ></textarea>
            </label>
            <div class="gauge" class:over=is_over>
                <span class="track"><span style:width=move || format!("{}%", (count.get() * 100 / PAD_CHARACTERS).min(100))></span></span>
                <span class="count">{live(move || format!("{} / {PAD_CHARACTERS}", count.get()))}</span>
            </div>
            <button type="button" class="primary" aria-disabled=move || is_over().to_string() on:click=move |_| notepad.turn_page()>
                {live(onward)}
            </button>
            <p class="overflow" role="alert">{live(move || overflow.get().map(|error| describe_overflow(error, lang)))}</p>
        </div>
    }
    .into_any()
}
