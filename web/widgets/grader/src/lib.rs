//! `<palimpsest-grader>`: one answer before both graders, and why each decided as it did.

mod cards;
mod case;
mod scenario;
mod sentence;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::GraderScenario;
use view::{GraderFigure, GraderView};

export_widget!(Grader);

#[derive(Clone, Copy)]
struct Grader(Current<GraderScenario>);

impl Widget for Grader {
    type Scenario = GraderScenario;

    const STYLES: &[&str] = &[include_str!("../grader.css")];

    fn open(current: Current<GraderScenario>) -> Self {
        Self(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <GraderView current=self.0 lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <GraderFigure current=self.0 lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<GraderScenario>(env!("CARGO_MANIFEST_DIR"));
}
