//! Starts a widget inside the shadow root that the loader made for it.

use std::any::Any;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Function;
use leptos::prelude::*;
use palimpsest_text::Language;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use crate::focus::keep_focus;
use crate::{Current, Keyed, Mounted, Scenario, Source, open_scenario};

/// A scenario's view, with what is worked out from it and what is not worth saving, such as an
/// open fold. All of that outlives a change of language.
pub trait Widget: Copy + Send + Sync + 'static {
    type Scenario: Scenario;

    const STYLES: &[&str];

    fn open(current: Current<Self::Scenario>) -> Self;

    /// Built anew when the language changes.
    fn view(self, lang: Language) -> impl IntoView;

    /// The view for `layout="figure"`: a [`FigureLayout`](crate::FigureLayout).
    fn figure(self, lang: Language) -> impl IntoView;
}

#[wasm_bindgen]
extern "C" {
    /// See `web/runtime/loader/bundle.ts`.
    pub type Opening;

    #[wasm_bindgen(method, getter)]
    fn container(this: &Opening) -> HtmlElement;

    #[wasm_bindgen(method, getter)]
    fn lang(this: &Opening) -> String;

    #[wasm_bindgen(method, getter, js_name = isFigure)]
    fn is_figure(this: &Opening) -> bool;

    #[wasm_bindgen(method)]
    fn adopt(this: &Opening, styles: &str);

    #[wasm_bindgen(method, getter)]
    fn preset(this: &Opening) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn scenario(this: &Opening) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, getter)]
    fn resumed(this: &Opening) -> Option<Resumed>;

    #[wasm_bindgen(method, getter, js_name = onWork)]
    fn on_work(this: &Opening) -> Function;

    #[wasm_bindgen(method, getter, js_name = onChange)]
    fn on_change(this: &Opening) -> Function;

    type Resumed;

    #[wasm_bindgen(method, getter, js_name = scenario)]
    fn work(this: &Resumed) -> String;

    #[wasm_bindgen(method, getter, js_name = isPrivate)]
    fn is_private(this: &Resumed) -> bool;
}

impl Opening {
    fn source(&self) -> Source {
        let given = self.scenario().map(Source::Scenario);
        given.or(self.preset().map(Source::Preset)).unwrap_or(Source::Default)
    }
}

pub fn mount<W: Widget>(opening: Opening) -> Result<Mounted, JsError> {
    console_error_panic_hook::set_once();
    let (container, lang) = (opening.container(), Language::from_tag(&opening.lang()));
    let scenario = open_scenario(&opening.source(), lang).map_err(|it| JsError::new(&it))?;
    opening.adopt(include_str!("../controls.css"));
    opening.adopt(&W::STYLES.concat());
    // Leptos does this only once a view is mounted, and a widget may start effects before that.
    _ = any_spawner::Executor::init_wasm_bindgen();
    let state = Owner::new();
    let (current, widget, is_figure) = state.with(|| {
        let current = Current::new(scenario, lang);
        // Work that this version cannot read leaves the widget on its example.
        opening.resumed().map(|it| current.resume(it.work().as_bytes(), it.is_private()));
        (current, W::open(current), RwSignal::new(opening.is_figure()))
    });
    let listeners = (keep_focus(&container), listen_for_undo(&container, current));
    let view = leptos::mount::mount_to(container, move || {
        report(current, &opening);
        let laid_out = move |(lang, is_figure)| match is_figure {
            true => widget.figure(lang).into_any(),
            false => widget.view(lang).into_any(),
        };
        view! { <Keyed by=move || (current.lang().get(), is_figure.get()) children=laid_out /> }
    });
    Ok(Mounted::new(current, is_figure, Box::new((listeners, view, state))))
}

/// Tells the loader of each change, and of the reader's own work.
fn report<S: Scenario>(current: Current<S>, opening: &Opening) {
    let (on_work, on_change) = (opening.on_work(), opening.on_change());
    Effect::new(move || {
        let (slot, title) = current.work().unzip();
        _ = on_work.call2(&JsValue::NULL, &slot.into(), &title.into());
    });
    Effect::new(move |before: Option<S>| {
        let now = current.read().clone();
        if before.is_some_and(|before| before != now) {
            _ = on_change.call0(&JsValue::NULL);
        }
        now
    });
}

fn listen_for_undo<S: Scenario>(container: &HtmlElement, current: Current<S>) -> impl Any {
    let end_gesture = |name| {
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(container, name, options, move |_| current.end_gesture())
    };
    let on_key = move |event: &Event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        // A text field has the browser's own undo.
        let typed = "textarea, input:not([type=range], [type=checkbox], [type=file])";
        let is_typing = event_target::<Element>(event).matches(typed) == Ok(true);
        if is_typing || event.alt_key() || !(event.ctrl_key() || event.meta_key()) {
            return;
        }
        // With a Korean or Cyrillic keyboard the key is another letter, in Z's place.
        let key = event.key().to_ascii_lowercase();
        let letter = if key.is_ascii() { key } else { event.code().replace("Key", "") };
        match (letter.as_str(), event.shift_key()) {
            ("z" | "Z", false) => current.undo(),
            ("z" | "Z", true) | ("y" | "Y", false) => current.redo(),
            _ => return,
        }
        event.prevent_default();
    };
    let options = EventListenerOptions::enable_prevent_default();
    let keys = EventListener::new_with_options(container, "keydown", options, on_key);
    [end_gesture("pointerdown"), end_gesture("focusout"), keys]
}

/// Exports `mount` from a widget's bundle, in the shape that the loader calls.
#[macro_export]
macro_rules! export_widget {
    ($widget:ty) => {
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn mount(opening: $crate::Opening) -> Result<$crate::Mounted, wasm_bindgen::JsError> {
            $crate::mount::<$widget>(opening)
        }
    };
}
