//! The agent widget's form for a reader's own conversations: pasted or from files, and then picked
//! from. `web/widgets/agent/src/importing.rs` opens it, and takes what it finds.

mod importing;
mod state;
mod view;

use std::any::Any;
use std::cell::RefCell;

use js_sys::Function;
use leptos::prelude::*;
use palimpsest_text::Language;
use state::Import;
use view::OwnForm;
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlElement};

/// It keeps what was pasted or opened for as long as the widget lives, on show or not.
#[wasm_bindgen]
pub struct Form {
    import: Import,
    view: RefCell<Option<Box<dyn Any>>>,
    _state: Owner,
}

/// `widget` answers as [`Import::ask`] describes.
#[wasm_bindgen(js_name = openForm)]
pub fn open_form(widget: Function) -> Form {
    let state = Owner::new();
    Form { import: state.with(|| Import::new(widget)), view: RefCell::default(), _state: state }
}

#[wasm_bindgen]
impl Form {
    pub fn show(&self, within: HtmlElement, lang: &str) {
        let (import, lang) = (self.import, Language::from_tag(lang));
        self.view.take();
        let view = leptos::mount::mount_to(within, move || view! { <OwnForm import lang /> });
        self.view.replace(Some(Box::new(view)));
    }

    pub fn hide(&self) {
        self.view.take();
        self.import.refusal.set(None);
    }

    #[wasm_bindgen(js_name = openFiles)]
    pub fn open_files(&self, files: Vec<File>, lang: &str) {
        importing::open_files(self.import, files, Language::from_tag(lang));
    }
}
