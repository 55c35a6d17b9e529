//! The panel as `web/lazy/model-panel` has it, for a widget in which few readers open it.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::load_bundle;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::{Fault, Skill, pack};

/// As the properties of [`ModelPanel`](super::ModelPanel), with the fault of the widget's own job.
#[derive(Serialize, Deserialize)]
pub struct Needs {
    pub is_korean: bool,
    pub wanted: Skill,
    pub takes_either: bool,
    pub fault: Option<Fault>,
}

#[wasm_bindgen]
extern "C" {
    type PanelBundle;

    #[wasm_bindgen(method, js_name = openPanel)]
    fn open_panel(this: &PanelBundle, within: &HtmlElement, needs: &[u8], lang: &str) -> OpenPanel;

    type OpenPanel;

    #[wasm_bindgen(method, js_name = show)]
    fn show_needs(this: &OpenPanel, needs: &[u8]);

    #[wasm_bindgen(method, js_name = free)]
    fn close(this: &OpenPanel);
}

struct Guest(OpenPanel);

impl Drop for Guest {
    fn drop(&mut self) {
        self.0.close();
    }
}

#[component]
pub fn LateModelPanel(needs: impl Fn() -> Needs + Copy + 'static, lang: Language) -> impl IntoView {
    let (place, guest) = (NodeRef::<Div>::new(), StoredValue::new_local(None::<Guest>));
    Effect::new(move || {
        let needs = pack(&needs());
        guest.read_value().iter().for_each(|guest| guest.0.show_needs(&needs));
    });
    wasm_bindgen_futures::spawn_local(async move {
        let bundle = load_bundle::<PanelBundle>("palimpsest-model-panel", lang).await;
        let Some(Some(place)) = place.try_get_untracked() else { return };
        match bundle {
            Ok(bundle) => {
                let needs = pack(&untrack(needs));
                let panel = bundle.open_panel(&place, &needs, lang.tag());
                panel.show_needs(&needs);
                guest.set_value(Some(Guest(panel)));
            }
            Err(why) => {
                place.set_class_name("alert");
                place.set_text_content(Some(&why));
            }
        }
    });
    view! { <div node_ref=place></div> }
}
