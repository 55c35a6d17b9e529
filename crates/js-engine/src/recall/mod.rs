//! The store behind `js/recall.ts`.

mod input;
mod lists;
mod output;

pub use input::{Note, Search};
#[cfg(test)]
pub use lists::Lists;
#[cfg(test)]
pub use output::{AnsweringHit, Hit, QuotedHit, Scored};
pub use output::{Found, StoredNote};
use palimpsest_formats::{Reading, Schema, read_notes};
use palimpsest_recall::{Id, Store};
use wasm_bindgen::prelude::*;

use crate::boundary::{argument, from_js, to_js};
use crate::failure::Failure;
use crate::input::clock;
use crate::reading::TableOptions;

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
    pub fn read(text: &str, options: JsValue) -> Result<JsValue, Failure> {
        let options: TableOptions = from_js(options)?;
        let (records, _) = options.read(text, Schema::NOTES, Reading::default(), read_notes)?;
        Ok(to_js(&Vec::from_iter(records.iter().enumerate().map(StoredNote::from))))
    }

    /// Adds all of them or none, and gives their ids.
    pub fn add(&mut self, notes: JsValue, now: f64) -> Result<JsValue, Failure> {
        let (notes, now): (Vec<Note>, _) = (argument("notes", notes)?, clock(now)?);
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
        Ok(to_js(&ids))
    }

    pub fn search(&self, search: JsValue) -> Result<JsValue, Failure> {
        let search: Search = argument("search", search)?;
        let (query, refuse) = (search.query()?, |error| refusal("search", error));
        let found = self.store.search(&query).map_err(refuse)?;
        let answer = self.store.answer(&query).map_err(refuse)?;
        Ok(to_js(&Found::new(&self.store, &found, answer.as_ref())))
    }

    pub fn erase(&mut self, ids: JsValue) -> Result<usize, Failure> {
        Ok(self.erase_all(argument("ids", ids)?))
    }

    pub fn notes(&self) -> JsValue {
        to_js(&Vec::from_iter(self.store.records().map(StoredNote::from)))
    }

    fn erase_all(&mut self, ids: Vec<Id>) -> usize {
        ids.into_iter().filter(|&id| self.store.erase(id)).count()
    }
}

fn refusal(place: &str, error: palimpsest_recall::Error) -> Failure {
    Failure::input(format!("{place}: {error}"))
}
