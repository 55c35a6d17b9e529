//! The engine's stores for the notes on show, and for those that Undo or Redo can bring back.
//! Indexing a long file takes seconds and embedding it minutes, so neither is done twice.

use std::sync::Arc;

use palimpsest_recall::{Id, Record, Store};

#[derive(Default)]
pub struct Index {
    store: Store,
    /// The notes in order, each with its id unless the store refused it.
    rows: Vec<(Arc<Record>, Option<Id>)>,
}

#[derive(Default)]
pub struct Indexes {
    shown: Index,
    others: Vec<Index>,
}

impl Index {
    pub fn push(&mut self, record: &Arc<Record>) {
        self.rows.push((record.clone(), self.store.append(Record::clone(record)).ok()));
    }

    /// How many notes must be added or taken off at the end to have these, if that is all it takes.
    fn distance(&self, records: &[Arc<Record>]) -> Option<usize> {
        let mut pairs = self.rows.iter().zip(records);
        let is_related = pairs.len() > 0 && pairs.all(|((a, _), b)| Arc::ptr_eq(a, b) || a == b);
        is_related.then(|| self.rows.len().abs_diff(records.len()))
    }

    fn follow(&mut self, records: &[Arc<Record>]) {
        let kept = self.rows.len().min(records.len());
        for id in self.rows.drain(kept..).rev().filter_map(|(_, id)| id) {
            self.store.erase(id);
        }
        records[kept..].iter().for_each(|record| self.push(record));
    }

    /// Whether any scenario still has its notes.
    fn is_wanted(&self) -> bool {
        self.rows.first().is_some_and(|(first, _)| Arc::strong_count(first) > 1)
    }
}

impl Indexes {
    pub fn store(&self) -> &Store {
        &self.shown.store
    }

    pub fn store_mut(&mut self) -> &mut Store {
        &mut self.shown.store
    }

    /// Takes one that was made ahead, for notes that are about to be shown.
    pub fn keep(&mut self, index: Index) {
        self.others.push(index);
    }

    /// Makes [`Self::store`] hold these notes.
    pub fn show(&mut self, records: &[Arc<Record>]) {
        // Of equals the first is chosen, and the one on show is likeliest to have vectors.
        self.others.insert(0, std::mem::take(&mut self.shown));
        let distances = self.others.iter().enumerate();
        let nearest = distances.filter_map(|(at, it)| Some((it.distance(records)?, at))).min();
        self.shown = nearest.map(|(_, at)| self.others.remove(at)).unwrap_or_default();
        self.shown.follow(records);
        self.others.retain(Index::is_wanted);
    }
}

#[cfg(test)]
pub fn store_of(records: &[Arc<Record>]) -> Store {
    let mut index = Index::default();
    index.follow(records);
    index.store
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notes(texts: &[&str]) -> Vec<Arc<Record>> {
        texts.iter().map(|&text| Arc::new(Record::new(text, 0))).collect()
    }

    /// A star marks a note with a vector.
    fn show(indexes: &mut Indexes, records: &[Arc<Record>]) -> String {
        indexes.show(records);
        let mark = |(_, it): (_, &Record)| it.text.clone() + it.vector.as_ref().map_or("", |_| "*");
        indexes.store().records().map(mark).collect()
    }

    #[test]
    fn vectors_outlive_added_notes_and_other_files() {
        let (mut indexes, own) = (Indexes::default(), notes(&["a", "b"]));
        indexes.show(&own);
        indexes.store_mut().set_vector(0, &[1.0]).unwrap();
        assert_eq!(show(&mut indexes, &[own.clone(), notes(&["c"])].concat()), "a*bc");
        assert_eq!(show(&mut indexes, &own), "a*b");
        assert_eq!(show(&mut indexes, &[own.clone(), notes(&["d"])].concat()), "a*bd");
        assert_eq!(show(&mut indexes, &notes(&["a", "x"])), "ax");
        assert_eq!(show(&mut indexes, &own), "a*b");
        assert_eq!(show(&mut indexes, &notes(&["a", "b"])), "a*b");
    }

    #[test]
    fn notes_that_cannot_come_back_are_let_go() {
        let mut indexes = Indexes::default();
        let [first, second] = [notes(&["a"]), notes(&["b"])];
        indexes.show(&first);
        indexes.show(&second);
        assert_eq!(indexes.others.len(), 1);
        drop(first);
        indexes.show(&second);
        assert!(indexes.others.is_empty());
    }
}
