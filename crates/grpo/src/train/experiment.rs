use palimpsest_text::Language;
use serde::{Deserialize, Serialize};

use super::{Settings, SettingsError};

/// Runs to be compared. It is the `training` widget's scenario, and what `palimpsest train` reads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Experiment {
    /// From one to [`Self::MOST_RUNS`], all of one task.
    pub runs: Vec<Settings>,
    /// The language of the episodes. `None` leaves it to the reader's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lang: Option<Language>,
    /// For the widget: the step at which it pauses when it opens.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// For the widget: whether it goes on to the harder episodes unasked.
    #[serde(default)]
    pub go_on: bool,
}

impl Experiment {
    /// How many runs can be compared at once.
    pub const MOST_RUNS: usize = 6;

    /// Names, with their JSON. The default is first.
    pub const PRESETS: [(&str, &str); 3] = [
        ("silence", include_str!("../../../../static/training/silence.json")),
        ("hacking", include_str!("../../../../static/training/hacking.json")),
        ("gates", include_str!("../../../../static/training/gates.json")),
    ];

    /// Fails with [`SettingsError::Runs`], or as [`Settings::check`] does for the first run at
    /// fault.
    pub fn check(&self) -> Result<(), SettingsError> {
        let is_one_task = self.runs.iter().all(|run| run.task == self.runs[0].task);
        if !is_one_task || !(1..=Self::MOST_RUNS).contains(&self.runs.len()) {
            return Err(SettingsError::Runs);
        }
        self.runs.iter().try_for_each(Settings::check)
    }
}
