//! `<palimpsest-mcnemar>`: two conditions on the same questions, and whether they really differ.

mod controls;
mod dots;
mod finding;
mod reported;
mod runs;
mod table;

use leptos::prelude::*;
use palimpsest_ui::{Lang, Source, Widget, live, parse_scenario, pick};
use reported::REPORTED;
use runs::{Fault, Run};
use table::Table;

#[derive(Clone, Copy)]
pub struct Pairs {
    /// As it was opened, with its place in [`REPORTED`] if it is from there.
    opened: RwSignal<(Table, Option<usize>)>,
    /// The four counts, as they are typed.
    typed: RwSignal<[String; 4]>,
    runs: RwSignal<[Option<Result<Run, Fault>>; 2]>,
}

impl Widget for Pairs {
    const STYLES: &[&str] = &[include_str!("../../mcnemar.css")];

    fn open(source: Source, lang: Lang) -> Result<Self, String> {
        let names = Vec::from_iter(REPORTED.iter().map(|row| row.name.as_str()));
        let pairs = Self {
            opened: RwSignal::default(),
            typed: RwSignal::default(),
            runs: RwSignal::default(),
        };
        match source {
            Source::Default => pairs.show_reported(0),
            Source::Preset(name) => pairs.show_reported(pick("preset", &name, &names, lang)?),
            Source::Scenario(bytes) => pairs.show(parse_scenario(&bytes, lang)?, None),
        }
        Ok(pairs)
    }

    fn view(self, lang: Lang) -> AnyView {
        view! {
            <div class="stack">
                {finding::sentence(self, lang)}
                <div class="row choice" data-part="controls">{controls::comparisons(self, lang)}</div>
                <div class="split">
                    {dots::view(self, lang)}
                    <div class="stack">
                        {live(move || finding::tests(self, lang))}
                        {live(move || finding::source(self, lang))}
                    </div>
                </div>
                <div class="ruled" data-part="files">{controls::own_runs(self, lang)}</div>
            </div>
        }
        .into_any()
    }
}

impl Pairs {
    fn show(self, table: Table, reported: Option<usize>) {
        self.typed.set(table.counts().map(|count| count.to_string()));
        self.opened.set((table, reported));
    }

    fn show_reported(self, at: usize) {
        self.runs.set([None, None]);
        self.show(REPORTED[at].table(), Some(at));
    }

    /// An empty field counts as zero. `None` while one holds anything but a count.
    fn counts(self) -> Option<[u32; 4]> {
        let count =
            |text: String| if text.trim().is_empty() { Some(0) } else { text.trim().parse().ok() };
        let [both, first, second, neither] = self.typed.get().map(count);
        Some([both?, first?, second?, neither?])
    }

    fn is_edited(self) -> bool {
        self.counts() != Some(self.opened.read().0.counts())
    }

    /// Counts that the reader has changed are no longer anybody's report.
    fn reported(self) -> Option<usize> {
        self.opened.read().1.filter(|_| !self.is_edited())
    }

    fn names(self, lang: Lang) -> [String; 2] {
        self.opened.read().0.names(lang)
    }
}
