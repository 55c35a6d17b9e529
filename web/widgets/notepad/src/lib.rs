//! `<palimpsest-notepad>`: be an assistant's memory, with seventy characters to do it in.

mod faults;
mod late;
mod scenario;
mod sentence;
mod state;
#[cfg(test)]
mod tests;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::NotepadScenario;
use state::Notepad;
use view::{NotepadFigure, NotepadView};
use wasm_bindgen::prelude::*;

export_widget!(Notepad);

/// The loader awaits this before it opens a scenario. A failure shows when that is read.
#[wasm_bindgen]
pub async fn prepare(scenario: Vec<u8>, lang: String) {
    if scenario.windows(6).any(|text| text == br#""seed""#) {
        _ = late::load_generator(Language::from_tag(&lang)).await;
    }
}

impl Widget for Notepad {
    type Scenario = NotepadScenario;

    const STYLES: &[&str] = &[
        palimpsest_model_view::STYLE,
        include_str!("../notepad.css"),
        include_str!("../figure.css"),
        include_str!("../editor.css"),
    ];

    fn open(current: Current<NotepadScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <NotepadView notepad=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <NotepadFigure notepad=self lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<NotepadScenario>(env!("CARGO_MANIFEST_DIR"));
}
