//! Erasure. The store is exported, scrubbed and built again, so that no index, interned string or
//! dead version can outlive what it came from.

use std::collections::BTreeSet;

use super::{Changes, StoredWrite};
use crate::journal::{Kind, SupportId};
use crate::{Candidate, Claim, Error, Instant, LogEntry, Memory, Preference, Question, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Erasing<'a> {
    /// Every fact with this subject.
    Subject(&'a str),
    /// This source's name, and every write that rests on it alone.
    Source(&'a str),
}

impl Memory {
    /// Removes text for good, the past included, and leaves tombstones that hold only a time.
    /// What an erased source had displaced is resolved again. Returns how many writes were erased.
    pub fn erase(&mut self, target: Erasing, now: Instant) -> Result<usize, Error> {
        let (erased, count) = self.without(target, now)?;
        (self.store, self.journal) = (erased.store, erased.journal);
        Ok(count)
    }

    /// What [`Self::erase`] would leave, as another store, so that it can be stored first.
    pub fn without(&self, target: Erasing, now: Instant) -> Result<(Self, usize), Error> {
        let load = |changes| {
            let mut copy = Self::with_retention(self.retention);
            copy.set_default_strategy(self.default_strategy);
            copy.absorb(changes).map(|()| copy)
        };
        let mut changes = if self.outer.is_some() { Err(Error::Busy) } else { self.export() }?;
        if let Erasing::Source(source) = target {
            let mut copy = load(changes)?;
            copy.retract_source(source, now)?;
            changes = copy.export()?;
        }
        let count = changes.scrub(target);
        changes.writes.push(StoredWrite {
            at: self.journal.time(now),
            kind: Kind::Erasure,
            claim: None,
            source: None,
        });
        Ok((load(changes)?, count))
    }
}

impl<'a> Erasing<'a> {
    fn name(self) -> &'a str {
        let (Self::Subject(name) | Self::Source(name)) = self;
        name
    }

    fn claim(self, claim: &Claim) -> Option<Claim> {
        match self {
            Self::Subject(subject) => (claim.subject != subject).then(|| claim.clone()),
            Self::Source(source) => claim.without(source),
        }
    }

    /// The key of a verdict changes just as its writes do, so it is still found.
    fn verdict(self, verdict: &Verdict) -> Option<Verdict> {
        let Question { subject, predicate, candidates } = &verdict.question;
        let Self::Source(source) = self else {
            return (subject != self.name()).then(|| verdict.clone());
        };
        let scrub = |candidate: &Candidate| {
            Some(Candidate {
                provenance: candidate.provenance.without(source),
                ..candidate.clone()
            })
            .filter(|left| !left.provenance.is_zero())
        };
        let question = Question::new(
            subject,
            predicate,
            candidates.iter().map(scrub).collect::<Option<Vec<_>>>()?,
        );
        Some(Verdict { question, ..verdict.clone() })
    }
}

impl Changes {
    fn scrub(&mut self, target: Erasing) -> usize {
        let (mut count, mut texts) = (0, BTreeSet::from([target.name().to_owned()]));
        for write in &mut self.writes {
            if let Some(claim) = write.claim.take() {
                write.claim = target.claim(&claim);
                if write.claim.is_none() {
                    (write.kind, count) = (Kind::Erased, count + 1);
                    texts.extend(claim.object);
                }
            } else if write.source.take_if(|source| target == Erasing::Source(source)).is_some() {
                write.kind = Kind::Erasure;
            }
        }
        for held in &mut self.held {
            *held = held.take().and_then(|(since, claim)| Some((since, target.claim(&claim)?)));
        }
        for rule in self.policies.iter_mut().flat_map(|(_, rules)| rules) {
            if let Preference::Authority(ranking) = &mut rule.prefer {
                ranking.retain(|source| target != Erasing::Source(source));
            }
        }
        self.scrub_log(target, &texts);
        self.scrub_rows();
        count
    }

    /// A reason is free text, so one that quotes anything erased goes whole.
    fn scrub_log(&mut self, target: Erasing, texts: &BTreeSet<String>) {
        let stands = |write: u32| self.writes[write as usize].claim.is_some();
        for entry in &mut self.log {
            match entry {
                LogEntry::Verdict(verdict) => {
                    *entry = target.verdict(verdict).map_or(LogEntry::Erased, LogEntry::Verdict)
                }
                LogEntry::Refused { winner, loser, .. } if !stands(*winner) || !stands(*loser) => {
                    *entry = LogEntry::Erased
                }
                LogEntry::Refused { .. } | LogEntry::Erased => {}
            }
            if let LogEntry::Verdict(Verdict { reason, .. }) | LogEntry::Refused { reason, .. } =
                entry
                && texts.iter().any(|text| reason.contains(text))
            {
                reason.clear();
            }
        }
    }

    /// Links each support past its erased writes, and drops the rows that are left with none.
    fn scrub_rows(&mut self) {
        let Self { writes, supports, rows, audits, .. } = self;
        let claim = |write: u32| writes[write as usize].claim.as_ref();
        for at in 0..supports.len() {
            let (write, earlier) = supports[at];
            let earlier = earlier.filter(|&earlier| claim(supports[earlier as usize].0).is_some());
            supports[at] = match earlier {
                Some(earlier) if claim(write).is_none() => supports[earlier as usize],
                _ => (write, earlier),
            };
        }
        let behind = |support: SupportId| claim(supports[support as usize].0);
        let claims = writes.iter().filter_map(|write| write.claim.as_ref());
        let values: BTreeSet<_> =
            claims.map(|claim| (&claim.subject, &claim.predicate, &claim.object)).collect();
        rows.retain(|row| {
            behind(row.support).is_some_and(|claim| {
                row.lane.is_none()
                    || values.contains(&(&claim.subject, &claim.predicate, &row.lane))
            })
        });
        audits.retain(|audit| behind(audit.winner).or(behind(audit.loser)).is_some());
    }
}
