//! The store behind `js/recall.ts`.

mod input;
mod lists;
mod output;
mod scopes;
mod stored;
mod table;

use std::collections::BTreeSet;

pub use input::{Note, Scope, Search};
#[cfg(test)]
pub use lists::Lists;
#[cfg(test)]
pub use output::{AnsweringHit, Hit, QuotedHit, Scored};
pub use output::{Found, StoredNote};
use palimpsest_recall::Id;
use scopes::{Entry, Scopes};
pub use table::TableOptions;
use wasm_bindgen::prelude::*;

use crate::boundary::{argument, from_js, to_js};
use crate::failure::Failure;
use crate::input::clock;
use crate::room;

#[wasm_bindgen]
#[derive(Default)]
pub struct Notebook {
    scopes: Scopes,
}

#[wasm_bindgen]
impl Notebook {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, Failure> {
        room::check().map(|()| Self::default())
    }

    /// A file's notes, in the form that `add` takes.
    pub fn read(text: &str, options: JsValue) -> Result<JsValue, Failure> {
        let (scope, records) = from_js::<TableOptions>(options)?.read(text)?;
        let notes = records.iter().map(|record| StoredNote::new(0, &scope, record));
        Ok(to_js(&Vec::from_iter(notes)))
    }

    /// Adds all of them or none, and gives their ids.
    pub fn add(&mut self, notes: Vec<JsValue>, now: f64) -> Result<Box<[JsValue]>, Failure> {
        let entries = self.prepared(notes, now)?.into_iter();
        let ids = entries.map(|entry| self.scopes.append(entry).map(JsValue::from));
        ids.collect::<Result<_, _>>().map_err(|error| refusal("notes", error))
    }

    /// What [`Self::add`] would keep, as the texts to store. It changes nothing.
    pub fn rehearse(&self, notes: Vec<JsValue>, now: f64) -> Result<Vec<String>, Failure> {
        Ok(self.prepared(notes, now)?.into_iter().map(Entry::into_json).collect())
    }

    pub fn absorb(&mut self, id: Id, stored: &str) -> Result<(), Failure> {
        room::check_for_stored(stored)?;
        self.scopes.skip_to(id);
        let taken = Entry::from_json(stored).and_then(|entry| Ok(self.scopes.append(entry)?));
        taken.map(drop).map_err(|why| Failure::damaged(format!("note {id} is damaged: {why}")))
    }

    #[wasm_bindgen(js_name = nextId)]
    pub fn next_id(&self) -> Id {
        self.scopes.next_id()
    }

    #[wasm_bindgen(js_name = skipTo)]
    pub fn skip_to(&mut self, id: Id) {
        self.scopes.skip_to(id);
    }

    pub fn search(&self, search: JsValue) -> Result<JsValue, Failure> {
        let search: Search = argument("search", search)?;
        let (name, empty) = (search.scope()?, scopes::Scope::default());
        let scope = self.scopes.get(name).unwrap_or(&empty);
        let (query, refuse) = (search.query()?, |error| refusal("search", error));
        let found = scope.store.search(&query).map_err(refuse)?;
        let answer = match search.answer {
            Some(false) => None,
            _ => scope.store.answer(&query).map_err(refuse)?,
        };
        Ok(to_js(&Found::new(name, scope, &found, answer.as_ref())))
    }

    #[wasm_bindgen(js_name = idsIn)]
    pub fn ids_in(&self, scope: JsValue) -> Result<JsValue, Failure> {
        let scope: Scope = argument("erase", scope)?;
        let records = self.scopes.get(scope.name()?).into_iter().flat_map(|scope| scope.records());
        Ok(to_js(&Vec::from_iter(records.map(|(id, _)| id))))
    }

    /// Those that name a note, each once.
    #[wasm_bindgen(js_name = idsAmong)]
    pub fn ids_among(&self, ids: JsValue) -> Result<JsValue, Failure> {
        let ids: BTreeSet<Id> = argument("ids", ids)?;
        let held = self.scopes.iter().flat_map(|(_, scope)| scope.records()).map(|(id, _)| id);
        Ok(to_js(&Vec::from_iter(held.filter(|id| ids.contains(id)))))
    }

    pub fn erase(&mut self, ids: Vec<Id>) -> usize {
        let ids = BTreeSet::from_iter(ids);
        self.scopes.erase_where(|id| ids.contains(&id))
    }

    /// Erases the rest, which somebody else has erased from storage.
    #[wasm_bindgen(js_name = keepOnly)]
    pub fn keep_only(&mut self, ids: Vec<Id>) {
        let ids = BTreeSet::from_iter(ids);
        self.scopes.erase_where(|id| !ids.contains(&id));
    }

    pub fn notes(&self, only: JsValue) -> Result<JsValue, Failure> {
        let only: Option<Scope> = argument("notes", only)?;
        let only = only.as_ref().map(Scope::name).transpose()?;
        let mut notes = Vec::new();
        for (name, scope) in self.scopes.iter() {
            if only.is_none_or(|only| only == name) {
                notes.extend(scope.records().map(|(id, record)| StoredNote::new(id, name, record)));
            }
        }
        notes.sort_by_key(|note| note.id);
        Ok(to_js(&notes))
    }

    fn prepared(&self, notes: Vec<JsValue>, now: f64) -> Result<Vec<Entry>, Failure> {
        let (now, place) = (clock(now)?, |at| format!("notes[{at}]"));
        // One at a time, since a vector is several times its size on the way in.
        let entries = notes.into_iter().enumerate().map(|(at, note)| {
            room::check()?;
            let place = place(at);
            argument::<Note>(&place, note)?.read(&place, now)
        });
        let prepared = self.scopes.prepare(entries.collect::<Result<_, _>>()?);
        prepared.map_err(|(at, error)| refusal(&place(at), error))
    }
}

fn refusal(place: &str, error: palimpsest_recall::Error) -> Failure {
    Failure::input(format!("{place}: {error}"))
}
