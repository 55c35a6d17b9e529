use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlAnchorElement, HtmlInputElement};

use crate::{Button, Current, Scenario};

#[component]
pub fn FileButton(#[prop(into)] label: String, on_pick: impl Fn(File) + 'static) -> impl IntoView {
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_pick(file);
        }
        // Otherwise picking the same file again, after mending it, would do nothing.
        input.set_value("");
    };
    view! { <label class="button">{label}<input class="unseen" type="file" on:change=on_change /></label> }
}

/// Saves the scenario as a file.
#[component]
pub fn SaveButton<S: Scenario>(
    current: Current<S>,
    #[prop(into)] label: String,
    file_name: &'static str,
) -> impl IntoView {
    let save = move || download(file_name, "application/json", current.saved().as_bytes());
    view! { <Button label on_press=save /> }
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let url = ObjectUrl::from(Blob::new_with_options(bytes, Some(media_type)));
    let link: HtmlAnchorElement =
        document().create_element("a").expect("a valid tag").unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // The download has only been started, so the address must stay alive for a while.
    Timeout::new(60_000, move || drop(url)).forget();
}
