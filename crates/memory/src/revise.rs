//! Taking back a source, and overturning a verdict. Neither changes an answer about the past.

use std::collections::BTreeSet;

use crate::journal::{Entry, Kind, WriteId};
use crate::{Author, Claim, Error, Instant, LogEntry, Memory, Stamp, Verdict};

impl Memory {
    /// Sets a source to 0 in all that has been written so far, and resolves again each key that had
    /// a write resting on it. What the source says later counts as usual.
    ///
    /// Returns how many writes cited it. Nobody is asked anything: see [`crate::Decision::Unjudged`].
    pub fn retract_source(&mut self, source: &str, now: Instant) -> Result<usize, Error> {
        self.exclusively(|memory, tx| {
            let is_citing = |pending: &crate::Pending| pending.claim.grounds().degree(source) > 0;
            let waiting: Vec<(u32, Option<Claim>)> = memory
                .pending()
                .into_iter()
                .filter(is_citing)
                .map(|p| (p.id, p.claim.without(source)))
                .collect();
            for (id, rest) in waiting {
                memory.dismiss(id)?;
                rest.map(|claim| memory.hold(&claim, now)).transpose()?;
            }
            let citing = memory.citing(source);
            if !citing.is_empty() {
                let keys = citing.iter().map(|&write| memory.journal.entry(write).key).collect();
                let event = memory
                    .journal
                    .record(Entry::event(Kind::SourceRetracted, Some(source)), now)?;
                memory.reconsider(tx, event, &keys)?;
            }
            Ok(citing.len())
        })
    }

    /// Lowers a source's exponent by one wherever it is 2 or more, and returns how many writes that
    /// touched. No fact falls, and only the multi-degree carrier shows the difference.
    pub fn retract_occurrence(&mut self, source: &str, now: Instant) -> Result<usize, Error> {
        self.exclusively(|memory, _| {
            let citing = memory.citing(source).into_iter();
            match citing
                .filter(|&write| memory.journal.provenance(write, WriteId::MAX).degree(source) > 1)
                .count()
            {
                0 => Err(Error::NoRepeatedUse),
                count => memory
                    .journal
                    .record(Entry::event(Kind::OccurrenceRetracted, Some(source)), now)
                    .map(|_| count),
            }
        })
    }

    /// Rules that one write beats another, each named by its sequence number. The ruling is appended
    /// to the log with its reason, and the key is resolved again.
    ///
    /// If the two do not contradict each other, no fact changes: the ruling is logged as refused,
    /// and the result is `None`.
    pub fn rejudge(
        &mut self,
        winner: u32,
        loser: u32,
        reason: &str,
        now: Instant,
    ) -> Result<Option<Stamp>, Error> {
        self.exclusively(|memory, tx| {
            let stands = |write: WriteId| {
                write < memory.journal.length()
                    && !memory.journal.provenance(write, WriteId::MAX).is_zero()
            };
            if !stands(winner) || !stands(loser) {
                return Err(Error::NoSuchWrite);
            }
            let (at, reason) = (memory.journal.time(now), reason.to_owned());
            if !memory.contradict(winner, loser) {
                memory.journal.log.push(LogEntry::Refused { at, winner, loser, reason });
                return Ok(None);
            }
            let (question, chosen) =
                (memory.journal.question([winner, loser]), memory.journal.entry(winner));
            let (key, winner) = (
                chosen.key,
                usize::from(question.candidates[0].object.as_deref() != chosen.value()),
            );
            let nth = memory.logged(tx, &question)?.len();
            memory.log(
                tx,
                Verdict {
                    at,
                    question,
                    winner,
                    by: Author::Appeal,
                    settings: String::new(),
                    reason,
                },
                nth,
            )?;
            let event = memory.journal.record(Entry::event(Kind::Appeal, None), now)?;
            memory.reconsider(tx, event, &BTreeSet::from([key]))?;
            Ok(Some(memory.journal.stamp(event)))
        })
    }

    fn citing(&self, source: &str) -> Vec<WriteId> {
        self.journal
            .claims()
            .map(|(write, _)| write)
            .filter(|&write| self.journal.rests_on(write, source, WriteId::MAX))
            .collect()
    }

    fn contradict(&self, first: WriteId, second: WriteId) -> bool {
        let [first, second] = [first, second].map(|write| self.journal.entry(write));
        let is_about_one_value = self.declaration(self.journal.key(first.key).1).many_valued
            || first.retracts
            || second.retracts;
        let name_two_values =
            first.object.is_some() && second.object.is_some() && first.object != second.object;
        first.key == second.key
            && first.value() != second.value()
            && !first.valid.shared_with(second.valid).is_empty()
            && !(is_about_one_value && name_two_values)
    }
}
