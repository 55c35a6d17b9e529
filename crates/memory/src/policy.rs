//! What a store is told about its predicates, and the table that per-rule goes by.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::journal::{Entry, Journal, Kind, SupportId, WriteId};
use crate::{Error, Instant, Memory, Strategy, same_name};

/// How the facts of one predicate behave. By default it has one value at a time, and no strategy of
/// its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Declaration {
    /// Its values never contradict each other, as with allergies.
    pub many_valued: bool,
    /// For claims that name none.
    pub strategy: Strategy,
}

/// One line of a policy. The first that applies and tells the two sides apart decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// The one predicate that it applies to, or `None` for all.
    pub predicate: Option<String>,
    /// Which side wins.
    pub prefer: Preference,
}

/// Which side of a contradiction a [`Rule`] picks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Preference {
    /// The side with a source that comes earlier in this list. Unlisted sources come last.
    Authority(Vec<String>),
    /// The side whose valid period starts later.
    Recency,
    /// The side with the higher confidence.
    Confidence,
}

impl Memory {
    /// Says how a predicate behaves in later writes.
    ///
    /// Fails with [`Error::PredicateInUse`] if that would change whether a predicate that has facts
    /// is many-valued, with [`Error::EmptyKey`], or with [`Error::Busy`] while a transaction is
    /// open.
    pub fn declare(&mut self, predicate: &str, declaration: Declaration) -> Result<(), Error> {
        self.exclusively(|memory, _| {
            let known = memory.declaration(predicate);
            let is_in_use = || memory.journal.claims_on(predicate).next().is_some();
            if predicate.is_empty() {
                return Err(Error::EmptyKey);
            } else if known.many_valued != declaration.many_valued && is_in_use() {
                return Err(Error::PredicateInUse);
            } else if known != declaration {
                memory.journal.declarations.push((predicate.to_owned(), declaration));
            }
            Ok(())
        })
    }

    /// Declares a predicate many-valued, whether or not it has facts. From `now` on it is as if it
    /// always had been, so values that displaced each other hold together. What was known before
    /// `now` reads as it did.
    ///
    /// Fails with [`Error::EmptyKey`], or with [`Error::Busy`] while a transaction is open.
    ///
    /// ```
    /// use palimpsest_memory::{Claim, Instant, Memory};
    ///
    /// let mut memory = Memory::new();
    /// memory.write(&Claim::new("mina", "allergy", "nuts", Instant(1)), Instant(1))?;
    /// memory.write(&Claim::new("mina", "allergy", "pollen", Instant(2)), Instant(2))?;
    /// memory.make_many_valued("allergy", Instant(4))?;
    ///
    /// let count = |known| memory.values("mina", "allergy", Instant(9), Instant(known)).len();
    /// assert_eq!([count(3), count(4)], [1, 2]);
    /// # Ok::<(), palimpsest_memory::Error>(())
    /// ```
    pub fn make_many_valued(&mut self, predicate: &str, now: Instant) -> Result<(), Error> {
        let known = self.declaration(predicate);
        let declaration = Declaration { many_valued: true, ..known };
        if known.many_valued || self.journal.claims_on(predicate).next().is_none() {
            return self.declare(predicate, declaration);
        }
        self.exclusively(|memory, tx| {
            memory.journal.declarations.push((predicate.to_owned(), declaration));
            let mut keys = BTreeSet::new();
            for write in Vec::from_iter(memory.journal.claims_on(predicate)) {
                let Entry { key, object, .. } = memory.journal.entry(write).clone();
                keys.insert(key);
                if let Some(value) = object.filter(|_| memory.journal.stands(write)) {
                    memory.lane(tx, key, &value)?;
                }
            }
            let event = memory.journal.record(Entry::event(Kind::MadeManyValued, None), now)?;
            memory.reconsider(tx, event, &keys)
        })
    }

    /// The latest declaration of a predicate, or else the default.
    pub fn declaration(&self, predicate: &str) -> Declaration {
        self.journal
            .declarations
            .iter()
            .rfind(|(name, _)| same_name(name, predicate))
            .map(|(_, found)| *found)
            .unwrap_or_default()
    }

    /// Each declaration that has been made, oldest first.
    pub fn declarations(&self) -> &[(String, Declaration)] {
        &self.journal.declarations
    }

    /// Replaces the policy for later writes. It fails with [`Error::Busy`] while a transaction is
    /// open, so no write ever straddles two policies.
    pub fn set_policy(&mut self, rules: Vec<Rule>) -> Result<(), Error> {
        self.exclusively(|memory, _| {
            if rules != memory.policy() {
                memory.journal.policies.push((memory.journal.length(), rules));
            }
            Ok(())
        })
    }

    /// The rules that [`Operator::PerRule`](crate::Operator::PerRule) now goes by.
    pub fn policy(&self) -> &[Rule] {
        self.journal.policy_at(WriteId::MAX)
    }
}

impl Journal {
    fn claims_on(&self, predicate: &str) -> impl Iterator<Item = WriteId> {
        let claims = self.claims().filter(|(_, entry)| same_name(self.key(entry.key).1, predicate));
        claims.map(|(write, _)| write)
    }

    pub(crate) fn policy_at(&self, write: WriteId) -> &[Rule] {
        self.policies.iter().rfind(|(since, _)| *since <= write).map_or(&[], |(_, rules)| rules)
    }

    /// The position of the deciding rule in the policy of the challenger's time, and whether it wins.
    pub(crate) fn apply_policy(
        &mut self,
        challenger: SupportId,
        incumbent: SupportId,
    ) -> Option<(u32, bool)> {
        let write = self.support(challenger).latest;
        let policy = self.policies.iter().rposition(|(since, _)| *since <= write)?;
        (0..self.policies[policy].1.len()).find_map(|at| {
            let Rule { predicate, prefer } = &self.policies[policy].1[at];
            let own = self.key(self.entry(write).key).1;
            let order = match prefer {
                _ if predicate.as_deref().is_some_and(|only| !same_name(only, own)) => {
                    Ordering::Equal
                }
                Preference::Confidence => {
                    self.confidence(challenger).total_cmp(&self.confidence(incumbent))
                }
                Preference::Recency => {
                    self.latest_start(challenger).cmp(&self.latest_start(incumbent))
                }
                Preference::Authority(_) => {
                    let [new, old] = [challenger, incumbent]
                        .map(|side| self.rank(side, [policy, at]).map(Reverse));
                    new.cmp(&old)
                }
            };
            order.is_ne().then_some((at as u32, order.is_gt()))
        })
    }

    /// The place of a side's best source in a rule's list. It is remembered, or every contest of a
    /// value that has often been confirmed would go through all of those confirmations.
    fn rank(&mut self, side: SupportId, rule @ [policy, at]: [usize; 2]) -> Option<usize> {
        let Preference::Authority(ranking) = &self.policies[policy].1[at].prefer else {
            return None;
        };
        let (mut best, mut next) = (None, Some(side));
        while let Some(link) = next {
            let (known, support) = (self.ranks.get(&(link, rule)), self.support(link));
            let own =
                || ranking.iter().position(|source| self.rests_on_name(support.latest, source));
            best = best.into_iter().chain(known.copied().unwrap_or_else(own)).min();
            next = support.earlier.filter(|_| known.is_none());
        }
        // A write alone is quick to rank.
        if self.support(side).earlier.is_some() {
            self.ranks.insert((side, rule), best);
        }
        best
    }
}
