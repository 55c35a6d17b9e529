//! `<palimpsest-recall>`: keep every note, and choose among them as of a date.

mod adding;
mod comparison;
mod controls;
mod embedding;
mod exports;
mod files;
mod lists;
mod model_panel;
mod saving;
mod scenario;
mod sentence;
mod state;
mod timeline;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Json, OldWidget, Source, ToJson, Work, live};
use state::Recall;

palimpsest_ui::export_widgets!("recall" => Recall);

impl OldWidget for Recall {
    const STYLES: &[&str] = &[include_str!("../recall.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        Ok(Self::new(scenario::open(source, lang)?, lang))
    }

    fn view(self, lang: Language) -> AnyView {
        embedding::keep_up(self);
        view! {
            <div class="stack">
                {sentence::view(self, lang)}
                <div class="stack tight" data-part="controls">{controls::question(self, lang)}</div>
                {timeline::view(self, lang)}
                <div class="lists">{lists::rankings(self, lang)}</div>
                <div class="outcome" data-figure="">
                    {live(move || lists::fused(self, lang))}
                    {comparison::view(self, lang)}
                </div>
                <div class="stack tight ruled" data-part="details">
                    <div class="stack tight" data-part="controls">{controls::more(self, lang)}{adding::view(self, lang)}</div>
                    {comparison::reported(lang)}
                </div>
                <div class="stack tight" data-part="files">{files::view(self, lang)}</div>
            </div>
        }
        .into_any()
    }

    fn translate_example(self, lang: Language) {
        self.translate(lang);
    }

    fn work(self) -> Option<Work> {
        self.notes.track();
        self.is_own().then(|| Work { slot: self.slot.get(), title: self.ask.read().query.clone() })
    }

    fn scenario(self) -> String {
        saving::scenario(&self.notes.read(), &self.ask.read(), self.lang())
    }

    /// Notes are only ever added to, or replaced whole.
    fn track(self) -> String {
        let count = self.notes.read().store.records().count();
        let notes = Json::new().with("slot", &self.slot.get()).with("records", &count);
        saving::question(notes, &self.ask.read()).to_json()
    }

    fn is_private(self) -> bool {
        self.holds_own_text()
    }
}
