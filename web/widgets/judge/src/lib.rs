//! `<palimpsest-judge>`: a judge that may not repeat itself, and the two defences against that.

mod pairs;
mod readings;
mod scenario;
mod sentence;
mod simulation;
mod state;
mod survey;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::Trial;
use state::JudgeState;
use view::{JudgeFigure, JudgeView};

export_widget!(JudgeState);

impl Widget for JudgeState {
    type Scenario = Trial;

    const STYLES: &[&str] = &[palimpsest_model_view::STYLE, include_str!("../judge.css")];

    fn open(current: Current<Trial>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <JudgeView state=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <JudgeFigure state=self lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<Trial>(env!("CARGO_MANIFEST_DIR"));
}
