//! One conversation beside the pad.

use leptos::html::Textarea;
use leptos::prelude::*;
use palimpsest_agent::{Conversation, PAD_CHARACTERS, Pad, Turn, count_characters};
use palimpsest_model_view::transcript::Transcript;
use palimpsest_text::Language;
use palimpsest_ui::Keyed;
use palimpsest_words::t;
use web_sys::KeyboardEvent;

use super::typing::{Onward, is_submit};
use crate::faults;
use crate::state::Notepad;

#[component]
pub fn Reading(notepad: Notepad, lang: Language) -> impl IntoView {
    let all = notepad.current.part(|it| it.game.story().conversations.clone());
    view! {
        <div class="split">
            <div class="pages" part="picture conversation">
                <Page notepad lang />
                {move || all.read().iter().map(room_for).collect_view()}
            </div>
            <div class="stack tight">
                <div part="picture"><OpenPad notepad lang /></div>
                <div class="stack tight" part="main-control">
                    <Gauge notepad />
                    <Next notepad lang />
                    <Overflow notepad lang />
                </div>
            </div>
        </div>
    }
}

/// Takes a conversation's room, so that the pad stays put. Its words are not in the page's text.
fn room_for(conversation: &Conversation) -> impl IntoView + use<> {
    let bubble = |turn: &Turn| {
        let class = if matches!(turn, Turn::User(_)) { "user" } else { "assistant" };
        view! { <li class=class data-words=turn.text().to_owned()></li> }
    };
    view! { <ol class="room" aria-hidden="true" data-no-figure="">{conversation.turns.iter().map(bubble).collect_view()}</ol> }
}

#[component]
pub fn Page(notepad: Notepad, lang: Language) -> impl IntoView {
    let conversation = move |game: palimpsest_agent::Game| {
        let (story, position) = (game.story(), game.pads().len());
        let conversation = story.conversations.get(position)?;
        let dots =
            (0..story.conversations.len()).map(|at| view! { <i class:read={at <= position}></i> });
        let parts = [&*story.title, &conversation.when];
        let heading = Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join(" · ");
        Some(view! {
            <div class="heading"><h3>{heading}</h3><span class="dots" aria-hidden="true">{dots.collect_view()}</span></div>
            <div class="turns" tabindex="0"><Transcript turns=conversation.turns.clone() lang /></div>
        })
    };
    view! { <div class="page" data-figure="" aria-live="polite"><Keyed by=move || notepad.game.get() children=conversation /></div> }
}

#[component]
pub fn OpenPad(notepad: Notepad, lang: Language) -> impl IntoView {
    let text = notepad.current.part(|it| it.pad.clone());
    let field = NodeRef::<Textarea>::new();
    // Setting the field to the text that it has would break a syllable that is being composed.
    Effect::new(move || {
        let text = text.get();
        if let Some(field) = field.get().filter(|field| field.value() != text) {
            field.set_value(&text);
        }
    });
    if notepad.take_focus() {
        field.on_load(|field| drop(field.focus()));
    }
    // Enter alone starts a new line, as on any pad.
    let on_key = move |event: KeyboardEvent| {
        if (event.ctrl_key() || event.meta_key()) && is_submit(&event) {
            notepad.turn_page();
        }
    };
    view! {
        <label class="field open-pad" part="pad" data-figure="">
            <span class="label">{t!(lang, pad.label)}</span>
            <textarea
                class="pad"
                node_ref=field
                rows="4"
                spellcheck="false"
                autocapitalize="off"
                placeholder=t!(lang, pad.placeholder)
                aria-invalid=move || is_over(notepad).to_string()
                on:input=move |event| notepad.current.edit_as("pad", |it| it.pad = event_target_value(&event))
                on:keydown=on_key
            ></textarea>
        </label>
    }
}

#[component]
pub fn Gauge(notepad: Notepad) -> impl IntoView {
    let count = move || count_characters(&notepad.current.read().pad);
    view! {
        <div class="gauge" class:over=move || is_over(notepad)>
            <span class="track"><span style:width=move || format!("{}%", (count() * 100 / PAD_CHARACTERS).min(100))></span></span>
            <span class="count">{move || format!("{} / {PAD_CHARACTERS}", count())}</span>
        </div>
    }
}

#[component]
pub fn Next(notepad: Notepad, lang: Language) -> impl IntoView {
    let label = Signal::derive(move || {
        let game = notepad.game.read();
        String::from(match game.pads().len() + 1 < game.story().conversations.len() {
            true => t!(lang, reading.next),
            false => t!(lang, reading.to_questions),
        })
    });
    view! { <Onward label enabled=Signal::derive(move || !is_over(notepad)) on_press=move || notepad.turn_page() /> }
}

#[component]
pub fn Overflow(notepad: Notepad, lang: Language) -> impl IntoView {
    let why = move || {
        Pad::new(&notepad.current.read().pad).err().map(|error| faults::overflow(error, lang))
    };
    view! { <p class="overflow" role="alert">{why}</p> }
}

fn is_over(notepad: Notepad) -> bool {
    Pad::new(&notepad.current.read().pad).is_err()
}
