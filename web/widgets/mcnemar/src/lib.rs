//! `<palimpsest-mcnemar>`: two conditions on the same questions, and whether they really differ.

mod controls;
mod dots;
mod finding;
mod reported;
mod runs;
mod table;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Json, OldWidget, Source, ToJson, live, parse_scenario, pick, preset_alone};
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

palimpsest_ui::export_widgets!("mcnemar" => Pairs);

impl OldWidget for Pairs {
    const STYLES: &[&str] = &[include_str!("../mcnemar.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        let names = Vec::from_iter(REPORTED.iter().map(|row| row.name.as_str()));
        let pairs = Self {
            opened: RwSignal::default(),
            typed: RwSignal::default(),
            runs: RwSignal::default(),
        };
        match source {
            Source::Default => pairs.show_reported(0),
            Source::Preset(name) => pairs.show_reported(pick("preset", &name, &names, lang)?),
            Source::Scenario(bytes) => {
                let mut table: Table = parse_scenario(&bytes, lang)?;
                if let Some(name) = table.preset.take() {
                    preset_alone(table == Table::default(), lang)?;
                    return Self::open(Source::Preset(name), lang);
                }
                pairs.show(table, None);
            }
        }
        Ok(pairs)
    }

    fn scenario(self) -> String {
        if let Some(at) = self.reported() {
            return Json::new().with("preset", &REPORTED[at].name).to_json();
        }
        let table = &self.opened.read().0;
        let named = Json::new().with("first", &table.first).with("second", &table.second);
        let Some(counts) = self.counts() else {
            return named.with("typed", &self.typed.get().to_vec()).to_json();
        };
        let fields = ["both", "only_first", "only_second", "neither"].into_iter().zip(counts);
        fields.fold(named, |json, (name, count)| json.with(name, &count)).to_json()
    }

    fn is_private(self) -> bool {
        self.is_edited()
            || (self.reported().is_none() && self.runs.read().iter().any(Option::is_some))
    }

    fn view(self, lang: Language) -> AnyView {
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
        self.typed
            .set(table.typed.clone().unwrap_or(table.counts().map(|count| count.to_string())));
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

    fn names(self, lang: Language) -> [String; 2] {
        self.opened.read().0.names(lang)
    }
}
