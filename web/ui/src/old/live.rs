//! Parts of a view that follow signals.
//!
//! Leptos compiles its machinery anew for each closure in a view. Boxed here, all share one copy.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::either::Either;
use leptos::prelude::*;

/// Patched in place whenever a signal that it read changes.
pub fn live<V: IntoAny>(view: impl Fn() -> V + Send + 'static) -> AnyView {
    fn boxed(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        view.into_any()
    }
    boxed(Box::new(move || view().into_any()))
}

/// Like [`live`], but built from nothing each time, for a view with state or fields of its own.
pub fn fresh(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let is_left = AtomicBool::new(false);
    live(move || {
        if is_left.fetch_not(Ordering::Relaxed) {
            Either::Left(view())
        } else {
            Either::Right(view())
        }
    })
}

/// Runs soon, and again whenever a signal that it read changes.
pub fn effect(run: impl FnMut() + 'static) {
    fn boxed(mut run: Box<dyn FnMut()>) {
        Effect::new(move |_| run());
    }
    boxed(Box::new(run));
}
