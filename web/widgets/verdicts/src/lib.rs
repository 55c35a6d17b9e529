//! `<palimpsest-verdicts>`: what TOKI claims of other systems, with its grounds and the caveats.

mod report;
mod scenario;
mod sentence;
mod state;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::Selection;
use state::Verdicts;
use view::{VerdictsFigure, VerdictsView};

export_widget!(Verdicts);

impl Widget for Verdicts {
    type Scenario = Selection;

    const STYLES: &[&str] = &[include_str!("../verdicts.css")];

    fn open(current: Current<Selection>) -> Self {
        Self { current, is_caveats_open: RwSignal::new(false) }
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <VerdictsView verdicts=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <VerdictsFigure verdicts=self lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<Selection>(env!("CARGO_MANIFEST_DIR"));
}
