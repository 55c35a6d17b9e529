//! The playground: lessons, a teacher's kit and a gallery, round the same custom elements as
//! anybody's article uses.

mod address;
mod class;
mod focus;
mod glossary;
mod history;
mod lessons;
mod pages;
mod registry;
mod route;
mod saved;
mod site;
mod story;
mod worksheet;

use address::Address;
use class::{Codec, Links};
use leptos::mount::mount_to;
use leptos::prelude::*;
use pages::{Header, Pages};
use palimpsest_words::t;
use saved::{Saved, Shelf, TabWork};
use site::Site;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// With `only_lesson`, the page is that lesson and has no site round it.
#[wasm_bindgen]
pub fn start(
    page: HtmlElement,
    colophon: HtmlElement,
    shelf: Shelf,
    codec: Codec,
    only_lesson: Option<String>,
) {
    console_error_panic_hook::set_once();
    mount_to(page, move || {
        let address = Address::follow(only_lesson.as_deref().and_then(lessons::named));
        let saved = Saved::start(shelf);
        let tab = TabWork::start(move |id| saved.holds(id));
        let site = Site { address, saved, tab, links: Links::new(codec) };
        mount_to(colophon, move || move || t!(address.lang.get(), frame.colophon)).forget();
        view! {
            <Header address />
            <main><Pages site /></main>
        }
    })
    .forget();
}
