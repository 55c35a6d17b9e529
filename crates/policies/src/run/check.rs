//! Whether a run from a file can be shown and carried on.

use palimpsest_agent::gates::Scan;

use super::state::VERSION;
use crate::record::place_after;
use crate::{Run, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    #[error("the run is in format {0}, and this version reads format 1")]
    Format(u32),
    #[error("the budget must be from 1 to {} characters", Settings::MOST_CHARACTERS)]
    Budget,
    #[error("steps[{0}] does not follow on from the one before it")]
    Step(usize),
    #[error("the scan does not belong to the run's settings and question")]
    Scan,
}

impl Run {
    /// For a run that was read from a file.
    pub fn check(&self) -> Result<(), RunError> {
        if self.version != VERSION {
            return Err(RunError::Format(self.version));
        } else if !(1..=Settings::MOST_CHARACTERS).contains(&self.settings.budget) {
            return Err(RunError::Budget);
        } else if !self.has_fitting_scan() {
            return Err(RunError::Scan);
        }
        let follows = |at: usize| {
            let (step, (chat, from)) = (&self.steps[at], place_after(&self.steps[..at]));
            let is_within = |upto| {
                !self.settings.policy.profile().is_ledger()
                    && from < upto
                    && self.chats[chat].transcript().is_char_boundary(upto)
            };
            step.chat == chat && chat < self.chats.len() && step.upto.is_none_or(is_within)
        };
        (0..self.steps.len()).find(|&at| !follows(at)).map_or(Ok(()), |at| Err(RunError::Step(at)))
    }

    fn has_fitting_scan(&self) -> bool {
        let is_asked = |scan: &Scan| matches!(&self.questions[..], [asked] if asked.question == scan.question && asked.reply == scan.answer);
        self.scan.as_ref().map(|scan| scan.settings) == self.settings.of_scan()
            && self.scan.as_ref().is_none_or(|scan| self.steps.is_empty() && is_asked(scan))
    }
}
