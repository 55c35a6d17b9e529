//! A file on its way in. The facts on show change only once all of it has been read.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_formats::{Notice, Problem, Reading, Schema, Table, read_records, record_now};
use palimpsest_memory::Instant;
use palimpsest_ui::read_file;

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

pub fn open(grid: Grid, file: web_sys::File) {
    let name = file.name();
    spawn_local(async move {
        let bytes = match file.size() > f64::from(MAX_MEGABYTES) * 1e6 {
            true => Err(Status::TooLarge),
            false => read_file(file).await.map_err(Status::Unreadable),
        };
        if grid.import.is_disposed() {
            return;
        }
        match bytes.and_then(|bytes| {
            Table::read(&bytes, Schema::FACTS, &BrowserUnicode).map_err(Status::Refused)
        }) {
            Ok(table) => attempt(grid, name, Arc::new(table), Reading::default()),
            Err(status) => grid.import.set(Some(Import {
                name,
                table: None,
                reading: Reading::default(),
                status,
            })),
        }
    });
}

/// Tries the same file again with the reader's choices, in place of any load that it has made.
pub fn retry(grid: Grid, reading: Reading) {
    let Some(Import { name, table: Some(table), status, .. }) = grid.import.get_untracked() else {
        return;
    };
    if matches!(status, Status::Loaded { .. }) {
        grid.undo();
    }
    attempt(grid, name, table, reading);
}

fn attempt(grid: Grid, name: String, table: Arc<Table>, reading: Reading) {
    let status = match read_records(&table, &reading) {
        Err(problems) => Status::Refused(problems),
        Ok((records, _)) if records.is_empty() => Status::NoFacts,
        Ok((mut records, notices)) => {
            let count = records.len();
            if grid.merges.get_untracked() {
                let last = grid
                    .sheet
                    .read_untracked()
                    .records
                    .iter()
                    .map(|record| record.recorded_at)
                    .max();
                let now = Instant::from_millis((js_sys::Date::now() / 1000.0).floor() * 1000.0);
                record_now(&mut records, last.map_or(now, |last| last.max(now)));
                grid.add(records);
                grid.show_key(grid.key.get_untracked());
            } else {
                grid.load(Scenario::of(records));
            }
            Status::Loaded { records: count, notices }
        }
    };
    grid.import.set(Some(Import { name, table: Some(table), reading, status }));
}
