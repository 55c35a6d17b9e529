//! Going on, in ways that a slip of the hand or an input method does not set off.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use crate::state::Notepad;

/// What Safari reports for the Enter that ends a composition, having already cleared `isComposing`.
const INPUT_METHOD_KEY: u32 = 229;

/// An Enter that means "go on", and not one that finishes a Hangul syllable or is held down.
pub fn is_submit(event: &KeyboardEvent) -> bool {
    let is_composing = event.is_composing() || event.key_code() == INPUT_METHOD_KEY;
    let is_enter = event.key() == "Enter" && !event.shift_key() && !is_composing;
    if is_enter {
        event.prevent_default();
    }
    is_enter && !event.repeat()
}

/// For the top of a view that takes the focus from the button that led to it.
pub fn focused(notepad: Notepad) -> NodeRef<Div> {
    let top = NodeRef::<Div>::new();
    if notepad.take_focus() {
        top.on_load(|top| drop(top.focus()));
    }
    top
}

/// A button for a move that the game does not take back. A double click presses it once.
#[component]
pub fn Onward(
    #[prop(into)] label: Signal<String>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    #[prop(into)] on_press: UnsyncCallback<()>,
) -> impl IntoView {
    let on_click = move |event: MouseEvent| {
        if event.detail() < 2 && enabled.get_untracked() {
            on_press.run(());
        }
    };
    let on_key = |event: KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
    };
    let disabled = move || (enabled.try_get() != Some(true)).to_string();
    view! {
        <button type="button" class="primary" data-no-figure="" aria-disabled=disabled on:click=on_click on:keydown=on_key>
            {move || label.try_get()}
        </button>
    }
}
