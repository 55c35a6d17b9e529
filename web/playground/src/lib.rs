//! The playground: a page that uses the same custom elements as anybody's article.

mod address;
mod header;
mod pages;
mod registry;
mod saved;

use address::Address;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start(shelf: saved::Shelf) {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(|| {
        let address = Address::follow();
        Effect::new(move || {
            let name = address
                .page
                .get()
                .map(|entry| format!("{} · ", entry.title.get(address.lang.get())));
            document().set_title(&format!("{}Palimpsest", name.unwrap_or_default()));
        });
        view! {
            {header::view(address)}
            <main>{pages::view(address, saved::Saved::start(shelf))}</main>
            {pages::footer(address)}
        }
    });
}
