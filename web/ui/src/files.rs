//! Files in and out. Nothing leaves the reader's machine.

use std::pin::{Pin, pin};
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
        if let Some(result) = drive(reader.as_mut(), SLICE) {
            return Some(result);
        }
        next_task().await;
    }
    None
}

/// Drives a reader that pauses for about so many milliseconds. `None` if it has not ended by then.
pub fn drive<T>(mut reader: Pin<&mut impl Future<Output = T>>, milliseconds: f64) -> Option<T> {
    let began = Date::now();
    loop {
        match reader.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => return Some(result),
            Poll::Pending if (0.0..milliseconds).contains(&(Date::now() - began)) => {}
            Poll::Pending => return None,
        }
    }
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
