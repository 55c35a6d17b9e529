//! Reads a file between frames, and puts its facts in the scenario.

use std::sync::Arc;

use js_sys::Date;
use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_formats::{Progress, Reading, Record, Table, read_records_gradually};
use palimpsest_memory::{Declaration, Instant};
use palimpsest_ui::{Current, TextFile, in_slices};

use super::report::{MAX_MEGABYTES, Report, Status};
use crate::reading::table_in;
use crate::scenario::GridScenario;

#[derive(Clone, Copy)]
pub struct Importer {
    current: Current<GridScenario>,
    pub file: TextFile,
    /// Whether a file joins the facts on show or replaces them.
    pub merges: RwSignal<bool>,
    /// The percentage done of a file that is being read.
    pub progress: RwSignal<Option<usize>>,
    /// Of the last attempt, with its turn.
    pub report: RwSignal<Option<(u32, Arc<Report>)>>,
    /// Counts attempts, so that a slow one can tell that it was cancelled or overtaken.
    turns: StoredValue<u32>,
}

/// One attempt at one file.
struct Attempt {
    importer: Importer,
    turn: u32,
    file_name: String,
    progress: Progress,
}

impl Importer {
    pub fn new(current: Current<GridScenario>) -> Self {
        let (file, merges, progress, report, turns) = Default::default();
        Self { current, file, merges, progress, report, turns }
    }

    pub fn open(self, file: web_sys::File) {
        self.file.open(file);
        spawn_local(self.begin().read_file());
    }

    /// Reads the same file in the encoding that the reader has chosen.
    pub fn reread(self) {
        self.take_back();
        spawn_local(self.begin().read_file());
    }

    /// Tries the same table again with the reader's choices.
    pub fn retry(self, reading: Reading) {
        if let Some(table) = self.last_report().and_then(|report| report.table.clone()) {
            self.take_back();
            spawn_local(self.begin().read_table(table, reading));
        }
    }

    pub fn cancel(self) {
        self.turns.update_value(|turns| *turns += 1);
        self.progress.set(None);
    }

    fn last_report(self) -> Option<Arc<Report>> {
        self.report.get_untracked().map(|(_, report)| report)
    }

    /// Another try at a file takes the place of any load that it has made.
    fn take_back(self) {
        let is_undoable =
            |report: Arc<Report>| matches!(report.status, Status::Loaded { has_changed: true, .. });
        if self.last_report().is_some_and(is_undoable) {
            self.current.undo();
        }
    }

    fn begin(self) -> Attempt {
        self.cancel();
        self.progress.set(Some(0));
        let (turn, file_name) = (self.turns.get_value(), self.file.name());
        Attempt { importer: self, turn, file_name, progress: Progress::default() }
    }

    /// Returns whether that changed anything.
    fn take(self, records: Vec<Record>) -> bool {
        let before = self.current.read_untracked().clone();
        if self.merges.get_untracked() {
            let now = Instant::from_millis((Date::now() / 1000.0).floor() * 1000.0);
            self.current.edit(|scenario| scenario.merge(records, now));
        } else {
            self.current.load(GridScenario::imported(records));
        }
        *self.current.read_untracked() != before
    }
}

impl Attempt {
    async fn read_file(self) {
        let Importer { current, file, .. } = self.importer;
        let Some(lang) = current.lang().try_get_untracked() else { return };
        let bytes = match file.size() > f64::from(MAX_MEGABYTES) * 1e6 {
            true => Err(Status::TooLarge),
            false => file.read(lang).await.map_err(Status::Unreadable),
        };
        let read = async { table_in(&bytes?, &self.progress).await.map_err(Status::Stopped) };
        match in_slices(read, || self.goes_on()).await {
            Some(Ok(table)) => self.read_table(Arc::new(table), Reading::default()).await,
            Some(Err(status)) => self.end(None, Reading::default(), status),
            None => {}
        }
    }

    async fn read_table(self, table: Arc<Table>, mut reading: Reading) {
        if self.importer.merges.try_get_untracked() == Some(true) {
            let many = Declaration { many_valued: true, ..Declaration::default() };
            let sheet = &self.importer.current.read_untracked().sheet;
            reading.declared =
                sheet.many_valued().into_iter().map(|name| (name.clone(), many)).collect();
        }
        let read = read_records_gradually(&table, &reading, &self.progress);
        let status = match in_slices(read, || self.goes_on()).await {
            None => return,
            Some(Err(problems)) => Status::Stopped(problems),
            Some(Ok((records, _))) if records.is_empty() => Status::NoFacts,
            Some(Ok((records, notices))) => Status::Loaded {
                records: records.len(),
                notices,
                has_changed: self.importer.take(records),
            },
        };
        self.end(Some(table), reading, status);
    }

    /// Not if it was cancelled or overtaken, or the widget has left the page.
    fn goes_on(&self) -> bool {
        let is_wanted = self.importer.turns.try_get_value() == Some(self.turn);
        if is_wanted {
            self.importer.progress.set(Some(self.progress.percent()));
        }
        is_wanted
    }

    fn end(self, table: Option<Arc<Table>>, reading: Reading, status: Status) {
        let report = Report { file_name: self.file_name, table, reading, status };
        self.importer.progress.set(None);
        self.importer.report.set(Some((self.turn, Arc::new(report))));
    }
}
