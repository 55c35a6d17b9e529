//! Presenting: one slide in large type, on the whole screen where the browser allows it.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use js_sys::{Function, Promise, Reflect};
use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, HtmlElement};

use super::keys;
use crate::playing::Playing;

/// What the stage leaves behind on the page while it covers it.
#[derive(Clone, Copy)]
struct Place {
    height: i32,
    scrolled: f64,
}

#[component]
pub fn Stage(playing: Playing, children: Children) -> impl IntoView {
    let (node, place) = (NodeRef::<Div>::new(), RwSignal::new(None));
    let stage = move || node.try_get_untracked().flatten();
    let fills_screen = move || stage().is_some_and(|it| it.matches(":fullscreen") == Ok(true));
    // `fullscreenchange` says it again, and a second request would have no gesture.
    let is_presenting = Memo::new(move |_| playing.is_presenting.get());
    // The listener lasts until the effect next runs.
    Effect::new(move |_: Option<Option<EventListener>>| match (is_presenting.get(), stage()) {
        (true, Some(stage)) => Some(enter(&stage, playing, place)),
        _ => {
            leave(place, fills_screen());
            None
        }
    });
    // Otherwise Space would press again whatever was last clicked.
    let take_focus = move || stage().filter(|_| is_presenting.get_untracked()).map(|it| it.focus());
    let on_click = move |event: MouseEvent| {
        if event.detail() > 0
            && event_target::<Element>(&event).matches("select, option") == Ok(false)
        {
            take_focus();
        }
    };
    view! {
        <div style:min-height=move || place.get().map_or("0".into(), |it| format!("{}px", it.height))>
            <div
                class="stage"
                class:presenting=move || place.read().is_some()
                class:unbegun=move || playing.scene.read().position() == 0
                tabindex="-1"
                node_ref=node
                on:keydown=move |event| keys::while_reading(playing, &event)
                on:click=on_click
                on:change=move |_| _ = take_focus()
                on:fullscreenchange=move |_| playing.is_presenting.set(fills_screen())
            >
                <div class="zoomed"><div class="stack slide">{children()}</div></div>
            </div>
        </div>
    }
}

fn enter(stage: &HtmlElement, playing: Playing, place: RwSignal<Option<Place>>) -> EventListener {
    let scrolled = window().scroll_y().unwrap_or_default();
    place.set(Some(Place { height: stage.offset_height(), scrolled }));
    spawn_local(attempt(stage, "requestFullscreen"));
    _ = stage.focus();
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        keys::while_presenting(playing, event.unchecked_ref());
    })
}

fn leave(place: RwSignal<Option<Place>>, fills_screen: bool) {
    let Some(Place { scrolled, .. }) = place.get_untracked() else { return };
    spawn_local(async move {
        if fills_screen {
            attempt(&document(), "exitFullscreen").await;
        }
        place.try_set(None);
        request_animation_frame(move || window().scroll_to_with_x_and_y(0.0, scrolled));
    });
}

/// A frame or a phone may refuse the whole screen. The stage then covers the window.
fn attempt(target: &JsValue, method: &str) -> impl Future<Output = ()> + use<> {
    let method = Reflect::get(target, &method.into()).ok().and_then(|it| it.dyn_into().ok());
    let promise = method.and_then(|it: Function| it.call0(target).ok()?.dyn_into::<Promise>().ok());
    async {
        if let Some(promise) = promise {
            _ = JsFuture::from(promise).await;
        }
    }
}
