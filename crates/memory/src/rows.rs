//! What reads return: light handles into the store.

use crate::index::Version;
use crate::journal::{Journal, SupportId, WriteId};
use crate::{Instant, Intent, Period, Stamp, Strategy};

/// A claim as it was recorded.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Write<'a> {
    pub stamp: Stamp,
    /// `None` for a retraction.
    pub object: Option<&'a str>,
    pub valid: Period,
    pub intent: Intent,
    pub source: Option<&'a str>,
    pub confidence: f64,
    pub strategy: Strategy,
}

/// One rectangle: a value or a retraction, over a valid period and a system period.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub(crate) journal: &'a Journal,
    pub(crate) version: Version,
    pub(crate) until: Option<WriteId>,
}

/// The record of one contradiction. It never changes the answer of a read.
#[derive(Clone, Copy)]
pub struct AuditRow<'a> {
    pub(crate) journal: &'a Journal,
    pub(crate) valid: Period,
    pub(crate) winner: SupportId,
    pub(crate) loser: SupportId,
    pub(crate) write: WriteId,
}

/// The result of an as-of read.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Answer<'a> {
    /// The row under the query point, which may be a retraction.
    pub row: Option<Row<'a>>,
    /// A later write could still land at or before the system time that was asked about.
    pub provisional: bool,
}

/// A value over the longest unbroken period for which it is believed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fact<'a> {
    pub subject: &'a str,
    pub predicate: &'a str,
    pub object: &'a str,
    pub valid: Period,
    /// The named sources that support any part of the period, sorted.
    pub sources: Vec<&'a str>,
}

impl<'a> Answer<'a> {
    pub fn object(self) -> Option<&'a str> {
        self.row?.object()
    }
}

impl<'a> Row<'a> {
    /// `None` for a retraction.
    pub fn object(self) -> Option<&'a str> {
        self.journal.object(self.version.support)
    }

    pub fn valid(self) -> Period {
        self.version.valid
    }

    /// When the store began to believe it.
    pub fn since(self) -> Stamp {
        self.journal.stamp(self.version.since)
    }

    /// When the store stopped believing it, if it has.
    pub fn until(self) -> Option<Stamp> {
        self.until.map(|write| self.journal.stamp(write))
    }

    pub fn is_known_at(self, known: Stamp) -> bool {
        self.since() <= known && self.until().is_none_or(|until| known < until)
    }

    /// The system period on the wall clock. Empty if the row was closed in the instant it opened.
    pub fn known(self) -> Period {
        let to = self.until().map_or(Instant::FOREVER, |until| until.instant);
        Period { from: self.since().instant, to }
    }

    /// The highest confidence among the writes that support it.
    pub fn confidence(self) -> f64 {
        self.journal.confidence(self.version.support)
    }

    /// The writes that support it, latest first. What it displaced is never among them.
    pub fn support(self) -> impl Iterator<Item = Write<'a>> {
        supporting(self.journal, self.version.support)
    }
}

impl<'a> AuditRow<'a> {
    /// The write that raised the contradiction. Its strategy decided it.
    pub fn cause(self) -> Write<'a> {
        write(self.journal, self.write)
    }

    /// The valid period that was at stake.
    pub fn valid(self) -> Period {
        self.valid
    }

    pub fn winner(self) -> Write<'a> {
        write(self.journal, self.journal.support(self.winner).latest)
    }

    pub fn loser(self) -> Write<'a> {
        write(self.journal, self.journal.support(self.loser).latest)
    }

    /// The winner's own support, then the loser's.
    pub fn provenance(self) -> impl Iterator<Item = Write<'a>> {
        supporting(self.journal, self.winner).chain(supporting(self.journal, self.loser))
    }
}

fn supporting(journal: &Journal, support: SupportId) -> impl Iterator<Item = Write<'_>> {
    std::iter::successors(Some(support), |&support| journal.support(support).earlier)
        .map(|support| write(journal, journal.support(support).latest))
}

fn write(journal: &Journal, write: WriteId) -> Write<'_> {
    let entry = journal.entry(write);
    Write {
        stamp: journal.stamp(write),
        object: entry.object.as_deref(),
        valid: entry.valid,
        intent: entry.intent,
        source: entry.source.as_deref(),
        confidence: entry.confidence,
        strategy: entry.strategy,
    }
}
