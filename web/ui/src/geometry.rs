//! Figures are drawn in pixels, so that their text is the same size at every width. As in our
//! style sheets, those pixels grow with the article's text (`web/runtime/loader/styles.ts`), so an
//! SVG needs a `viewBox`, and an inline style needs [`px`].

use std::fmt::Display;

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, PointerEvent, ResizeObserver};

/// A straight-line map from values to pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub values: [f64; 2],
    pub pixels: [f64; 2],
}

impl Scale {
    /// Values beyond the ends land on the ends.
    pub fn pixel(self, value: f64) -> f64 {
        (map(value, self.values, self.pixels) * 10.0).round() / 10.0
    }

    pub fn value(self, pixel: f64) -> f64 {
        map(pixel, self.pixels, self.values)
    }
}

fn map(x: f64, from: [f64; 2], to: [f64; 2]) -> f64 {
    to[0] + ((x - from[0]) / (from[1] - from[0])).clamp(0.0, 1.0) * (to[1] - to[0])
}

const PIXEL: &str = "--_palimpsest-px";

/// A length for an inline style.
pub fn px(length: impl Display) -> String {
    format!("calc({length} * var({PIXEL}))")
}

/// How many of the page's pixels make one of ours.
fn zoom(element: &Element) -> f64 {
    let style = window().get_computed_style(element).ok().flatten();
    let pixel = style.and_then(|style| style.get_property_value(PIXEL).ok());
    pixel.map(|it| js_sys::parse_float(&it)).filter(|zoom| *zoom > 0.0).unwrap_or(1.0)
}

/// The width of an element, kept up to date while the current view lives.
pub fn width_of(node: NodeRef<Div>) -> Memo<f64> {
    let size = size_of(node);
    Memo::new(move |_| size.get()[0])
}

/// Likewise its width and height, for a picture that fills the room that it is given.
pub fn size_of(node: NodeRef<Div>) -> Memo<[f64; 2]> {
    let size = RwSignal::new([560.0, 300.0]);
    let watcher = StoredValue::new_local(None);
    node.on_load(move |element| {
        let measured = element.clone();
        let measure = move || {
            // A hidden element measures zero, which is no size to draw at.
            if measured.client_width() > 0 {
                let (sides, zoom) =
                    ([measured.client_width(), measured.client_height()], zoom(&measured));
                size.try_set(sides.map(|side| (f64::from(side) / zoom).round()));
            }
        };
        measure();
        let callback = Closure::<dyn Fn()>::new(measure);
        if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
            observer.observe(&element);
            watcher.set_value(Some(Watcher { observer, _callback: callback }));
        }
    });
    Memo::new(move |_| size.get())
}

struct Watcher {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Call on `pointerdown`: the element then follows this pointer until it is released.
pub fn capture(event: &PointerEvent) -> Option<()> {
    let element: Element =
        event.current_target().filter(|_| event.button() == 0)?.dyn_into().ok()?;
    element.set_pointer_capture(event.pointer_id()).ok()
}

/// Captures the pointer. A finger has no position yet, since it may be about to scroll the page.
pub fn start_drag(event: &PointerEvent) -> Option<(f64, f64)> {
    capture(event).filter(|()| event.pointer_type() != "touch")?;
    held_position(event)
}

/// For `pointermove` and `pointerup`. A finger that moves up or down is scrolling, and has none.
pub fn drag_position(event: &PointerEvent) -> Option<(f64, f64)> {
    let is_scrolling =
        event.pointer_type() == "touch" && event.movement_y().abs() > event.movement_x().abs();
    held_position(event).filter(|_| !is_scrolling)
}

/// Where a captured pointer is, within the element that it was pressed on.
pub fn held_position(event: &PointerEvent) -> Option<(f64, f64)> {
    let element: Element = event.current_target()?.dyn_into().ok()?;
    let (corner, zoom) = (element.get_bounding_client_rect(), zoom(&element));
    let across = (f64::from(event.client_x()) - corner.left()) / zoom;
    let down = (f64::from(event.client_y()) - corner.top()) / zoom;
    element.has_pointer_capture(event.pointer_id()).then_some((across, down))
}
