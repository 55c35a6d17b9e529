//! Each scope is a store of its own, so that no search, statistic or answer can cross into another.
//! Ids count across all of them.

use std::collections::BTreeMap;

use palimpsest_recall::{Error, Id, Record, Store};

/// A note on its way in. Those with no scope share one, which has the empty name.
pub struct Entry {
    pub scope: String,
    pub record: Record,
}

#[derive(Default)]
pub struct Scope {
    pub store: Store,
    /// The lasting id of each of the store's own, so in order.
    ids: Vec<Id>,
    left: usize,
}

#[derive(Default)]
pub struct Scopes {
    by_name: BTreeMap<String, Scope>,
    next: Id,
}

impl Scope {
    pub fn lasting(&self, own: Id) -> Id {
        self.ids[own]
    }

    /// Under their lasting ids, in order.
    pub fn records(&self) -> impl Iterator<Item = (Id, &Record)> {
        self.store.records().map(|(own, record)| (self.lasting(own), record))
    }
}

impl Scopes {
    pub fn get(&self, name: &str) -> Option<&Scope> {
        self.by_name.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Scope)> {
        self.by_name.iter().map(|(name, scope)| (name.as_str(), scope))
    }

    pub fn next_id(&self) -> Id {
        self.next
    }

    /// The ids before this one belonged to notes that have been erased.
    pub fn skip_to(&mut self, id: Id) {
        self.next = self.next.max(id);
    }

    /// The entries as they would be kept, or the place of the first that cannot be.
    pub fn prepare(&self, entries: Vec<Entry>) -> Result<Vec<Entry>, (usize, Error)> {
        let (empty, mut dimensions) = (Store::default(), BTreeMap::new());
        let mut prepare = |Entry { scope, record }| {
            let record = self.get(&scope).map_or(&empty, |known| &known.store).prepare(record)?;
            if let Some(found) = record.vector.as_ref().map(Vec::len) {
                let expected = *dimensions.entry(scope.clone()).or_insert(found);
                if found != expected {
                    return Err(Error::Dimensions { expected, found });
                }
            }
            Ok(Entry { scope, record })
        };
        let numbered = entries.into_iter().enumerate();
        numbered.map(|(place, entry)| prepare(entry).map_err(|error| (place, error))).collect()
    }

    pub fn append(&mut self, Entry { scope, record }: Entry) -> Result<Id, Error> {
        let (scope, id) = (self.by_name.entry(scope).or_default(), self.next);
        scope.store.append(record)?;
        scope.ids.push(id);
        scope.left += 1;
        self.next += 1;
        Ok(id)
    }

    /// Gives how many went. A scope's name goes with its last note.
    pub fn erase_where(&mut self, is_meant: impl Fn(Id) -> bool) -> usize {
        let mut erased = 0;
        self.by_name.retain(|_, scope| {
            let held = scope.store.records().map(|(own, _)| own);
            let meant = Vec::from_iter(held.filter(|&own| is_meant(scope.lasting(own))));
            erased += meant.len();
            scope.left -= meant.len();
            if scope.left > 0 {
                // The newest come off the ends of the index's lists.
                meant.into_iter().rev().for_each(|own| _ = scope.store.erase(own));
            }
            scope.left > 0
        });
        erased
    }
}
