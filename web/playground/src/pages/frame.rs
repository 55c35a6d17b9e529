//! What is above every page.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::address::Address;
use crate::focus::focus_soon;
use crate::route::Route;

#[component]
pub fn Header(address: Address) -> impl IntoView {
    let lang = move || address.lang.get();
    let other = move || lang().pick(Language::Korean, Language::English);
    let link = |section: Route| {
        let (href, named) = (section.href(), section.clone());
        let is_current = move || {
            let route = address.route.read();
            let kind = if *route == section { "page" } else { "true" };
            (route.section().as_ref() == Some(&section)).then_some(kind)
        };
        view! { <a href=href aria-current=is_current>{move || named.title(lang())}</a> }
    };
    // Following the link would leave the page, since the fragment names it.
    let skip = |event: MouseEvent| {
        event.prevent_default();
        focus_soon("h1".into());
    };
    let sections = (!address.is_alone)
        .then(|| view! { <nav>{[Route::Lessons, Route::Widgets, Route::Teach, Route::Glossary(None)].map(link)}</nav> });
    view! {
        <header>
            <a class="skip" href=move || address.route.read().href() on:click=skip>{move || t!(address.lang.get(), frame.skip)}</a>
            <a class="brand" href=(!address.is_alone).then_some("#/")>
                <span aria-hidden="true" inner_html=include_str!("../../icon.svg")></span>"Palimpsest"
            </a>
            {sections}
            <div class="settings">
                <button type="button" class="quiet" lang=move || other().tag() on:click=move |_| address.set_lang(untrack(other))>
                    {move || t!(other(), frame.language)}
                </button>
                <button
                    type="button"
                    class="quiet"
                    aria-label=move || t!(address.lang.get(), frame.theme)
                    on:click=move |_| address.toggle_theme()
                >
                    <span class="half-moon"></span>
                </button>
            </div>
        </header>
    }
}
