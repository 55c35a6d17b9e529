//! `<palimpsest-grid>`: one key's rows as rectangles, valid time across and system time up.

mod comparison;
mod draft;
mod figure;
mod gradual;
mod history;
#[cfg(test)]
mod import_tests;
mod importer;
mod late;
mod plain;
mod preview;
mod scenario;
mod sentence;
#[cfg(test)]
mod sentence_tests;
mod sheet;
mod state;
mod tables;
#[cfg(test)]
mod testing;
mod view;
mod words;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::GridScenario;
use state::Grid;
use view::{GridFigure, GridView};
use wasm_bindgen::prelude::*;

export_widget!(Grid);

/// The loader awaits this before `mount`, which cannot wait for the file reader.
#[wasm_bindgen]
pub async fn prepare(scenario: Vec<u8>, lang: String) -> Result<(), JsError> {
    if GridScenario::needs_file_reader(&scenario) {
        late::load(Language::from_tag(&lang)).await.map_err(|message| JsError::new(&message))?;
    }
    Ok(())
}

impl Widget for Grid {
    type Scenario = GridScenario;

    const STYLES: &[&str] = &[include_str!("../grid.css")];

    fn open(current: Current<GridScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <GridView grid=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <GridFigure grid=self lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<GridScenario>(env!("CARGO_MANIFEST_DIR"));
}
