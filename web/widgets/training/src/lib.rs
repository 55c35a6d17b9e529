//! `<palimpsest-training>`: a small policy learns to keep notes, or to set gates, by GRPO.

mod late;
mod legend;
mod measure;
mod numbers;
mod runs;
mod scenario;
mod sentence;
#[cfg(test)]
mod sentence_tests;
mod state;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Scenario, Widget, export_widget};
use scenario::TrainingScenario;
use state::Training;
use view::{TrainingFigure, TrainingView};
use wasm_bindgen::prelude::*;

export_widget!(Training);

/// The loader awaits this before `mount`, so that a recorded run is there from the first picture.
#[wasm_bindgen]
pub async fn prepare(scenario: Vec<u8>, lang: String) {
    let lang = Language::from_tag(&lang);
    if TrainingScenario::read(&scenario, lang).is_ok_and(|it| it.is_recorded) {
        // The widget tries again, and says what went wrong.
        _ = late::load(lang).await;
    }
}

impl Widget for Training {
    type Scenario = TrainingScenario;

    const STYLES: &[&str] = &[include_str!("../training.css")];

    fn open(current: Current<TrainingScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <TrainingView training=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <TrainingFigure training=self lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<TrainingScenario>(env!("CARGO_MANIFEST_DIR"));
}
