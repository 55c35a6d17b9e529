//! `<palimpsest-training>`: a small policy learns to keep notes, or to set gates, by GRPO.

mod charts;
mod controls;
mod draft;
mod group;
mod play;
mod plot;
mod scenario;
mod sentence;
mod state;
mod words;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{OldWidget, Source, ToJson, export_widgets};
use state::Training;

export_widgets!("training" => Training);

impl OldWidget for Training {
    const STYLES: &[&str] = &[include_str!("../training.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        scenario::open(source, lang)
    }

    fn translate_example(self, lang: Language) {
        self.translate(lang);
    }

    fn scenario(self) -> String {
        scenario::save(self).to_json()
    }

    fn view(self, lang: Language) -> AnyView {
        view! {
            <div class="stack">
                {sentence::view(self, lang)}
                {controls::transport(self, lang)}
                {controls::runs(self, lang)}
                {charts::view(self, lang)}
                {group::view(self, lang)}
                <div class="stack tight ruled">
                    <div data-part="details">{play::view(self, lang)}</div>
                    <div data-part="controls">{draft::view(self, lang)}</div>
                </div>
            </div>
        }
        .into_any()
    }
}
