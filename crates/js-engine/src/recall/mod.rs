//! The store behind `js/recall.ts`.

mod input;
mod output;

pub use input::{Note, Search};
pub use output::{Found, StoredNote};
#[cfg(test)]
pub use output::{Hit, Scored};
use palimpsest_formats::{Reading, Schema, read_notes};
use palimpsest_recall::{Id, Store};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, parse};
use crate::input::clock;
use crate::reading::TableOptions;

/// One of something for each of the three rankings.
#[derive(Default, Deserialize, Serialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Lists<T> {
    lexical: T,
    tag: T,
    vector: T,
}

/// Each request is an object, so that a fault's path begins with a name.
#[derive(Deserialize)]
struct Adding {
    notes: Vec<Note>,
}

#[derive(Deserialize)]
struct Searching {
    search: Search,
}

#[derive(Deserialize)]
struct Erasing {
    ids: Vec<Id>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Notebook {
    store: Store,
}

#[wasm_bindgen]
impl Notebook {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// A file's notes, in the form that `add` takes.
    pub fn read(text: &str, options: &str) -> Result<String, Failure> {
        let options: TableOptions = parse(options)?;
        let (records, _) = options.read(text, Schema::NOTES, Reading::default(), read_notes)?;
        Ok(to_json(&Vec::from_iter(records.iter().enumerate().map(StoredNote::from))))
    }

    /// Adds all of them or none, and gives their ids.
    pub fn add(&mut self, request: &str, now: f64) -> Result<String, Failure> {
        let (Adding { notes }, now) = (parse(request)?, clock(now)?);
        let mut ids = Vec::new();
        for note in notes {
            let place = format!("notes[{}]", ids.len());
            let append = |record| self.store.append(record).map_err(|error| refusal(&place, error));
            match note.into_record(&place, now).and_then(append) {
                Ok(id) => ids.push(id),
                Err(failure) => {
                    self.erase_all(ids);
                    return Err(failure);
                }
            }
        }
        Ok(to_json(&ids))
    }

    pub fn search(&self, request: &str) -> Result<String, Failure> {
        let Searching { search } = parse(request)?;
        let found =
            self.store.search(&search.query()?).map_err(|error| refusal("search", error))?;
        Ok(to_json(&Found::new(&self.store, &found)))
    }

    pub fn erase(&mut self, request: &str) -> Result<usize, Failure> {
        Ok(self.erase_all(parse::<Erasing>(request)?.ids))
    }

    pub fn notes(&self) -> String {
        to_json(&Vec::from_iter(self.store.records().map(StoredNote::from)))
    }

    fn erase_all(&mut self, ids: Vec<Id>) -> usize {
        ids.into_iter().filter(|&id| self.store.erase(id)).count()
    }
}

impl<T> From<[T; 3]> for Lists<T> {
    fn from([lexical, tag, vector]: [T; 3]) -> Self {
        Self { lexical, tag, vector }
    }
}

fn refusal(place: &str, error: palimpsest_recall::Error) -> Failure {
    Failure::input(format!("{place}: {error}"))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("text, numbers and lists")
}
