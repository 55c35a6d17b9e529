//! What makes an episode hard.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// What makes an episode hard.
/// The default is Supersede's: one fact, 2 or 3 values, 6 to 8 conversations and no distractor.
/// The settings combine freely.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Difficulty {
    /// `None` leaves it to the seed: 6 to 8.
    pub conversations: Option<u32>,
    /// How many different values each fact takes. `None` leaves it to the seed: 2 or 3.
    pub values: Option<u32>,
    /// How many facts change at once. The question is about one.
    pub facts: u32,
    /// Updates come in remarks about something else.
    pub in_passing: bool,
    /// Somebody else's value follows the last update.
    pub other_people: bool,
    /// A plan follows the last update, and is dropped in a later conversation.
    pub plans: bool,
    /// A-B-A: each fact goes back to its first value.
    pub returns: bool,
    /// The fact in question ends, with nothing in its place.
    pub retractions: bool,
    /// The question is about the value before the latest change.
    pub past: bool,
    /// The question is about a fact that the user never gives.
    pub unanswerable: bool,
}

/// Why no episode can be generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DifficultyError {
    /// A number is too small or too large.
    #[error("{setting} must be from {least} to {most}, not {given}")]
    OutOfRange {
        /// Its name, as in JSON.
        setting: &'static str,
        /// The smallest value that it takes.
        least: u32,
        /// The largest value that it takes.
        most: u32,
        /// What was asked for.
        given: u32,
    },
    /// The changes do not fit, since each takes a conversation.
    #[error("conversations must be at least {needed} for these settings, not {given}")]
    TooFewConversations {
        /// The fewest that would do.
        needed: u32,
        /// What was asked for.
        given: u32,
    },
}

impl Default for Difficulty {
    fn default() -> Self {
        Self {
            conversations: None,
            values: None,
            facts: 1,
            in_passing: false,
            other_people: false,
            plans: false,
            returns: false,
            retractions: false,
            past: false,
            unanswerable: false,
        }
    }
}

impl Difficulty {
    /// What `conversations` may be.
    pub const CONVERSATIONS: RangeInclusive<u32> = 3..=48;
    /// What `values` may be.
    pub const VALUES: RangeInclusive<u32> = 2..=4;
    /// What `facts` may be.
    pub const FACTS: RangeInclusive<u32> = 1..=7;

    /// What passes this gives an episode for every seed.
    pub fn check(&self) -> Result<(), DifficultyError> {
        for (setting, range, given) in [
            ("conversations", Self::CONVERSATIONS, self.conversations),
            ("values", Self::VALUES, self.values),
            ("facts", Self::FACTS, Some(self.facts)),
        ] {
            if let Some(given) = given.filter(|given| !range.contains(given)) {
                let (least, most) = range.into_inner();
                return Err(DifficultyError::OutOfRange { setting, least, most, given });
            }
        }
        match (self.fewest_conversations(), self.conversations) {
            (needed, Some(given)) if given < needed => {
                Err(DifficultyError::TooFewConversations { needed, given })
            }
            _ => Ok(()),
        }
    }

    /// Each change has a conversation to itself.
    pub(super) fn fewest_conversations(&self) -> u32 {
        let changes = u32::from(self.returns) + u32::from(self.retractions);
        self.values.unwrap_or(2) + changes + self.closing_conversations()
    }

    /// How many at the end hold no update. A plan needs one to be made in and one to be dropped in.
    pub(super) fn closing_conversations(&self) -> u32 {
        1 + u32::from(self.plans)
    }
}
