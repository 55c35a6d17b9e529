use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{File, FileList, HtmlAnchorElement, HtmlInputElement};

use crate::{Button, Current, Scenario};

#[component]
pub fn FileButton(#[prop(into)] label: String, on_pick: impl Fn(File) + 'static) -> impl IntoView {
    picker(label, false, Box::new(move |mut files| on_pick(files.swap_remove(0))))
}

/// For one file or more.
#[component]
pub fn FilesButton(
    #[prop(into)] label: String,
    on_pick: impl Fn(Vec<File>) + 'static,
) -> impl IntoView {
    picker(label, true, Box::new(on_pick))
}

fn picker(label: String, multiple: bool, on_pick: Box<dyn Fn(Vec<File>)>) -> impl IntoView {
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(files) = listed(input.files()) {
            on_pick(files);
        }
        // Otherwise picking the same file again, after mending it, would do nothing.
        input.set_value("");
    };
    view! { <label class="button">{label}<input class="unseen" type="file" multiple=multiple on:change=on_change /></label> }
}

/// Never empty.
pub(super) fn listed(files: Option<FileList>) -> Option<Vec<File>> {
    let files = files.filter(|files| files.length() > 0)?;
    (0..files.length()).map(|at| files.get(at)).collect()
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
