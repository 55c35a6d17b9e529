//! `<palimpsest-operators>`: one contradiction, resolved four ways and by a pipeline.

mod lattice;
mod names;
mod outcome;
mod scenario;
mod sentence;
mod state;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Example, Widget, export_widget};
use scenario::Case;
use state::Operators;
use view::{OperatorsFigure, OperatorsView};

export_widget!(Operators);

impl Widget for Operators {
    type Scenario = Example<Case>;

    const STYLES: &[&str] = &[include_str!("../operators.css")];

    fn open(current: Current<Example<Case>>) -> Self {
        Self { current, is_policy_open: RwSignal::new(false) }
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <OperatorsView operators=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <OperatorsFigure operators=self lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<Case>(env!("CARGO_MANIFEST_DIR"));
}
