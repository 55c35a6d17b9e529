//! Large type, on the whole screen where the browser allows it.

use js_sys::{Function, Promise, Reflect};
use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{effect, live};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::state::Stepper;
use crate::transport;

pub fn stage(stepper: Stepper, content: AnyView) -> AnyView {
    let node = NodeRef::<Div>::new();
    let fills_screen =
        move || node.get_untracked().is_some_and(|stage| stage.matches(":fullscreen") == Ok(true));
    // A memo, since `fullscreenchange` says it again, and a second request would have no gesture.
    let is_presenting = Memo::new(move |_| stepper.is_presenting.get());
    effect(move || match (is_presenting.get(), node.get_untracked()) {
        (true, Some(stage)) => {
            attempt(&stage, "requestFullscreen");
            _ = stage.focus();
        }
        (false, _) if fills_screen() => _ = attempt(&document(), "exitFullscreen"),
        _ => {}
    });
    view! {
        <div
            class="stage"
            class:presenting=stepper.is_presenting
            tabindex="-1"
            node_ref=node
            on:keydown=move |event| transport::on_key(stepper, &event)
            on:fullscreenchange=move |_| stepper.is_presenting.set(fills_screen())
        >
            <div class="zoomed"><div class="stack">{content}</div></div>
        </div>
    }
    .into_any()
}

pub fn toggle(stepper: Stepper, lang: Language) -> AnyView {
    let text = move || {
        if stepper.is_presenting.get() {
            lang.pick("Stop presenting", "발표 끝내기")
        } else {
            lang.pick("Present", "발표 모드")
        }
    };
    let flip = move |_| stepper.is_presenting.update(|is_on| *is_on = !*is_on);
    view! { <button type="button" class="quiet" data-part="controls" on:click=flip>{live(text)}</button> }
        .into_any()
}

/// A frame or a phone may refuse the whole screen. The large type and the keys work all the same.
fn attempt(target: &JsValue, method: &str) -> Option<()> {
    let method: Function = Reflect::get(target, &method.into()).ok()?.dyn_into().ok()?;
    let promise: Promise = method.call0(target).ok()?.dyn_into().ok()?;
    spawn_local(async { _ = JsFuture::from(promise).await });
    Some(())
}
