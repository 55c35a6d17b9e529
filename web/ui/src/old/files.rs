//! Files in and out. Nothing leaves the reader's machine.

use leptos::prelude::*;
use palimpsest_text::Language;
use web_sys::HtmlInputElement;

use crate::button;

pub fn file_button(text: &'static str, open: impl Fn(web_sys::File) + 'static) -> AnyView {
    let on_pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            open(file);
        }
        // Otherwise picking the same file again, after mending it, would do nothing.
        input.set_value("");
    };
    view! { <label class="button">{text}<input class="unseen" type="file" on:change=on_pick /></label> }.into_any()
}

/// How far a file has been read, and a way to stop.
pub fn reading_bar(
    label: &str,
    percent: impl Fn() -> usize + Send + 'static,
    cancel: impl Fn() + 'static,
    lang: Language,
) -> AnyView {
    view! {
        <div class="panel row reading">
            <span>{label.to_owned()}</span>
            <progress max="100" aria-label=label.to_owned() value=move || percent().to_string()></progress>
            {button(lang.pick("Cancel", "취소"), "quiet", true, cancel)}
        </div>
    }
    .into_any()
}
