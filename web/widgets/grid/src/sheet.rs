//! All the records, of every key.

use std::collections::{BinaryHeap, HashMap, HashSet};
use std::sync::Arc;

use palimpsest_formats::Record;
use palimpsest_memory::{Intent, plain_name};
use palimpsest_ui::Rows;

use crate::history::{History, Key};

#[derive(Clone, Default, PartialEq)]
pub struct Sheet {
    /// In file order.
    pub records: Rows<Record>,
}

impl Sheet {
    pub fn iter(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().map(Arc::as_ref)
    }

    /// The first record of each key, in file order.
    pub fn firsts(&self) -> Vec<Arc<Record>> {
        let mut seen = HashSet::with_capacity(self.records.len());
        let firsts = self
            .records
            .iter()
            .filter(|&record| seen.insert((&record.claim.subject, &record.claim.predicate)));
        firsts.cloned().collect()
    }

    /// The predicates whose values hold side by side.
    pub fn many_valued(&self) -> HashSet<&String> {
        let marked = self.records.iter().filter(|record| record.is_many_valued);
        marked.map(|record| &record.claim.predicate).collect()
    }

    /// Gives records that are about to join it the spelling and the kind that their keys have here.
    pub fn adopt(&self, records: &mut [Record]) {
        let plain = |record: &Record| {
            [&record.claim.subject, &record.claim.predicate].map(|it| plain_name(it))
        };
        let mut spellings = HashMap::<_, Vec<Key>>::new();
        for first in self.firsts() {
            spellings.entry(plain(&first)).or_default().push(Key::of(&first));
        }
        let many_valued = self.many_valued();
        for record in records {
            if let Some(known) =
                spellings.get(&plain(record)).filter(|it| !it.contains(&Key::of(record)))
            {
                Key { subject: record.claim.subject, predicate: record.claim.predicate } =
                    known[0].clone();
            }
            record.is_many_valued |= many_valued.contains(&record.claim.predicate);
        }
    }

    /// Empty for a key that no record has.
    pub fn history(&self, key: &Key) -> History {
        let belongs = |(_, record): &(usize, &Arc<Record>)| {
            record.claim.subject == key.subject && record.claim.predicate == key.predicate
        };
        let own = self.records.iter().enumerate().filter(belongs);
        let order = BinaryHeap::from_iter(own.map(|(at, record)| (record.recorded_at, at)));
        let mut records = Vec::from_iter(
            order.into_sorted_vec().into_iter().map(|(_, at)| (at, self.records[at].clone())),
        );
        // A file that was added may have said so of the predicate, on another subject's row.
        if let Some((_, first)) =
            records.first_mut().filter(|_| self.many_valued().contains(&key.predicate))
        {
            Arc::make_mut(first).is_many_valued = true;
        }
        let has_correction = records.iter().any(|(_, it)| it.claim.intent == Intent::Correction);
        History { key: key.clone(), records, has_correction }
    }
}
