//! `<palimpsest-mcnemar>`: two conditions on the same questions, and whether they really differ.

mod coin;
mod finding;
mod reported;
mod runs;
mod scenario;
mod state;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::Comparison;
use state::Pairs;
use view::{PairsFigure, PairsView};

export_widget!(Pairs);

impl Widget for Pairs {
    type Scenario = Comparison;

    const STYLES: &[&str] = &[include_str!("../mcnemar.css")];

    fn open(current: Current<Comparison>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <PairsView pairs=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <PairsFigure current=self.current lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<Comparison>(env!("CARGO_MANIFEST_DIR"));
}
