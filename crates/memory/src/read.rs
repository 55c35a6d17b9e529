//! As-of reads, over everything committed.

use std::collections::BTreeSet;

use crate::index::{Audit, Record, Slot};
use crate::journal::{KeyId, WriteId};
use crate::{
    Answer, AuditRow, Explanation, Fact, Instant, Memory, Period, Polynomial, Row, Stamp, tree,
};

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
        let row = match self.declaration(predicate).many_valued {
            true => self.values(subject, predicate, valid, known).into_iter().next(),
            false => self
                .journal
                .find_key(subject, predicate)
                .and_then(|key| self.row_under(key, valid, known)),
        };
        Answer { row, provisional: self.is_provisional(known) }
    }

    /// Like [`Self::read`], but every value of a many-valued key, sorted.
    pub fn values(
        &self,
        subject: &str,
        predicate: &str,
        valid: Instant,
        known: impl Into<Stamp>,
    ) -> Vec<Row<'_>> {
        let known = known.into();
        let timelines = self
            .journal
            .find_key(subject, predicate)
            .into_iter()
            .flat_map(|key| self.timelines(key));
        let rows = timelines.filter_map(|key| self.row_under(key, valid, known));
        let mut rows = Vec::from_iter(rows.filter(|row| row.object().is_some()));
        rows.sort_by_key(|row| row.object());
        rows
    }

    /// Why each of those values is believed, or why there is none if a retraction is the reason.
    pub fn explain(
        &self,
        subject: &str,
        predicate: &str,
        valid: Instant,
        known: impl Into<Stamp>,
    ) -> Vec<Explanation<'_>> {
        let known = known.into();
        let Some(last) = self.journal.last_known(known) else { return Vec::new() };
        let mut rows = self.values(subject, predicate, valid, known);
        if rows.is_empty() {
            rows.extend(
                self.rows(subject, predicate)
                    .into_iter()
                    .filter(|row| row.valid().contains(valid) && row.is_known_at(known)),
            );
        }
        let audits = self.audit_rows(subject, predicate);
        let explain = |row| self.explanation(row, &audits, last);
        rows.into_iter().map(explain).collect()
    }

    fn explanation<'a>(
        &'a self,
        row: Row<'a>,
        audits: &[AuditRow<'a>],
        known: WriteId,
    ) -> Explanation<'a> {
        let writes: BTreeSet<WriteId> = self.journal.writes_of(row.version.support).collect();
        let was_won = |audit: &&AuditRow| {
            audit.write <= known
                && !audit.valid.shared_with(row.valid()).is_empty()
                && self.journal.writes_of(audit.winner).any(|write| writes.contains(&write))
        };
        let provenance = writes.iter().fold(Polynomial::default(), |sum, &write| {
            sum.plus(&self.journal.provenance(write, known))
        });
        Explanation { row, provenance, displaced: audits.iter().filter(was_won).copied().collect() }
    }

    /// Every row of a key, open or closed, in the order in which they were written.
    pub fn rows(&self, subject: &str, predicate: &str) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        if let Some(key) = self.journal.find_key(subject, predicate) {
            // A retraction of every value has a row in each lane too, which would say nothing more.
            let names_a_value = |row: &Row| {
                self.journal
                    .entry(self.journal.support(row.version.support).latest)
                    .object
                    .is_some()
            };
            for timeline in self.timelines(key) {
                rows.extend(
                    self.rows_of(timeline).filter(|row| timeline == key || names_a_value(row)),
                );
            }
        }
        rows.sort_unstable_by_key(|row| (row.version.since, row.valid().from, row.version.support));
        rows
    }

    /// The contradictions of a key, oldest first.
    pub fn audit_rows(&self, subject: &str, predicate: &str) -> Vec<AuditRow<'_>> {
        let key = self.journal.find_key(subject, predicate);
        let records =
            key.into_iter().flat_map(|key| self.store.committed().range(Slot::audits(key)));
        let audit = |(slot, record): (&Slot, &Record)| match *record {
            Record::Audit(Audit { valid, winner, loser, decision }) => Some(AuditRow {
                journal: &self.journal,
                valid,
                winner,
                loser,
                decision,
                write: slot.audit_place().0,
            }),
            _ => None,
        };
        records.filter_map(audit).collect()
    }

    /// All that was believed at `known`, by subject, predicate and valid time.
    pub fn facts(&self, known: impl Into<Stamp>) -> Vec<Fact<'_>> {
        let known = known.into();
        let Some(last) = self.journal.last_known(known) else { return Vec::new() };
        let mut keys: Vec<_> = self.journal.keys().collect();
        keys.sort_by_key(|&key| self.journal.parts(key));
        let mut facts = Vec::new();
        for key in keys {
            let (subject, predicate) = self.journal.key(key);
            let mut rows: Vec<Row> =
                self.rows_of(key).filter(|row| row.is_known_at(known)).collect();
            rows.sort_by_key(|row| row.valid().from);
            let continues =
                |a: &Row, b: &Row| a.object() == b.object() && a.valid().to == b.valid().from;
            for run in rows.chunk_by(continues) {
                let Some(object) = run[0].object() else { continue };
                let valid = Period { from: run[0].valid().from, to: run[run.len() - 1].valid().to };
                facts.push(Fact {
                    subject,
                    predicate,
                    object,
                    valid,
                    sources: self.sources(run, last),
                });
            }
        }
        facts
    }

    fn sources(&self, rows: &[Row], known: WriteId) -> Vec<&str> {
        let journal = &self.journal;
        let standing = |write| {
            journal
                .entry(write)
                .sources()
                .filter(move |source| journal.rests_on(write, source, known))
        };
        let writes = journal.writes_behind(rows.iter().map(|row| row.version.support));
        Vec::from_iter(BTreeSet::from_iter(writes.into_iter().flat_map(standing)))
    }

    fn rows_of(&self, key: KeyId) -> impl Iterator<Item = Row<'_>> {
        self.store.committed().range(Slot::versions(key)).filter_map(|(_, record)| self.row(record))
    }

    fn row(&self, record: &Record) -> Option<Row<'_>> {
        let (version, until) = record.version()?;
        Some(Row { journal: &self.journal, version, until })
    }

    fn row_under(&self, key: KeyId, valid: Instant, known: Stamp) -> Option<Row<'_>> {
        self.open_row(key, valid, known).or_else(|| self.closed_row(key, valid, known))
    }

    fn open_row(&self, key: KeyId, valid: Instant, known: Stamp) -> Option<Row<'_>> {
        let (_, record) = self.store.committed().last(Slot::open_up_to(key, valid))?;
        self.row(record).filter(|row| row.valid().contains(valid) && row.is_known_at(known))
    }

    fn closed_row(&self, key: KeyId, valid: Instant, known: Stamp) -> Option<Row<'_>> {
        let (write, reach) = (self.journal.last_known(known)?, self.journal.reach(key));
        let mut node = tree::ENDLESS;
        loop {
            let (slot, record) =
                self.store.committed().last(Slot::closed_up_to(key, node, write))?;
            // Ids are compared, not stamps, which would each be another miss of the cache.
            if let Record::Closed { valid: period, since, until, .. } = *record
                && period.contains(valid)
                && (since..until).contains(&write)
            {
                return self.row(record);
            }
            node = tree::latest_on_path(valid, slot.node().min(node.checked_sub(1)?), reach)?;
        }
    }
}
