//! The model panel in a bundle of its own. `web/views/model/src/panel/late.rs` opens it.

use std::any::Any;

use leptos::prelude::*;
use palimpsest_model_view::{Model, ModelPanel, Needs, unpack};
use palimpsest_text::Language;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// Freeing it removes the view.
#[wasm_bindgen]
pub struct Panel {
    needs: RwSignal<Needs>,
    model: Model,
    _parts: Box<dyn Any>,
}

#[wasm_bindgen(js_name = openPanel)]
pub fn open_panel(within: HtmlElement, needs: &[u8], lang: &str) -> Panel {
    let (state, lang) = (Owner::new(), Language::from_tag(lang));
    let (needs, model) = state.with(|| (RwSignal::new(unpack::<Needs>(needs)), Model::watch()));
    let view = leptos::mount::mount_to(within, move || {
        let is_korean = Signal::derive(move || needs.read().is_korean);
        let wanted = Signal::derive(move || needs.read().wanted);
        let takes_either = Signal::derive(move || needs.read().takes_either);
        view! { <ModelPanel model is_korean wanted takes_either lang /> }
    });
    Panel { needs, model, _parts: Box::new((view, state)) }
}

#[wasm_bindgen]
impl Panel {
    pub fn show(&self, needs: &[u8]) {
        let needs: Needs = unpack(needs);
        self.model.fault.set(needs.fault.clone());
        self.needs.set(needs);
    }
}
