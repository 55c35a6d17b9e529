//! `<palimpsest-agent>`: a language model keeps bounded notes, and is then asked what it knows.

mod backstage;
mod choosing;
mod consent;
mod library;
mod playing;
mod running;
mod scenario;
mod state;
mod words;

use leptos::prelude::*;
use palimpsest_policies::Run;
use palimpsest_text::Language;
use palimpsest_ui::{Json, OldWidget, Source, ToJson, Work, export_widgets};
use state::Scribe;

export_widgets!("agent" => Scribe);

impl OldWidget for Scribe {
    const STYLES: &[&str] = &[palimpsest_model_view::STYLE, include_str!("../agent.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        scenario::open(source, lang)
    }

    /// Each reply changes this, so a page that keeps the reader's work has a checkpoint for each.
    fn work(self) -> Option<Work> {
        let runs = self.shown();
        let title = format!("{} · {}", runs[0].settings.policy.profile().name, runs[0].model);
        runs.iter()
            .any(|run| run.command.is_empty() && run.has_begun())
            .then(|| Work { slot: self.slot.get(), title })
    }

    fn scenario(self) -> String {
        scenario::save(self).to_json()
    }

    fn track(self) -> String {
        scenario::cursor(Json::new().with("revision", &self.revision.get()), self).to_json()
    }

    fn is_private(self) -> bool {
        // A question that comes with a story has its answer.
        let has_typed = |run: &Run| {
            run.steps.iter().any(|step| step.edit.is_some())
                || run.questions.iter().any(|it| it.gold.is_empty())
        };
        self.is_private.get() || self.shown().iter().any(has_typed)
    }

    fn view(self, lang: Language) -> AnyView {
        view! {
            <div class="stack">
                {playing::sentence(self, lang)}
                {choosing::view(self, lang)}
                {playing::view(self, lang)}
                {running::view(self, lang)}
            </div>
        }
        .into_any()
    }
}
