//! Taking back a source, and overturning a verdict. Neither changes an answer about the past.

use std::collections::BTreeSet;

use crate::journal::{Entry, Journal, Kind, WriteId};
use crate::pending::Held;
use crate::{Author, Error, Instant, LogEntry, Memory, Question, Stamp, Verdict, same_name};

impl Memory {
    /// Sets a source to 0 in all that has been written so far, and resolves again each key that had
    /// a write resting on it. What the source says later counts as usual.
    ///
    /// Returns how many writes cited it. Nobody is asked anything: a contest with no verdict becomes
    /// [pending](Self::pending). Once those are settled, it is as if the source had never spoken.
    ///
    /// Fails with [`Error::Busy`] while a transaction is open.
    pub fn retract_source(&mut self, source: &str, now: Instant) -> Result<usize, Error> {
        self.exclusively(|memory, tx| {
            memory.journal.withdraw_from_waiting(source);
            let (citing, spellings) = memory.journal.citing(source);
            let mut last = None;
            for spelling in spellings {
                let event = Entry::event(Kind::SourceRetracted, Some(&spelling));
                last = Some(memory.journal.record(event, now)?);
            }
            if let Some(event) = last {
                let keys = citing.iter().map(|&write| memory.journal.entry(write).key).collect();
                memory.reconsider(tx, event, &keys)?;
            }
            Ok(citing.len())
        })
    }

    /// Lowers a source's exponent by one wherever it is 2 or more, and returns how many writes that
    /// touched. No fact falls, and only the multi-degree carrier shows the difference.
    ///
    /// Fails with [`Error::NoRepeatedUse`] if it would touch none, or with [`Error::Busy`] while a
    /// transaction is open.
    pub fn retract_occurrence(&mut self, source: &str, now: Instant) -> Result<usize, Error> {
        self.exclusively(|memory, _| {
            let journal = &mut memory.journal;
            let (mut citing, spellings) = journal.citing(source);
            citing.retain(|&write| {
                let provenance = journal.provenance(write, WriteId::MAX);
                spellings.iter().any(|spelling| provenance.degree(spelling) > 1)
            });
            for spelling in spellings {
                journal.record(Entry::event(Kind::OccurrenceRetracted, Some(&spelling)), now)?;
            }
            if citing.is_empty() { Err(Error::NoRepeatedUse) } else { Ok(citing.len()) }
        })
    }

    /// Rules that one write beats another, each named by its sequence number. The ruling is appended
    /// to the log with its reason, and the key is resolved again.
    ///
    /// If the two do not contradict each other, no fact changes: the ruling is logged as refused,
    /// and the result is `None`.
    ///
    /// Fails with [`Error::NoSuchWrite`] unless both stand, or with [`Error::Busy`] while a
    /// transaction is open.
    pub fn rejudge(
        &mut self,
        winner: u32,
        loser: u32,
        reason: &str,
        now: Instant,
    ) -> Result<Option<Stamp>, Error> {
        self.exclusively(|memory, tx| {
            let stands = |write| write < memory.journal.length() && memory.journal.stands(write);
            if !stands(winner) || !stands(loser) {
                return Err(Error::NoSuchWrite);
            }
            let (at, reason) = (memory.journal.time(now), reason.to_owned());
            if !memory.contradict(winner, loser) {
                memory.journal.log.push(LogEntry::Refused { at, winner, loser, reason });
                return Ok(None);
            }
            let key = memory.journal.entry(winner).key;
            let (subject, predicate) = memory.journal.key(key);
            let [chosen, other] = [winner, loser].map(|write| memory.journal.candidate(write));
            let winner = usize::from(chosen.object > other.object);
            let question = Question::new(subject, predicate, [chosen, other]);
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

impl Journal {
    /// The writes that still rest on a source, and the ways in which they spell it.
    fn citing(&self, source: &str) -> (Vec<WriteId>, BTreeSet<String>) {
        let (mut writes, mut spellings) = (Vec::new(), BTreeSet::new());
        for (write, entry) in self.claims().filter(|&(write, _)| self.rests_on_name(write, source))
        {
            writes.push(write);
            spellings.extend(entry.sources().filter(|it| same_name(it, source)).map(String::from));
        }
        (writes, spellings)
    }

    /// A claim that has not been written keeps waiting, under its id, on whatever else it rests on.
    fn withdraw_from_waiting(&mut self, source: &str) {
        let citing =
            self.waiting().filter(|(_, it)| it.contest.is_none() && it.claim.cites(source));
        for (at, held) in Vec::from_iter(citing.map(|(at, held)| (at, held.clone()))) {
            match held.claim.without(source) {
                Some(claim) => self.amend(at, Held { claim, ..held }),
                None => _ = self.released.insert(at),
            }
        }
    }
}
