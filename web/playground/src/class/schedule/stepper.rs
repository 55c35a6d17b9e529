//! What a schedule's stepper is given.

use palimpsest_schedule::Run;
use palimpsest_schedule_view::{SavedSchedule, Story};
use palimpsest_text::Language::English;

use super::{Flag, Schedule};

impl Schedule {
    /// In full, so that the stepper has no menu of presets. `step` events are already past.
    pub fn to_scenario(&self, step: usize) -> Option<String> {
        let mut scenario = SavedSchedule { step: Some(step), ..self.resolve(English).ok()? };
        // The stepper will take the level that it is given for the one that these were written for.
        if self.runs_as_its_preset() == Some(false) {
            (scenario.harm, scenario.cure) = Default::default();
            scenario.defence.iter_mut().for_each(|defence| defence.effect = Default::default());
        }
        serde_json::to_string(&scenario).ok()
    }

    /// Whether the level and the retries that were chosen change nothing. `None` if it is no preset.
    fn runs_as_its_preset(&self) -> Option<bool> {
        let preset = Self::preset(self.scenario.get("preset")?.as_str()?).check(English).ok()?;
        let chosen = self.check(English).ok()?;
        let happenings = |settings: &Story| {
            let run = Run::new(chosen.script(chosen.defended, English), settings.isolation());
            let run = run.retrying(Flag::Retry.is_on(settings)).finish();
            Vec::from_iter(run.events().iter().map(|event| (event.step, event.happening.clone())))
        };
        Some(happenings(&preset) == happenings(&chosen))
    }
}
