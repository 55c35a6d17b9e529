//! `<palimpsest-notepad>`: be an assistant's memory, with seventy characters to do it in.

mod picker;
mod questions;
mod reading;
mod replay;
mod rival;
mod saving;
mod scenario;
mod sentence;
mod state;
mod typing;

use leptos::prelude::*;
use palimpsest_agent::Stage;
use palimpsest_text::Language;
use palimpsest_ui::{OldWidget, Source, ToJson, export_widgets, live};
use state::Notepad;

export_widgets!("notepad" => Notepad);

impl OldWidget for Notepad {
    const STYLES: &[&str] = &[palimpsest_model_view::STYLE, include_str!("../notepad.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        scenario::open(source, lang)
    }

    fn scenario(self) -> String {
        saving::save(self).to_json()
    }

    fn is_private(self) -> bool {
        let is_written = self.game.read().pads().iter().any(|pad| !pad.text().is_empty());
        is_written
            || !self.pad.read().is_empty()
            || self.answers.read().iter().any(|it| !it.is_empty())
    }

    fn translate_example(self, lang: Language) {
        self.reader.set_value(lang);
        if !self.has_begun() {
            self.start(self.choice.get(), lang);
        }
    }

    fn view(self, lang: Language) -> AnyView {
        // Turning a page must not rebuild the pad: that would drop the focus and any composition.
        let phase = Memo::new(move |_| match self.game.read().stage() {
            Stage::Reading(_) => Stage::Reading(0),
            stage => stage,
        });
        let body = move || match phase.get() {
            Stage::Reading(_) => reading::view(self, lang),
            Stage::Answering => questions::view(self, lang),
            Stage::Reviewing => replay::view(self, lang),
        };
        view! {
            <div class="stack">
                {sentence::view(self, lang)}
                {live(body)}
                {picker::view(self, lang)}
                {rival::view(self, lang)}
            </div>
        }
        .into_any()
    }
}
