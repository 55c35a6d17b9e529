//! The playground: lessons, a teacher's kit and a gallery, round the same custom elements as
//! anybody's article uses.

mod address;
mod bench;
mod cards;
mod class;
mod frame;
mod kit;
mod lessons;
mod pages;
mod registry;
mod route;
mod saved;
mod text;

use address::Address;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// With `only_lesson`, the page is that lesson and has no site round it.
#[wasm_bindgen]
pub fn start(
    page: HtmlElement,
    colophon: HtmlElement,
    shelf: saved::Shelf,
    codec: class::Codec,
    only_lesson: Option<String>,
) {
    console_error_panic_hook::set_once();
    mount_to(page, move || {
        let address = Address::follow(only_lesson.as_deref().and_then(lessons::named));
        mount_to(colophon, move || frame::colophon(address)).forget();
        view! {
            {frame::header(address)}
            <main>{pages::view(address, saved::Saved::start(shelf), class::Links::new(codec))}</main>
        }
    })
    .forget();
}
