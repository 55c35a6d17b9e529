use palimpsest_reading::terms::terms;

use crate::index::Index;
use crate::{Error, tags, vector};

/// Counts a store's records from 0, in the order appended. An erased record's is not used again.
pub type Id = usize;

/// One note or message, as it was written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// What is searched. It must not be blank.
    pub text: String,
    /// When it happened or was said. [`Query::as_of`](crate::Query::as_of) goes by this.
    pub occurred_at: i64,
    /// When the store learnt of it. [`Query::known_at`](crate::Query::known_at) goes by this.
    pub recorded_at: i64,
    /// Who wrote it. It is searched along with the text.
    pub author: Option<String>,
    /// Its topics. If there are none, the store extracts some from the text.
    pub tags: Vec<String>,
    /// The text's embedding. The store scales it to length 1.
    pub vector: Option<Vec<f32>>,
}

impl Record {
    /// A record with no author, tags or vector, which was recorded as it occurred.
    pub fn new(text: impl Into<String>, occurred_at: i64) -> Self {
        Self { text: text.into(), occurred_at, recorded_at: occurred_at, ..Self::default() }
    }

    fn terms(&self) -> Vec<String> {
        let mut found = terms(&self.text);
        found.extend(self.author.iter().flat_map(|author| terms(author)));
        found
    }
}

/// Records and their indexes, in memory. Records are never merged or replaced: the same words again
/// are another record.
#[derive(Clone, Debug, Default)]
pub struct Store {
    /// By id. `None` is the tombstone of an erased record.
    pub(crate) records: Vec<Option<Record>>,
    pub(crate) words: Index,
    pub(crate) tags: Index,
    /// How many records have a vector, and if any has, how many numbers are in each.
    embedded: usize,
    dimensions: usize,
}

impl Store {
    /// Adds a record, and gives its id.
    ///
    /// Fails with [`Error::EmptyText`], [`Error::BadVector`] or [`Error::Dimensions`].
    pub fn append(&mut self, record: Record) -> Result<Id, Error> {
        let (id, record) = (self.records.len(), self.prepare(record)?);
        self.words.add(id, record.terms());
        self.tags.add(id, tags::keys(&record.tags));
        if let Some(vector) = &record.vector {
            (self.embedded, self.dimensions) = (self.embedded + 1, vector.len());
        }
        self.records.push(Some(record));
        Ok(id)
    }

    /// The record as [`Self::append`] would keep it, so that it can be stored first.
    ///
    /// Fails as that does.
    pub fn prepare(&self, mut record: Record) -> Result<Record, Error> {
        if record.text.trim().is_empty() {
            return Err(Error::EmptyText);
        }
        record.vector = record.vector.map(|vector| self.comparable(&vector)).transpose()?;
        record.tags.retain(|tag| !tag.trim().is_empty());
        if record.tags.is_empty() {
            record.tags = tags::extract(&record.text);
        }
        Ok(record)
    }

    /// Gives a record its embedding later, as when a model has been loaded since.
    ///
    /// Fails with [`Error::BadVector`], [`Error::Dimensions`] or [`Error::NoSuchRecord`].
    pub fn set_vector(&mut self, id: Id, vector: &[f32]) -> Result<(), Error> {
        let vector = self.comparable(vector)?;
        let record = self.records.get_mut(id).and_then(Option::as_mut);
        let kept = &mut record.ok_or(Error::NoSuchRecord(id))?.vector;
        self.dimensions = vector.len();
        self.embedded += usize::from(kept.replace(vector).is_none());
        Ok(())
    }

    /// Removes the record's text, author, tags and vector, from the indexes too and at every system
    /// time. Says whether it was there.
    pub fn erase(&mut self, id: Id) -> bool {
        let Some(record) = self.records.get_mut(id).and_then(Option::take) else { return false };
        self.words.remove(id, &record.terms());
        self.tags.remove(id, &tags::keys(&record.tags));
        self.embedded -= usize::from(record.vector.is_some());
        true
    }

    /// The record with this id, unless it has been erased.
    pub fn get(&self, id: Id) -> Option<&Record> {
        self.records.get(id)?.as_ref()
    }

    /// All but the erased, in the order appended.
    pub fn records(&self) -> impl DoubleEndedIterator<Item = (Id, &Record)> {
        self.records.iter().enumerate().filter_map(|(id, record)| Some((id, record.as_ref()?)))
    }

    /// The vector at length 1, if it has as many numbers as those already stored.
    pub(crate) fn comparable(&self, vector: &[f32]) -> Result<Vec<f32>, Error> {
        let unit = vector::unit(vector).ok_or(Error::BadVector)?;
        match self.embedded > 0 && self.dimensions != unit.len() {
            true => Err(Error::Dimensions { expected: self.dimensions, found: unit.len() }),
            false => Ok(unit),
        }
    }

    /// Sorts the newer first. Of two that occurred together, the one written later is newer.
    pub(crate) fn newer_first(&self, a: Id, b: Id) -> std::cmp::Ordering {
        let age = |id| (self.get(id).map(|record| (record.occurred_at, record.recorded_at)), id);
        age(b).cmp(&age(a))
    }
}
