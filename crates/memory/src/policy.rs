//! What a store is told about its predicates, and the table that per-rule goes by.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use crate::journal::{Journal, SupportId, WriteId};
use crate::{Error, Memory, Strategy, same_name};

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
    /// `None` applies to every predicate.
    pub predicate: Option<String>,
    pub prefer: Preference,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Preference {
    /// The side with a source that comes earlier in this list. Unlisted sources come last.
    Authority(Vec<String>),
    /// The side whose valid period starts later.
    Recency,
    Confidence,
}

impl Memory {
    /// Fails with [`Error::PredicateInUse`] if it would change whether a predicate that has facts
    /// is many-valued.
    pub fn declare(&mut self, predicate: &str, declaration: Declaration) -> Result<(), Error> {
        self.exclusively(|memory, _| {
            let known = memory.declaration(predicate);
            let is_in_use = || {
                memory
                    .journal
                    .claims()
                    .any(|(_, entry)| same_name(memory.journal.key(entry.key).1, predicate))
            };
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

    pub fn policy(&self) -> &[Rule] {
        self.journal.policy_at(WriteId::MAX)
    }
}

impl Journal {
    pub(crate) fn policy_at(&self, write: WriteId) -> &[Rule] {
        self.policies.iter().rfind(|(since, _)| *since <= write).map_or(&[], |(_, rules)| rules)
    }

    /// The position of the deciding rule in the policy of the challenger's time, and whether it wins.
    pub(crate) fn apply_policy(
        &self,
        challenger: SupportId,
        incumbent: SupportId,
    ) -> Option<(u32, bool)> {
        let write = self.support(challenger).latest;
        let predicate = self.key(self.entry(write).key).1;
        let rules = (0..).zip(self.policy_at(write));
        let mut applicable = rules.filter(|(_, rule)| {
            rule.predicate.as_deref().is_none_or(|only| same_name(only, predicate))
        });
        applicable.find_map(|(at, rule)| {
            let order = self.compare(&rule.prefer, challenger, incumbent);
            order.is_ne().then_some((at, order.is_gt()))
        })
    }

    fn compare(&self, preference: &Preference, first: SupportId, second: SupportId) -> Ordering {
        match preference {
            Preference::Confidence => self.confidence(first).total_cmp(&self.confidence(second)),
            Preference::Recency => self.latest_start(first).cmp(&self.latest_start(second)),
            Preference::Authority(ranking) => {
                let is_behind = |side, source: &str| {
                    self.writes_of(side).any(|write| self.rests_on_name(write, source))
                };
                let rank =
                    |side| ranking.iter().position(|source| is_behind(side, source)).map(Reverse);
                rank(first).cmp(&rank(second))
            }
        }
    }
}
