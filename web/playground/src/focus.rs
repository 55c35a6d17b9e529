use leptos::prelude::*;

/// Once the view has caught up with its signals.
pub fn focus_soon(selector: String) {
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(&format!("{selector}:not([hidden] *)"))
        {
            _ = wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(element).focus();
        }
    });
}
