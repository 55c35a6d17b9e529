//! Decides what a write does to the rows that it overlaps. Touches no storage.

use crate::index::Version;
use crate::journal::{Entry, Journal};
use crate::{Intent, Period, Retention, Strategy};

/// What happens where a claim meets one row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Confirms,
    Wins,
    Loses,
}

pub(crate) struct Meeting {
    pub incumbent: Version,
    pub outcome: Outcome,
    /// The part of the incumbent that the outcome applies to.
    pub stretch: Period,
}

/// A `verdict`, the value that a judge or a person chose, overrides the claim's strategy.
pub(crate) fn meet(
    journal: &Journal,
    claim: &Entry,
    incumbent: Version,
    retention: Retention,
    verdict: Option<&str>,
) -> Meeting {
    let object = journal.object(incumbent.support);
    let outcome = match claim.strategy {
        _ if object == claim.object.as_deref() => Outcome::Confirms,
        _ if verdict.is_some() => {
            if verdict == claim.object.as_deref() {
                Outcome::Wins
            } else {
                Outcome::Loses
            }
        }
        Strategy::EvidenceWeighted if claim.confidence < journal.confidence(incumbent.support) => {
            Outcome::Loses
        }
        Strategy::EvidenceWeighted | Strategy::LastWriterWins => Outcome::Wins,
    };
    // A retraction states no value that could have been wrong, so it is never taken whole.
    let takes_whole = outcome == Outcome::Wins
        && claim.intent == Intent::Correction
        && retention == Retention::Bitemporal
        && object.is_some();
    let stretch =
        if takes_whole { incumbent.valid } else { incumbent.valid.shared_with(claim.valid) };
    Meeting { incumbent, outcome, stretch }
}

/// Where the claim stands on its own: its period and all that it took, less what it confirmed
/// or lost. `meetings` are in valid-time order.
pub(crate) fn won_periods(claimed: Period, meetings: &[Meeting]) -> Vec<Period> {
    let mut rest = meetings.iter().fold(claimed, |all, meeting| Period {
        from: all.from.min(meeting.stretch.from),
        to: all.to.max(meeting.stretch.to),
    });
    let mut won = Vec::new();
    for meeting in meetings.iter().filter(|meeting| meeting.outcome != Outcome::Wins) {
        won.push(Period { to: meeting.stretch.from, ..rest });
        rest.from = rest.from.max(meeting.stretch.to);
    }
    won.push(rest);
    won.retain(|period| !period.is_empty());
    won
}
