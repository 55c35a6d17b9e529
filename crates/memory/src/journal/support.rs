//! What a row rests on: writes, and through them sources.

use std::collections::BTreeSet;

use super::{Journal, KeyId, Kind, SupportId, WriteId, id};
use crate::{Error, Instant, Intent, Polynomial, same_name};

/// The writes that a row rests on, as a list that shares its tail, so confirming costs one link.
#[derive(Clone, Copy)]
pub(crate) struct Support {
    pub latest: WriteId,
    /// The write that took the row's period. The others confirmed it.
    pub first: WriteId,
    pub most_confident: WriteId,
    starts_last: WriteId,
    pub earlier: Option<SupportId>,
}

impl Journal {
    /// The support of `write` alone, or added to an `earlier` one.
    pub fn add_support(
        &mut self,
        write: WriteId,
        earlier: Option<SupportId>,
    ) -> Result<SupportId, Error> {
        if let Ok(at) = self.reusable.binary_search_by_key(&(write, earlier), |&(link, _)| link) {
            return Ok(self.reusable[at].1);
        }
        let mut added = Support {
            latest: write,
            first: write,
            most_confident: write,
            starts_last: write,
            earlier,
        };
        if let Some(rest) = earlier.map(|earlier| self.support(earlier)) {
            added.first = rest.first;
            if self.entry(rest.most_confident).confidence > self.entry(write).confidence {
                added.most_confident = rest.most_confident;
            }
            if self.entry(rest.starts_last).valid.from > self.entry(write).valid.from {
                added.starts_last = rest.starts_last;
            }
        }
        let support = id(self.supports.len())?;
        self.supports.push(added);
        Ok(support)
    }

    /// While a replay of these keys lasts, support that comes out the same keeps its id.
    pub fn reuse_supports(&mut self, is_replayed: impl Fn(KeyId) -> bool) {
        let all = (0..).zip(&self.supports);
        let replayed = all.filter(|(_, support)| is_replayed(self.entry(support.latest).key));
        self.reusable =
            replayed.map(|(id, support)| ((support.latest, support.earlier), id)).collect();
        self.reusable.sort_unstable();
    }

    pub fn support(&self, support: SupportId) -> Support {
        self.supports[support as usize]
    }

    /// Latest first.
    pub fn writes_of(&self, support: SupportId) -> impl Iterator<Item = WriteId> {
        std::iter::successors(Some(support), |&support| self.support(support).earlier)
            .map(|support| self.support(support).latest)
    }

    /// The writes behind any of these. They share most of their links, and each is followed once.
    pub fn writes_behind(&self, supports: impl Iterator<Item = SupportId>) -> Vec<WriteId> {
        let (mut followed, mut writes) = (BTreeSet::new(), Vec::new());
        for support in supports {
            let links = std::iter::successors(Some(support), |&link| self.support(link).earlier);
            let new = links.take_while(|&link| followed.insert(link));
            writes.extend(new.map(|link| self.support(link).latest));
        }
        writes
    }

    pub fn object(&self, support: SupportId) -> Option<&str> {
        self.entry(self.support(support).latest).value()
    }

    pub fn confidence(&self, support: SupportId) -> f64 {
        self.entry(self.support(support).most_confident).confidence
    }

    /// The latest start that any of its writes gave.
    pub fn latest_start(&self, support: SupportId) -> Instant {
        self.entry(self.support(support).starts_last).valid.from
    }

    /// The latest end that its writes gave, back to the last that corrected its dates.
    pub fn latest_end(&self, support: SupportId) -> Instant {
        let mut latest = Instant(i64::MIN);
        for entry in self.writes_of(support).map(|write| self.entry(write)) {
            latest = latest.max(entry.stated().to);
            if entry.intent == Intent::Correction && !entry.ends_at_next {
                break;
            }
        }
        latest
    }

    /// A write's polynomial, less what has been retracted after it and up to `known`.
    pub fn provenance(&self, write: WriteId, known: WriteId) -> Polynomial {
        let occurrences = self.withdrawn(write, known, Kind::OccurrenceRetracted);
        occurrences
            .fold(self.standing_grounds(write, known), |left, source| left.without_one(source))
    }

    /// The same, less whole sources only.
    pub fn standing_grounds(&self, write: WriteId, known: WriteId) -> Polynomial {
        if self.entry(write).kind != Kind::Claim {
            return Polynomial::default();
        }
        let sources = self.withdrawn(write, known, Kind::SourceRetracted);
        sources.fold(self.entry(write).grounds(), |left, source| left.without(source))
    }

    /// Each of a write's sources, as often as an event of this kind has named it since.
    fn withdrawn(&self, write: WriteId, known: WriteId, kind: Kind) -> impl Iterator<Item = &str> {
        let entry = self.entry(write);
        let events = entry.sources().filter_map(|source| self.withdrawals.get(source)).flatten();
        let since = events.filter(move |&&event| write < event && event <= known);
        let entries = since.map(|&event| self.entry(event));
        entries.filter(move |event| event.kind == kind).filter_map(|event| event.source.as_deref())
    }

    /// Whether it is a claim that has been neither dismissed nor retracted with its sources.
    pub fn stands(&self, write: WriteId) -> bool {
        !self.dismissed.contains(&write) && !self.standing_grounds(write, WriteId::MAX).is_zero()
    }

    /// Whether a write still rests on a source of this name, in any spelling.
    pub fn rests_on_name(&self, write: WriteId, source: &str) -> bool {
        let mut cited = self.entry(write).sources();
        cited.any(|cited| same_name(cited, source) && self.rests_on(write, cited, WriteId::MAX))
    }

    pub fn rests_on(&self, write: WriteId, source: &str, known: WriteId) -> bool {
        self.entry(write).sources().any(|cited| cited == source)
            && self.standing_grounds(write, known).degree(source) > 0
    }
}
