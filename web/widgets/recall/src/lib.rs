//! `<palimpsest-recall>`: keep every note, and choose among them as of a date.

mod comparison;
mod day;
mod embedding;
mod grounds;
mod import;
mod index;
mod late;
mod plain;
mod scenario;
mod search;
mod sentence;
#[cfg(test)]
mod sentence_tests;
mod state;
mod steps;
mod thread;
mod timeline;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::RecallScenario;
use state::Recall;
use view::{RecallFigure, RecallView};
use wasm_bindgen::prelude::*;

export_widget!(Recall);

/// The loader awaits this before `mount`, which cannot wait for the reader of files.
#[wasm_bindgen]
pub async fn prepare(file: Vec<u8>, lang: String) -> Result<(), JsError> {
    if RecallScenario::needs_file_reader(&file) {
        late::load(Language::from_tag(&lang)).await.map_err(|message| JsError::new(&message))?;
    }
    Ok(())
}

impl Widget for Recall {
    type Scenario = RecallScenario;

    const STYLES: &[&str] = &[include_str!("../recall.css")];

    fn open(current: Current<RecallScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        embedding::keep_up(self);
        view! { <RecallView recall=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        embedding::keep_up(self);
        view! { <RecallFigure recall=self lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<RecallScenario>(env!("CARGO_MANIFEST_DIR"));
}
