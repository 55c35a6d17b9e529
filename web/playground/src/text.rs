//! Words that follow the reader's language.

use leptos::prelude::*;
use palimpsest_ui::{Localized, live};

use crate::address::Address;

/// The HTML that `build.rs` made of a page in `static/lessons`, in English and in Korean.
macro_rules! prose {
    ($name:literal) => {
        [
            include_str!(concat!(env!("OUT_DIR"), "/", $name, ".en.html")),
            include_str!(concat!(env!("OUT_DIR"), "/", $name, ".ko.html")),
        ]
    };
}
pub(crate) use prose;

impl Address {
    pub fn say(self, english: &'static str, korean: &'static str) -> AnyView {
        live(move || self.lang.get().pick(english, korean))
    }

    pub fn tell(self, text: &'static Localized) -> AnyView {
        live(move || text.get(self.lang.get()).clone())
    }

    /// Only for what [`prose`] gives. A reader's text must never come here.
    pub fn prose(self, [english, korean]: [&'static str; 2]) -> AnyView {
        view! { <div class="prose" inner_html=move || self.lang.get().pick(english, korean)></div> }
            .into_any()
    }
}

/// A page's heading, which takes the focus on arrival, and the line under it.
pub fn opening(heading: impl IntoAny, about: impl IntoAny) -> AnyView {
    view! { <div class="opening"><h1 tabindex="-1">{heading.into_any()}</h1><p>{about.into_any()}</p></div> }
        .into_any()
}

/// Once the view has caught up with its signals.
pub fn focus_soon(selector: String) {
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(&format!("{selector}:not([hidden] *)"))
        {
            _ = wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(element).focus();
        }
    });
}
