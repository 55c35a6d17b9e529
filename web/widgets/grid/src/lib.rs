//! `<palimpsest-grid>`: one key's rows as rectangles, valid time across and system time up.

mod comparison;
mod figure;
mod files;
mod form;
mod gradual;
mod query;
mod records;
mod scenario;
mod sentence;
mod sheet;
mod state;
mod tables;
mod toolbar;
mod words;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{OldWidget, Source, ToJson, Work, export_widgets};
use state::Grid;

export_widgets!("grid" => Grid);

impl OldWidget for Grid {
    const STYLES: &[&str] = &[include_str!("../grid.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        scenario::open(source, lang).map(Grid::new)
    }

    fn translate_example(self, lang: Language) {
        self.translate(lang);
    }

    fn work(self) -> Option<Work> {
        let sheet = self.sheet.read();
        let first = sheet.records.first().filter(|_| sheet.preset.is_none())?;
        Some(Work {
            slot: sheet.origin,
            title: format!("{} ({})", sheet::Key::of(first).label(), sheet.records.len()),
        })
    }

    fn scenario(self) -> String {
        scenario::save(self).to_json()
    }

    fn track(self) -> String {
        let is_own = self.sheet.read().preset.is_none();
        scenario::view(self).with_if(is_own, "revision", &self.revision.get()).to_json()
    }

    fn is_private(self) -> bool {
        self.sheet.read().is_private
    }

    fn view(self, lang: Language) -> AnyView {
        let grid = view! {
            {sentence::view(self, lang)}
            {toolbar::view(self, lang)}
            <div class="split">
                {figure::view(self, lang)}
                <div class="stack" data-part="controls">
                    {query::view(self, lang)}
                    {records::view(self, lang)}
                </div>
            </div>
            {files::view(self, lang)}
            <div class="stack ruled" data-part="details">
                {comparison::view(self, lang)}
                {tables::view(self, lang)}
            </div>
        };
        files::drop_zone(self, lang, grid.into_any())
    }
}
