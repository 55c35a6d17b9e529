//! `<palimpsest-stepper>`: a schedule, with the means to choose, edit, compare and reorder it.

mod comparison;
mod marks;
mod scenario;
mod state;
mod survey;
mod view;

use leptos::prelude::*;
use palimpsest_schedule_view::{FIGURE_STYLE, STYLE, ScheduleFigure};
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::StepperScenario;
use state::Stepper;
use view::StepperView;

export_widget!(Stepper);

impl Widget for Stepper {
    type Scenario = StepperScenario;

    const STYLES: &[&str] = &[STYLE, FIGURE_STYLE, include_str!("../stepper.css")];

    fn open(current: Current<StepperScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <StepperView stepper=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <ScheduleFigure playing=self.playing lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<StepperScenario>(env!("CARGO_MANIFEST_DIR"));
}
