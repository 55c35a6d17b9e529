//! `<palimpsest-provenance>`: what a belief rests on, and what happens when a source is taken back.

mod played;
mod scenario;
mod sentence;
mod spelling;
mod state;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Example, Widget, export_widget};
use scenario::Story;
use state::Provenance;
use view::{ProvenanceFigure, ProvenanceView};

export_widget!(Provenance);

impl Widget for Provenance {
    type Scenario = Example<Story>;

    const STYLES: &[&str] = &[include_str!("../provenance.css")];

    fn open(current: Current<Example<Story>>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <ProvenanceView provenance=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <ProvenanceFigure provenance=self lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<Story>(env!("CARGO_MANIFEST_DIR"));
}
