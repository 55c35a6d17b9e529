//! `<palimpsest-training>`: a small policy learns to keep notes, or to set gates, by GRPO.

mod legend;
mod measure;
mod numbers;
mod recording;
mod runs;
mod scenario;
mod sentence;
mod state;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::TrainingScenario;
use state::Training;
use view::TrainingView;

export_widget!(Training);

impl Widget for Training {
    type Scenario = TrainingScenario;

    const STYLES: &[&str] = &[include_str!("../training.css")];

    fn open(current: Current<TrainingScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <TrainingView training=self lang /> }
    }
}
