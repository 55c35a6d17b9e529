use palimpsest_mvcc::{Isolation, Store, TxId};

use crate::index::{Record, Slot};
use crate::journal::Journal;
use crate::{Answers, Claim, Error, Instant, Stamp, Strategy};

/// Facts on two clocks. Each (subject, predicate) has at most one value at any moment, unless its
/// predicate is declared many-valued.
#[derive(Default)]
pub struct Memory {
    pub(crate) store: Store<Slot, Record>,
    pub(crate) journal: Journal,
    pub(crate) retention: Retention,
    pub(crate) default_strategy: Strategy,
    pub(crate) capacity: Option<usize>,
    allows_weak_levels: bool,
    /// Writes whose transactions have not ended, oldest first.
    unsettled: Vec<(TxId, Stamp)>,
    /// The transaction that [`Self::atomically`] has put round the operations within it, and
    /// how many writes came before them.
    pub(crate) outer: Option<(TxId, usize)>,
}

/// What becomes of a row that loses. Only the default is meant for use; the others are
/// the designs that it is compared with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Retention {
    /// It is closed and audited, and the write's intent says how much of it stays true.
    #[default]
    Bitemporal,
    /// TOKI's dual row: it is closed whole and audited, whatever the intent.
    DualRow,
    /// It is destroyed, with no history and no audit row (anomaly N3).
    Overwrite,
}

/// Writes that become visible together or not at all.
#[derive(Debug)]
#[must_use = "a transaction holds locks until it is committed or rolled back"]
pub struct Transaction(TxId, Isolation);

impl Memory {
    /// An empty store, in which the last writer wins unless a claim or a declaration says
    /// otherwise.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty store that treats the rows that lose in another way, for comparison.
    pub fn with_retention(retention: Retention) -> Self {
        Self { retention, ..Self::default() }
    }

    /// For claims that name no strategy, on predicates that have none. It is not stored.
    pub fn set_default_strategy(&mut self, strategy: Strategy) {
        self.default_strategy = strategy;
    }

    /// Lets a strategy run below the level that it needs, so that its anomalies can be shown.
    pub fn allow_weak_levels(&mut self) {
        self.allows_weak_levels = true;
    }

    /// Records one claim in a serializable transaction of its own, and returns its system time.
    ///
    /// That is `now`, unless an earlier write carried a later time. Fails on a malformed claim,
    /// if an open [`Transaction`] is in the way, or with [`Error::Undecided`].
    pub fn write(&mut self, claim: &Claim, now: Instant) -> Result<Stamp, Error> {
        self.write_with(claim, &Answers::default(), now)
    }

    /// Like [`Self::write`], with answers to what an earlier try has asked.
    ///
    /// Also fails with [`Error::NoCandidate`], if an answer names none.
    ///
    /// ```
    /// use palimpsest_memory::{Answers, Claim, Error, Instant, Memory, Operator};
    ///
    /// let (mut memory, now) = (Memory::new(), Instant(0));
    /// memory.set_default_strategy(Operator::Judge.into());
    /// memory.write(&Claim::new("mina", "drink", "tea", now), now)?;
    ///
    /// let (coffee, mut answers) = (Claim::new("mina", "drink", "coffee", now), Answers::new("model 1"));
    /// while let Err(Error::Undecided(asks)) = memory.write_with(&coffee, &answers, now) {
    ///     for ask in asks {
    ///         let tea = ask.question.candidates.iter().position(|c| c.object.as_deref() == Some("tea"));
    ///         answers.give(ask.question, tea.unwrap(), ask.of);
    ///     }
    /// }
    /// assert_eq!(memory.read("mina", "drink", now, now).object(), Some("tea"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn write_with(
        &mut self,
        claim: &Claim,
        answers: &Answers,
        now: Instant,
    ) -> Result<Stamp, Error> {
        let write = self.transact(|memory, tx| memory.apply_with(tx, claim, answers, now))?;
        Ok(self.journal.stamp(write))
    }

    /// Carries out all of `work`'s operations or none. Reads within it do not see them yet.
    ///
    /// Fails as `work` does, or with [`Error::Busy`] if an open [`Transaction`] has written
    /// anything.
    pub fn atomically<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.exclusively(|memory, tx| {
            let enclosing = memory.outer.replace((tx, memory.journal.savepoint().mark.writes));
            let result = work(memory);
            memory.outer = enclosing;
            result
        })
    }

    /// Starts a transaction. Below serializable, racing writers can leave a key with two values.
    pub fn begin(&mut self, isolation: Isolation) -> Transaction {
        Transaction(self.store.begin(isolation), isolation)
    }

    /// Like [`Self::write`], within a transaction. Any error rolls the transaction back, and that
    /// includes [`Error::BelowLevel`].
    pub fn write_in(
        &mut self,
        transaction: &Transaction,
        claim: &Claim,
        now: Instant,
    ) -> Result<Stamp, Error> {
        let (&Transaction(tx, isolation), needed) = (transaction, self.strategy_of(claim).needs());
        let savepoint = self.journal.savepoint();
        let written = match isolation < needed.isolation && !self.allows_weak_levels {
            _ if self.outer.is_some() => Err(Error::Busy),
            true => Err(Error::BelowLevel(needed)),
            false => self.apply_with(tx, claim, &Answers::default(), now),
        };
        let write = written.inspect_err(|_| {
            self.abandon(tx);
            self.journal.restore(savepoint);
        })?;
        self.unsettled.push((tx, self.journal.stamp(write)));
        Ok(self.journal.stamp(write))
    }

    /// Makes the transaction's writes visible.
    ///
    /// Fails with [`Error::Conflict`], and rolls it back, if it cannot be ordered among the others.
    pub fn commit(&mut self, Transaction(tx, _): Transaction) -> Result<(), Error> {
        self.store.commit(tx).inspect_err(|_| self.abandon(tx))?;
        self.unsettled.retain(|&(other, _)| other != tx);
        Ok(())
    }

    /// Undoes the transaction's writes, and frees its locks.
    pub fn rollback(&mut self, Transaction(tx, _): Transaction) {
        self.abandon(tx);
    }

    /// Whether it has never been told anything: no write, declaration, policy or pending claim.
    pub fn is_empty(&self) -> bool {
        self.journal.savepoint().mark == Default::default()
    }

    /// Whether anything has ever been written to this subject and predicate.
    pub fn has_key(&self, subject: &str, predicate: &str) -> bool {
        self.journal.find_key(subject, predicate).is_some()
    }

    /// Each subject and predicate that has ever been written to, in the order of their first writes.
    pub fn keys(&self) -> impl Iterator<Item = (&str, &str)> {
        let keys = self.journal.keys().filter(|&key| self.journal.parts(key)[2].is_empty());
        keys.map(|key| self.journal.key(key))
    }

    /// The spelling under which it knows a key: this one, or else one with the [same names](crate::same_name).
    /// Reads and writes go by the exact spelling, so pass what people type through this first.
    pub fn spelling<'a>(&'a self, subject: &'a str, predicate: &'a str) -> (&'a str, &'a str) {
        let found = self.journal.find_lookalike(subject, predicate);
        found.map_or((subject, predicate), |key| self.journal.key(key))
    }

    /// Whether a write met anything that it contradicts. A retraction that did not took nothing back.
    ///
    /// Fails with [`Error::NoSuchWrite`] if the store has not had that many writes.
    pub fn was_contested(&mut self, write: Stamp) -> Result<bool, Error> {
        if write.sequence >= self.journal.length() {
            return Err(Error::NoSuchWrite);
        }
        self.transact(|memory, tx| Ok(!memory.audits_of(tx, write.sequence)?.is_empty()))
    }

    /// The values that a write won against, without repeats. Unlike a read, this sees the work of
    /// an enclosing [`Self::atomically`].
    ///
    /// Fails with [`Error::NoSuchWrite`] if the store has not had that many writes.
    pub fn displaced_by(&mut self, write: Stamp) -> Result<Vec<String>, Error> {
        if write.sequence >= self.journal.length() {
            return Err(Error::NoSuchWrite);
        }
        let audits = self.transact(|memory, tx| memory.audits_of(tx, write.sequence))?;
        let won =
            audits.iter().filter(|it| self.journal.support(it.winner).latest == write.sequence);
        let losers = won.filter_map(|audit| self.journal.object(audit.loser).map(String::from));
        Ok(Vec::from_iter(indexmap::IndexSet::<String>::from_iter(losers)))
    }

    /// The claims that have been written to a key, oldest first, whether they won or lost. Those
    /// that were dismissed, or retracted with their sources, are left out.
    pub fn claims(&self, subject: &str, predicate: &str) -> Vec<Claim> {
        let key = self.journal.find_key(subject, predicate);
        let writes = key.into_iter().flat_map(|key| self.journal.writes_to(key));
        let standing = writes.filter(|&write| self.journal.stands(write));
        let mut claims = Vec::from_iter(standing.map(|write| self.journal.claim(write)));
        claims.reverse();
        claims
    }

    /// How many rows it stores, of every kind.
    pub fn size(&self) -> usize {
        self.store.size()
    }

    /// The system time of the latest write.
    pub fn last_stamp(&self) -> Option<Stamp> {
        self.journal.last_stamp()
    }

    /// The system time of the write with this sequence number.
    pub fn stamp(&self, sequence: u32) -> Option<Stamp> {
        (sequence < self.journal.length()).then(|| self.journal.stamp(sequence))
    }

    /// One operation in a serializable transaction. If it fails, it leaves no trace.
    pub(crate) fn transact<T>(
        &mut self,
        work: impl FnOnce(&mut Self, TxId) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let savepoint = self.journal.savepoint();
        let result = match self.outer {
            Some((tx, earlier)) => {
                let written = self.store.savepoint(tx);
                let result = work(self, tx);
                match result {
                    Ok(_) => self.store.sweep(tx, written, |slot| slot.is_open_since(earlier)),
                    Err(_) => self.store.rollback_to(tx, written),
                }
                result
            }
            None => {
                let tx = self.store.begin(Isolation::Serializable);
                let committed =
                    work(self, tx).and_then(|value| Ok(self.store.commit(tx).map(|()| value)?));
                committed.inspect_err(|_| self.store.rollback(tx))
            }
        };
        result.inspect_err(|_| self.journal.restore(savepoint))
    }

    /// For an operation that reads the journal, which transactions do not isolate.
    pub(crate) fn exclusively<T>(
        &mut self,
        work: impl FnOnce(&mut Self, TxId) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.check_idle()?;
        self.transact(work)
    }

    pub(crate) fn check_idle(&self) -> Result<(), Error> {
        if self.unsettled.is_empty() { Ok(()) } else { Err(Error::Busy) }
    }

    /// For an operation that cannot be part of [`Self::atomically`] either.
    pub(crate) fn check_outermost(&self) -> Result<(), Error> {
        if self.outer.is_some() { Err(Error::Busy) } else { self.check_idle() }
    }

    /// Whether a write could still become visible at or before `known`.
    pub(crate) fn is_provisional(&self, known: Stamp) -> bool {
        self.journal.last_stamp().is_none_or(|last| last < known)
            || self.unsettled.first().is_some_and(|&(_, stamp)| stamp <= known)
    }

    fn abandon(&mut self, tx: TxId) {
        self.store.rollback(tx);
        for (_, stamp) in self.unsettled.extract_if(.., |(other, _)| *other == tx) {
            self.journal.void(stamp.sequence);
        }
    }
}
