//! `<palimpsest-advantage>`: groups of rewards, their advantages, and how often they fall silent.

mod numbers;
mod scenario;
mod sentence;
#[cfg(test)]
mod sentence_tests;
mod state;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::AdvantageScenario;
use state::Advantage;
use view::{AdvantageFigure, AdvantageView};

export_widget!(Advantage);

impl Widget for Advantage {
    type Scenario = AdvantageScenario;

    const STYLES: &[&str] = &[include_str!("../advantage.css")];

    fn open(current: Current<AdvantageScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <AdvantageView state=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <AdvantageFigure state=self lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<AdvantageScenario>(env!("CARGO_MANIFEST_DIR"));
}
