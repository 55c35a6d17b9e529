//! `<palimpsest-grid>`: one key's rows as rectangles, valid time across and system time up.

mod comparison;
mod draft;
mod figure;
mod gradual;
mod history;
mod import;
mod reading;
mod scenario;
mod sentence;
mod sheet;
mod state;
mod tables;
#[cfg(test)]
mod testing;
mod view;
mod words;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::GridScenario;
use state::Grid;
use view::GridView;

export_widget!(Grid);

impl Widget for Grid {
    type Scenario = GridScenario;

    const STYLES: &[&str] = &[include_str!("../grid.css")];

    fn open(current: Current<GridScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <GridView grid=self lang /> }
    }
}
