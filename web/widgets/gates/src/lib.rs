//! `<palimpsest-gates>`: MemAgent and GRU-Mem read the same chunks, side by side.

mod placement;
mod scenario;
mod sentence;
mod state;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::GatesScenario;
use state::Gates;
use view::{GatesFigure, GatesView};

export_widget!(Gates);

impl Widget for Gates {
    type Scenario = GatesScenario;

    const STYLES: &[&str] = &[palimpsest_model_view::STYLE, include_str!("../gates.css")];

    fn open(current: Current<GatesScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <GatesView gates=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <GatesFigure gates=self lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<GatesScenario>(env!("CARGO_MANIFEST_DIR"));
}
