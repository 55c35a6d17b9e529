//! A file on its way in. The facts on show change only once all of it has been read.

use std::sync::Arc;

use js_sys::Date;
use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_formats::{
    Notice, Problem, Progress, Reading, Record, Schema, Table, read_records_gradually, record_now,
};
use palimpsest_memory::{Declaration, Instant};
use palimpsest_text::Language;
use palimpsest_ui::in_slices;

use super::BrowserUnicode;
use crate::sheet::Scenario;
use crate::state::Grid;

/// A tab has to hold the file several times over.
pub const MAX_MEGABYTES: u32 = 50;

#[derive(Clone)]
pub struct Import {
    pub name: String,
    /// Kept so that the reader can choose its columns.
    pub table: Option<Arc<Table>>,
    pub reading: Reading,
    pub status: Status,
}

#[derive(Clone)]
pub enum Status {
    Loaded { records: usize, notices: Vec<Notice> },
    Refused(Vec<Problem>),
    NoFacts,
    TooLarge,
    Unreadable(String),
}

/// One attempt at one file.
struct Job {
    grid: Grid,
    turn: u32,
    progress: Progress,
}

pub fn open(grid: Grid, file: web_sys::File, lang: Language) {
    grid.file.open(file);
    read(grid, lang);
}

/// Reads the same file in the encoding that the reader has chosen.
pub fn reread(grid: Grid, lang: Language) {
    take_back(grid);
    read(grid, lang);
}

fn read(grid: Grid, lang: Language) {
    let (name, job) = (grid.file.name(), Job::begin(grid));
    spawn_local(async move {
        let bytes = match grid.file.size() > f64::from(MAX_MEGABYTES) * 1e6 {
            true => Err(Status::TooLarge),
            false => grid.file.read(lang).await.map_err(Status::Unreadable),
        };
        let read = async {
            let table =
                Table::read_gradually(&bytes?, Schema::FACTS, &BrowserUnicode, &job.progress).await;
            table.map_err(Status::Refused)
        };
        match job.in_slices(read).await {
            Some(Ok(table)) => job.attempt(name, Arc::new(table), Reading::default()).await,
            Some(Err(status)) => {
                job.end(Import { name, table: None, reading: Reading::default(), status })
            }
            None => {}
        }
    });
}

/// Tries the same table again with the reader's choices.
pub fn retry(grid: Grid, reading: Reading) {
    let Some(Import { name, table: Some(table), .. }) = grid.import.get_untracked() else {
        return;
    };
    take_back(grid);
    let job = Job::begin(grid);
    spawn_local(async move { job.attempt(name, table, reading).await });
}

/// Another try at a file takes the place of any load that it has made.
fn take_back(grid: Grid) {
    if matches!(*grid.import.read_untracked(), Some(Import { status: Status::Loaded { .. }, .. })) {
        grid.undo();
    }
}

pub fn cancel(grid: Grid) {
    grid.turn.update_value(|turn| *turn += 1);
    grid.progress.set(None);
}

impl Job {
    fn begin(grid: Grid) -> Self {
        cancel(grid);
        grid.progress.set(Some(0));
        Self { grid, turn: grid.turn.get_value(), progress: Progress::default() }
    }

    fn end(&self, import: Import) {
        self.grid.progress.set(None);
        self.grid.import.set(Some(import));
    }

    /// `None` if it was cancelled or overtaken, or the widget has left the page.
    async fn in_slices<T>(&self, reader: impl Future<Output = T>) -> Option<T> {
        let goes_on = || {
            let is_wanted = self.grid.turn.try_get_value() == Some(self.turn);
            if is_wanted {
                self.grid.progress.set(Some(self.progress.percent()));
            }
            is_wanted
        };
        in_slices(reader, goes_on).await
    }

    async fn attempt(&self, name: String, table: Arc<Table>, mut reading: Reading) {
        if self.grid.merges.get_untracked() {
            let many = Declaration { many_valued: true, ..Declaration::default() };
            let sheet = self.grid.sheet.read_untracked();
            reading.declared =
                sheet.many_valued().into_iter().map(|name| (name.clone(), many)).collect();
        }
        let read = self.in_slices(read_records_gradually(&table, &reading, &self.progress)).await;
        let status = match read {
            None => return,
            Some(Err(problems)) => Status::Refused(problems),
            Some(Ok((records, _))) if records.is_empty() => Status::NoFacts,
            Some(Ok((records, notices))) => {
                let status = Status::Loaded { records: records.len(), notices };
                take(self.grid, records);
                status
            }
        };
        self.end(Import { name, table: Some(table), reading, status });
    }
}

fn take(grid: Grid, mut records: Vec<Record>) {
    if grid.merges.get_untracked() {
        let last =
            grid.sheet.read_untracked().records.iter().map(|record| record.recorded_at).max();
        let now = Instant::from_millis((Date::now() / 1000.0).floor() * 1000.0);
        record_now(&mut records, last.map_or(now, |last| last.max(now)));
        grid.add(records);
        grid.show_key(grid.key.get_untracked());
    } else {
        let mut scenario = Scenario::of(records);
        scenario.sheet.is_private = true;
        grid.load(scenario);
    }
}
