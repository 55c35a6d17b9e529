//! `<palimpsest-gates>`: MemAgent and GRU-Mem read the same chunks, side by side.

mod chunk;
mod controls;
mod real;
mod scenario;
mod sentence;
mod state;
mod strip;

use leptos::prelude::*;
use palimpsest_ui::{Lang, Source, Widget, export_widgets};
use state::Gates;

export_widgets!("gates" => Gates);

impl Widget for Gates {
    const STYLES: &[&str] = &[palimpsest_assistant::STYLE, include_str!("../gates.css")];

    fn open(source: Source, lang: Lang) -> Result<Self, String> {
        scenario::open(source, lang).map(|scenario| Self::new(scenario, lang))
    }

    fn translate_example(self, lang: Lang) {
        self.translate(lang);
    }

    fn scenario(self) -> String {
        serde_json::to_string(&self.saved()).unwrap_or_default()
    }

    fn view(self, lang: Lang) -> AnyView {
        view! {
            <div class="stack">
                {sentence::view(self, lang)}
                {controls::view(self, lang)}
                {strip::view(self, lang)}
                {chunk::view(self, lang)}
                <div class="stack tight ruled" data-part="controls">
                    {controls::more(self, lang)}
                    {real::view(self, lang)}
                </div>
            </div>
        }
        .into_any()
    }
}
