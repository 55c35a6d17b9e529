//! `<palimpsest-agent>`: a language model keeps bounded notes, and is then asked what it knows.

mod consent;
mod history;
mod importing;
mod late;
mod library;
mod pad;
mod playback;
mod running;
mod scenario;
mod sentence;
mod shelf;
mod state;
mod strip;
mod view;
mod words;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::AgentScenario;
use state::Agent;
use view::AgentView;

export_widget!(Agent);

impl Widget for Agent {
    type Scenario = AgentScenario;

    const STYLES: &[&str] = &[palimpsest_model_view::STYLE, include_str!("../agent.css")];

    fn open(current: Current<AgentScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <AgentView agent=self lang /> }
    }
}
