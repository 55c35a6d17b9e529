//! Small parts that many pages have.

use leptos::prelude::*;
use palimpsest_ui::Localized;

use super::glossary::Linked;
use crate::address::Address;

/// A page's heading, which takes the focus on arrival, and the line under it, which may link to terms.
#[component]
pub fn Opening(#[prop(into)] heading: TextProp, #[prop(into)] about: TextProp) -> impl IntoView {
    view! { <div class="opening"><h1 tabindex="-1">{move || heading.get()}</h1><p>{move || view! { <Linked text=about.get().to_string() /> }}</p></div> }
}

/// `html` is ours, in English and in Korean. A reader's text must never come here.
#[component]
pub fn Prose(address: Address, html: [&'static str; 2]) -> impl IntoView {
    let html = move || match address.lang.get().pick(html[0], html[1]) {
        // A lesson in a file of its own has no glossary to link to.
        html if address.is_alone => html.replace("href=\"#/glossary/", "data-term=\""),
        html => html.into(),
    };
    view! { <div class="prose" inner_html=html></div> }
}

/// Follows the reader's language.
pub fn told(
    address: Address,
    text: &'static Localized,
) -> impl Fn() -> String + Copy + Send + Sync {
    move || text.get(address.lang.get()).clone()
}
