//! Long work on the main thread, since a host's page may forbid workers.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::Button;

/// Milliseconds of work before the page gets its turn.
const SLICE: f64 = 12.0;

/// Gives the page a turn.
pub async fn next_task() {
    TimeoutFuture::new(0).await;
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
#[component]
pub fn ReadingBar(
    #[prop(into)] label: String,
    #[prop(into)] percent: Signal<usize>,
    #[prop(into)] on_cancel: UnsyncCallback<()>,
    lang: Language,
) -> impl IntoView {
    view! {
        <div class="panel row reading">
            <span>{label.clone()}</span>
            <progress max="100" aria-label=label value=move || percent.get().to_string()></progress>
            <Button label=t!(lang, controls.cancel) class="quiet" on_press=on_cancel />
        </div>
    }
}
