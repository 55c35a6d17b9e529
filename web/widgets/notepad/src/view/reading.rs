//! One conversation beside the pad.

use leptos::html::Textarea;
use leptos::prelude::*;
use palimpsest_agent::{PAD_CHARACTERS, Pad, count_characters};
use palimpsest_model_view::transcript::Transcript;
use palimpsest_text::Language;
use palimpsest_ui::Button;
use palimpsest_words::t;

use super::typing::is_submit;
use crate::faults;
use crate::state::Notepad;

#[component]
pub fn Reading(notepad: Notepad, lang: Language) -> impl IntoView {
    let conversation = move || {
        let game = notepad.game.read();
        let (story, position) = (game.story(), game.pads().len());
        let conversation = story.conversations.get(position)?;
        let dots =
            (0..story.conversations.len()).map(|at| view! { <i class:read={at <= position}></i> });
        Some(view! {
            <div class="row">
                <h3>{story.title.clone()}" · "{conversation.when.clone()}</h3>
                <span class="dots push" aria-hidden="true">{dots.collect_view()}</span>
            </div>
            <Transcript turns=conversation.turns.clone() lang />
        })
    };
    view! {
        <div class="split">
            <div class="stack tight page" data-figure="" aria-live="polite">{conversation}</div>
            <OpenPad notepad lang />
        </div>
    }
}

#[component]
fn OpenPad(notepad: Notepad, lang: Language) -> impl IntoView {
    let text = notepad.current.part(|it| it.pad.clone());
    let field = NodeRef::<Textarea>::new();
    // Setting the field to the text that it has would break a syllable that is being composed.
    Effect::new(move || {
        let text = text.get();
        if let Some(field) = field.get().filter(|field| field.value() != text) {
            field.set_value(&text);
        }
    });
    let count = Memo::new(move |_| count_characters(&text.read()));
    let overflow = Memo::new(move |_| Pad::new(&text.read()).err());
    let is_over = move || overflow.read().is_some();
    let onward = Signal::derive(move || {
        let game = notepad.game.read();
        String::from(match game.pads().len() + 1 < game.story().conversations.len() {
            true => t!(lang, reading.next),
            false => t!(lang, reading.to_questions),
        })
    });
    view! {
        <div class="stack tight">
            <label class="field" data-figure="">
                <span class="label">{t!(lang, pad.label)}</span>
                <textarea
                    class="pad"
                    node_ref=field
                    rows="4"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder=t!(lang, pad.placeholder)
                    aria-invalid=move || is_over().to_string()
                    on:input=move |event| notepad.current.edit_as("pad", |it| it.pad = event_target_value(&event))
                    on:keydown=move |event| if is_submit(&event) { notepad.turn_page() }
                ></textarea>
            </label>
            <div class="gauge" class:over=is_over>
                <span class="track"><span style:width=move || format!("{}%", (count.get() * 100 / PAD_CHARACTERS).min(100))></span></span>
                <span class="count">{move || format!("{} / {PAD_CHARACTERS}", count.get())}</span>
            </div>
            <Button label=onward class="primary" enabled=Signal::derive(move || !is_over()) on_press=move || notepad.turn_page() />
            <p class="overflow" role="alert">{move || overflow.get().map(|error| faults::overflow(error, lang))}</p>
        </div>
    }
}
