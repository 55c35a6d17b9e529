//! `<palimpsest-notepad>`: be an assistant's memory, with seventy characters to do it in.

mod faults;
mod scenario;
mod sentence;
mod state;
#[cfg(test)]
mod tests;
mod view;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::NotepadScenario;
use state::Notepad;
use view::NotepadView;

export_widget!(Notepad);

impl Widget for Notepad {
    type Scenario = NotepadScenario;

    const STYLES: &[&str] = &[palimpsest_model_view::STYLE, include_str!("../notepad.css")];

    fn open(current: Current<NotepadScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <NotepadView notepad=self lang /> }
    }
}
