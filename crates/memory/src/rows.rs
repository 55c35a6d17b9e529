//! What reads return: light handles into the store.

use crate::index::Version;
use crate::journal::{Journal, Kind, SupportId, WriteId};
use crate::{Decision, Instant, Intent, Period, Polynomial, Rule, Stamp, Strategy};

/// A claim as it was recorded.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Write<'a> {
    /// When it was recorded. The sequence number names it.
    pub stamp: Stamp,
    /// Its value, or `None` for a retraction.
    pub object: Option<&'a str>,
    /// The one value that a retraction takes back, if it names one.
    pub retracted: Option<&'a str>,
    /// The period that it claimed, with an end of [`End::Next`](crate::End::Next) worked out.
    pub valid: Period,
    /// Whether it was a change or a correction.
    pub intent: Intent,
    /// Its one source, if it named one.
    pub source: Option<&'a str>,
    /// Its several sources, if it gave them. [`Self::grounds`] has both.
    pub provenance: Option<&'a Polynomial>,
    /// From 0 to 1.
    pub confidence: f64,
    /// The one that it was resolved under.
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
    pub(crate) decision: Decision,
}

/// The result of an as-of read.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Answer<'a> {
    /// The row under the query point, which may be a retraction. For a many-valued key it is one of
    /// those that [`crate::Memory::values`] gives.
    pub row: Option<Row<'a>>,
    /// A later write could still land at or before the system time that was asked about.
    pub provisional: bool,
}

/// A value over the longest unbroken period for which it is believed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fact<'a> {
    /// Whom or what it is about.
    pub subject: &'a str,
    /// Which property of the subject.
    pub predicate: &'a str,
    /// The value.
    pub object: &'a str,
    /// When it is true in the world.
    pub valid: Period,
    /// The named sources that support any part of the period, sorted.
    pub sources: Vec<&'a str>,
}

/// Why a value is believed.
#[derive(Clone)]
#[non_exhaustive]
pub struct Explanation<'a> {
    /// The row that holds the value.
    pub row: Row<'a>,
    /// The sum of the writes that support it, less the sources retracted by then.
    pub provenance: Polynomial,
    /// The contradictions that it won, oldest first.
    pub displaced: Vec<AuditRow<'a>>,
}

impl Write<'_> {
    /// All that it rested on when it was written.
    pub fn grounds(self) -> Polynomial {
        crate::claim::grounds(self.source, self.provenance)
    }
}

impl<'a> Answer<'a> {
    /// The value, or `None` if there was none or it had been retracted.
    pub fn object(self) -> Option<&'a str> {
        self.row?.object()
    }
}

impl<'a> Row<'a> {
    /// Its value, or `None` for a retraction.
    pub fn object(self) -> Option<&'a str> {
        self.journal.object(self.version.support)
    }

    /// When it is true in the world.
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

    /// Whether the store believed it at this system time.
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
    /// When it was decided.
    pub fn stamp(self) -> Stamp {
        self.journal.stamp(self.write)
    }

    /// The strategy of the later of the two writes, which is the one that was used.
    pub fn strategy(self) -> Strategy {
        self.journal.entry(self.challenger()).strategy
    }

    /// What settled it.
    pub fn decision(self) -> Decision {
        self.decision
    }

    /// The rule that decided it, as it stood then.
    pub fn rule(self) -> Option<&'a Rule> {
        let Decision::Rule(at) = self.decision else { return None };
        self.journal.policy_at(self.challenger()).get(at as usize)
    }

    /// Whether a correction won this period from the value that it repeats, by leaving it out.
    pub fn is_restatement(self) -> bool {
        let [winner, loser] =
            [self.winner, self.loser].map(|side| self.journal.support(side).latest);
        winner > loser
            && self.winner().is_some_and(|write| write.intent == Intent::Correction)
            && self.journal.object(self.winner) == self.journal.object(self.loser)
    }

    /// The valid period that was at stake.
    pub fn valid(self) -> Period {
        self.valid
    }

    /// The latest write behind the winner. `None` if it was erased, or if the loser fell with its
    /// source and nothing took its place.
    pub fn winner(self) -> Option<Write<'a>> {
        supporting(self.journal, self.winner).next()
    }

    /// The latest write behind the loser. `None` if it was erased.
    pub fn loser(self) -> Option<Write<'a>> {
        supporting(self.journal, self.loser).next()
    }

    /// The winner's own support, then the loser's.
    pub fn support(self) -> impl Iterator<Item = Write<'a>> {
        supporting(self.journal, self.winner).chain(supporting(self.journal, self.loser))
    }

    /// The sum of both sides' grounds, as they were written.
    pub fn provenance(self) -> Polynomial {
        self.support().fold(Polynomial::default(), |sum, write| sum.plus(&write.grounds()))
    }

    fn challenger(self) -> WriteId {
        self.journal.support(self.winner).latest.max(self.journal.support(self.loser).latest)
    }
}

fn supporting(journal: &Journal, support: SupportId) -> impl Iterator<Item = Write<'_>> {
    journal.writes_of(support).filter_map(|sequence| write(journal, sequence))
}

fn write(journal: &Journal, write: WriteId) -> Option<Write<'_>> {
    let entry = Some(journal.entry(write)).filter(|entry| entry.kind == Kind::Claim)?;
    Some(Write {
        stamp: journal.stamp(write),
        object: entry.value(),
        retracted: entry.object.as_deref().filter(|_| entry.retracts),
        valid: entry.valid,
        intent: entry.intent,
        source: entry.source.as_deref(),
        provenance: entry.provenance.as_deref(),
        confidence: entry.confidence,
        strategy: entry.strategy,
    })
}
