//! `<palimpsest-recall>`: keep every note, and choose among them as of a date.

mod chat_export;
mod comparison;
mod day;
mod embedding;
mod import;
mod index;
mod reading;
mod scenario;
mod search;
mod sentence;
mod state;
mod timeline;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::RecallScenario;
use state::Recall;
use view::RecallView;

export_widget!(Recall);

impl Widget for Recall {
    type Scenario = RecallScenario;

    const STYLES: &[&str] = &[include_str!("../recall.css")];

    fn open(current: Current<RecallScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        embedding::keep_up(self);
        view! { <RecallView recall=self lang /> }
    }
}
