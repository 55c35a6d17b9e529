//! Keys for stepping, and presenting: large type, on the whole screen where the browser allows it.

use js_sys::{Function, Promise, Reflect};
use leptos::ev::KeyboardEvent;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Element;

use crate::playing::Playing;

#[component]
pub fn Stage(playing: Playing, children: Children) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let stage = move || node.try_get_untracked().flatten();
    let fills_screen = move || stage().is_some_and(|it| it.matches(":fullscreen") == Ok(true));
    // Only on a change: `fullscreenchange` says it again, and a second request has no gesture.
    Effect::new(move |was_presenting: Option<bool>| {
        let is_presenting = playing.is_presenting.get();
        match (was_presenting, is_presenting, stage()) {
            (Some(false), true, Some(stage)) => {
                attempt(&stage, "requestFullscreen");
                _ = stage.focus();
            }
            (_, false, _) if fills_screen() => _ = attempt(&document(), "exitFullscreen"),
            _ => {}
        }
        is_presenting
    });
    view! {
        <div
            class="stage"
            class:presenting=playing.is_presenting
            tabindex="-1"
            node_ref=node
            on:keydown=move |event| on_key(playing, &event)
            on:fullscreenchange=move |_| playing.is_presenting.set(fills_screen())
        >
            <div class="zoomed"><div class="stack">{children()}</div></div>
        </div>
    }
}

/// Heard only while the focus is inside the widget.
fn on_key(playing: Playing, event: &KeyboardEvent) {
    let is_in = |selector| event_target::<Element>(event).matches(selector).unwrap_or_default();
    if event.alt_key() || event.ctrl_key() || event.meta_key() || is_in("textarea, select, .scroll")
    {
        return;
    }
    match event.key().as_str() {
        "ArrowLeft" => playing.move_by(-1),
        "ArrowRight" => playing.move_by(1),
        _ if !playing.is_presenting.get_untracked() => return,
        // What the buttons of a presenter's remote control send.
        "PageUp" | "ArrowUp" => playing.move_by(-1),
        "PageDown" | "ArrowDown" => playing.move_by(1),
        " " if !is_in("button, summary") => playing.move_by(1),
        "Home" => playing.go_to(0),
        "End" => playing.go_to(usize::MAX),
        "Escape" => playing.is_presenting.set(false),
        _ => return,
    }
    event.prevent_default();
}

/// A frame or a phone may refuse the whole screen. The large type and the keys work all the same.
fn attempt(target: &JsValue, method: &str) -> Option<()> {
    let method: Function = Reflect::get(target, &method.into()).ok()?.dyn_into().ok()?;
    let promise: Promise = method.call0(target).ok()?.dyn_into().ok()?;
    spawn_local(async { _ = JsFuture::from(promise).await });
    Some(())
}
