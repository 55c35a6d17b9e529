//! What a row rests on: writes, and through them sources.

use super::{Journal, Kind, SupportId, WriteId, id};
use crate::{Error, Polynomial};

/// The writes that a row rests on, as a list that shares its tail, so confirming costs one link.
#[derive(Clone, Copy)]
pub(crate) struct Support {
    pub latest: WriteId,
    pub most_confident: WriteId,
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
        let most_confident = earlier
            .map(|earlier| self.support(earlier).most_confident)
            .filter(|&rival| self.entry(rival).confidence > self.entry(write).confidence)
            .unwrap_or(write);
        let support = id(self.supports.len())?;
        self.supports.push(Support { latest: write, most_confident, earlier });
        Ok(support)
    }

    /// While a replay of these writes lasts, support that comes out the same keeps its id.
    pub fn reuse_supports(&mut self, is_replayed: &dyn Fn(WriteId) -> bool) {
        let replayed = (0..).zip(&self.supports).filter(|(_, support)| is_replayed(support.latest));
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

    pub fn object(&self, support: SupportId) -> Option<&str> {
        self.entry(self.support(support).latest).value()
    }

    pub fn confidence(&self, support: SupportId) -> f64 {
        self.entry(self.support(support).most_confident).confidence
    }

    /// A write's polynomial, less what has been retracted after it and up to `known`.
    pub fn provenance(&self, write: WriteId, known: WriteId) -> Polynomial {
        if self.entry(write).kind != Kind::Claim {
            return Polynomial::default();
        }
        let since = self.withdrawals.iter().filter(|&&event| write < event && event <= known);
        since.map(|&event| self.entry(event)).fold(self.entry(write).grounds(), |left, event| {
            let source = event.source.as_deref().unwrap_or_default();
            if event.kind == Kind::SourceRetracted {
                left.without(source)
            } else {
                left.without_one(source)
            }
        })
    }

    pub fn rests_on(&self, write: WriteId, source: &str, known: WriteId) -> bool {
        self.entry(write).sources().any(|cited| cited == source)
            && self.provenance(write, known).degree(source) > 0
    }
}
