//! Works out which stretches of valid time a write takes. Touches no storage.

use crate::decide::Ruling;
use crate::index::Version;
use crate::journal::{Entry, Journal};
use crate::{Intent, Period, Retention};

/// What happens where a claim meets one row.
pub(crate) struct Meeting {
    pub incumbent: Version,
    /// `None` if the claim confirms the row.
    pub ruling: Option<Ruling>,
    /// The part of the incumbent that this applies to.
    pub stretch: Period,
}

impl Meeting {
    pub fn new(
        journal: &Journal,
        claim: &Entry,
        incumbent: Version,
        ruling: Option<Ruling>,
        retention: Retention,
    ) -> Self {
        // A retraction states no value that could have been wrong, so it is never taken whole.
        let takes_whole = matches!(ruling, Some((true, _)))
            && claim.intent == Intent::Correction
            && retention == Retention::Bitemporal
            && journal.object(incumbent.support).is_some();
        let stretch =
            if takes_whole { incumbent.valid } else { incumbent.valid.shared_with(claim.valid) };
        Self { incumbent, ruling, stretch }
    }

    pub fn is_won(&self) -> bool {
        matches!(self.ruling, Some((true, _)))
    }
}

/// Where the claim stands on its own: its period and all that it took, less what it confirmed
/// or lost. `meetings` are in valid-time order.
pub(crate) fn won_periods(claimed: Period, meetings: &[Meeting]) -> Vec<Period> {
    let all = meetings.iter().fold(claimed, |all, meeting| Period {
        from: all.from.min(meeting.stretch.from),
        to: all.to.max(meeting.stretch.to),
    });
    all.gaps(meetings.iter().filter(|meeting| !meeting.is_won()).map(|meeting| meeting.stretch))
}
