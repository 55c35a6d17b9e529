//! As-of reads, over everything committed.

use std::collections::BTreeSet;

use crate::index::{Record, Slot, TOP_LEVEL};
use crate::journal::KeyId;
use crate::{Answer, AuditRow, Fact, Instant, Memory, Period, Row, Stamp};

impl Memory {
    /// What was true at `valid`, as far as was known at `known`.
    ///
    /// A write is known from its own system time on. Pass [`Instant::FOREVER`] for the latest
    /// knowledge, or a [`Stamp`] to tell apart the writes of one instant.
    pub fn read(
        &self,
        subject: &str,
        predicate: &str,
        valid: Instant,
        known: impl Into<Stamp>,
    ) -> Answer<'_> {
        let known = known.into();
        let row = self.journal.find_key(subject, predicate).and_then(|key| {
            self.open_row(key, valid, known).or_else(|| self.closed_row(key, valid, known))
        });
        Answer { row, provisional: self.is_provisional(known) }
    }

    /// Every row of a key, open or closed, in the order in which they were written.
    pub fn rows(&self, subject: &str, predicate: &str) -> Vec<Row<'_>> {
        let key = self.journal.find_key(subject, predicate);
        let mut rows: Vec<Row> = key.into_iter().flat_map(|key| self.rows_of(key)).collect();
        rows.sort_unstable_by_key(|row| (row.version.since, row.valid().from));
        rows
    }

    /// The contradictions of a key, oldest first.
    pub fn audit_rows(&self, subject: &str, predicate: &str) -> Vec<AuditRow<'_>> {
        let key = self.journal.find_key(subject, predicate);
        let records =
            key.into_iter().flat_map(|key| self.store.committed().range(Slot::audits(key)));
        let audit = |(_, record): (_, &Record)| match *record {
            Record::Audit { valid, winner, loser, write } => {
                Some(AuditRow { journal: &self.journal, valid, winner, loser, write })
            }
            _ => None,
        };
        records.filter_map(audit).collect()
    }

    /// All that was believed at `known`, by subject, predicate and valid time.
    pub fn facts(&self, known: impl Into<Stamp>) -> Vec<Fact<'_>> {
        let known = known.into();
        let mut keys: Vec<_> = self.journal.keys().collect();
        keys.sort_by_key(|&(_, subject, predicate)| (subject, predicate));
        let mut facts = Vec::new();
        for (key, subject, predicate) in keys {
            let mut rows: Vec<Row> =
                self.rows_of(key).filter(|row| row.is_known_at(known)).collect();
            rows.sort_by_key(|row| row.valid().from);
            let continues =
                |a: &Row, b: &Row| a.object() == b.object() && a.valid().to == b.valid().from;
            for run in rows.chunk_by(continues) {
                let Some(object) = run[0].object() else { continue };
                let valid = Period { from: run[0].valid().from, to: run[run.len() - 1].valid().to };
                facts.push(Fact { subject, predicate, object, valid, sources: self.sources(run) });
            }
        }
        facts
    }

    fn sources(&self, rows: &[Row]) -> Vec<&str> {
        // Neighbouring rows share most of their support, so each link is followed only once.
        let (mut followed, mut sources) = (BTreeSet::new(), BTreeSet::new());
        for row in rows {
            let mut next = Some(row.version.support);
            while let Some(link) = next.filter(|&link| followed.insert(link)) {
                let support = self.journal.support(link);
                sources.extend(self.journal.entry(support.latest).source.as_deref());
                next = support.earlier;
            }
        }
        sources.into_iter().collect()
    }

    fn rows_of(&self, key: KeyId) -> impl Iterator<Item = Row<'_>> {
        self.store.committed().range(Slot::versions(key)).filter_map(|(_, record)| self.row(record))
    }

    fn row(&self, record: &Record) -> Option<Row<'_>> {
        let (version, until) = record.version()?;
        Some(Row { journal: &self.journal, version, until })
    }

    fn row_at(&self, record: &Record, valid: Instant, known: Stamp) -> Option<Row<'_>> {
        self.row(record).filter(|row| row.valid().contains(valid) && row.is_known_at(known))
    }

    fn open_row(&self, key: KeyId, valid: Instant, known: Stamp) -> Option<Row<'_>> {
        let (_, record) = self.store.committed().last(Slot::open_up_to(key, valid))?;
        self.row_at(record, valid, known)
    }

    fn closed_row(&self, key: KeyId, valid: Instant, known: Stamp) -> Option<Row<'_>> {
        let write = self.journal.last_known(known)?;
        let longest = self.journal.reach(key);
        let mut level = TOP_LEVEL;
        loop {
            level = (0..=level).rfind(|&level| Slot::may_reach(level, valid, longest))?;
            let candidates = Slot::closed_up_to(key, level, valid, write);
            let (slot, record) = self.store.committed().last(candidates)?;
            if let Some(row) = self.row_at(record, valid, known) {
                return Some(row);
            }
            level = if slot.level() < level { slot.level() } else { level.checked_sub(1)? };
        }
    }
}
