//! Files in and out. Nothing leaves the reader's machine.

use std::pin::pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use gloo_file::{Blob, ObjectUrl};
use js_sys::Date;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlAnchorElement, HtmlInputElement};

use crate::{Lang, button};

/// Milliseconds of reading before the page gets its turn.
const SLICE: f64 = 12.0;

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

pub async fn read_file(file: web_sys::File) -> Result<Vec<u8>, String> {
    let buffer = JsFuture::from(file.array_buffer()).await;
    let buffer =
        buffer.map_err(|error| String::from(error.unchecked_into::<js_sys::Error>().message()))?;
    Ok(js_sys::Uint8Array::new(&buffer).to_vec())
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let url = ObjectUrl::from(Blob::new_with_options(bytes, Some(media_type)));
    let link: HtmlAnchorElement =
        document().create_element("a").expect("a valid tag").unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // The download has only been started, so the address must stay alive for a while.
    set_timeout(move || drop(url), Duration::from_secs(60));
}

/// Gives the page a turn, in the middle of a long file.
pub async fn next_task() {
    let later = &mut |resume: js_sys::Function, _| {
        set_timeout(move || _ = resume.call0(&resume), Duration::ZERO)
    };
    _ = JsFuture::from(js_sys::Promise::new(later)).await;
}

/// Drives a reader that pauses, between frames. `None` once `goes_on`, asked before each slice, says no.
pub async fn in_slices<T>(
    reader: impl Future<Output = T>,
    goes_on: impl Fn() -> bool,
) -> Option<T> {
    let mut reader = pin!(reader);
    while goes_on() {
        let began = Date::now();
        while (0.0..SLICE).contains(&(Date::now() - began)) {
            if let Poll::Ready(result) =
                reader.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                return Some(result);
            }
        }
        next_task().await;
    }
    None
}

/// How far a file has been read, and a way to stop.
pub fn reading_bar(
    label: &str,
    percent: impl Fn() -> usize + Send + 'static,
    cancel: impl Fn() + 'static,
    lang: Lang,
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
