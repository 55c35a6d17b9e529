//! `<palimpsest-agent>`: a language model keeps bounded notes, and is then asked what it knows.

mod changes;
mod consent;
mod excerpt;
mod history;
mod importing;
mod late;
mod library;
mod marks;
mod pad;
mod playback;
mod recordings;
mod running;
mod scenario;
mod sentence;
mod shelf;
mod state;
mod strip;
mod talking;
mod turning;
mod view;
mod words;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Widget, export_widget};
use scenario::{AgentScenario, needs_grader, needs_stories};
use state::Agent;
use view::{AgentFigure, AgentView};
use wasm_bindgen::prelude::*;

export_widget!(Agent);

/// The loader awaits this before `mount`. A run opens on its first fault, which only the grader can find.
#[wasm_bindgen]
pub async fn prepare(scenario: Vec<u8>, lang: String) {
    if needs_stories(&scenario) {
        _ = late::load_generator(Language::from_tag(&lang)).await;
    }
    if needs_grader(&scenario) {
        _ = late::load_policies(Language::from_tag(&lang)).await;
    }
}

impl Widget for Agent {
    type Scenario = AgentScenario;

    const STYLES: &[&str] = &[
        palimpsest_model_view::STYLE,
        include_str!("../agent.css"),
        include_str!("../figure.css"),
    ];

    fn open(current: Current<AgentScenario>) -> Self {
        Self::new(current)
    }

    fn view(self, lang: Language) -> impl IntoView {
        view! { <AgentView agent=self lang /> }
    }

    fn figure(self, lang: Language) -> impl IntoView {
        view! { <AgentFigure agent=self lang /> }
    }
}

#[test]
fn schema_is_current() {
    palimpsest_ui::assert_schema_is_current::<AgentScenario>(env!("CARGO_MANIFEST_DIR"));
}
