//! `<palimpsest-matrix>`: anomalies by level. No cell is written down: each is the verdict on a run.

mod scenario;
mod sentence;
mod state;
mod view;
mod witnesses;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::MatrixScenario;
use state::Matrix;
use view::{MatrixFigure, MatrixView};

export_widget!(Matrix);

impl Widget for Matrix {
    type Scenario = MatrixScenario;

    const STYLES: &[&str] = &[palimpsest_schedule_view::STYLE, include_str!("../matrix.css")];

    fn open(current: Current<MatrixScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <MatrixView matrix=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <MatrixFigure matrix=self lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<MatrixScenario>(env!("CARGO_MANIFEST_DIR"));
}
