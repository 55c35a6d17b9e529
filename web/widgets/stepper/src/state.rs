use leptos::prelude::*;
use palimpsest_schedule_view::Playing;
use palimpsest_ui::Current;

use crate::scenario::StepperScenario;

#[derive(Clone, Copy)]
pub struct Stepper {
    pub current: Current<StepperScenario>,
    pub playing: Playing,
    pub is_help_open: RwSignal<bool>,
    pub is_comparison_open: RwSignal<bool>,
    pub is_survey_open: RwSignal<bool>,
}

impl Stepper {
    pub fn new(current: Current<StepperScenario>) -> Self {
        let playing = Playing::new(current, |it| it.playback.clone(), |it, to| it.playback = to);
        let (is_help_open, is_comparison_open, is_survey_open) = Default::default();
        Self { current, playing, is_help_open, is_comparison_open, is_survey_open }
    }

    pub fn type_over(self, text: String) {
        let lang = self.current.lang().get_untracked();
        let change = |it: &mut StepperScenario| it.playback.type_over(text, lang);
        let begins_another = {
            let now = self.current.read_untracked();
            now.playback.draft().is_none() && now.latest_draft().is_some()
        };
        if begins_another { self.switch(change) } else { self.current.edit_as("script", change) }
    }

    /// Goes to another script. Another draft is other work, and is not saved over the one before.
    /// A look at an example and back again is no such thing.
    pub fn switch(self, change: impl FnOnce(&mut StepperScenario)) {
        let before = self.current.read_untracked().clone();
        let mut next = before.clone();
        change(&mut next);
        match next.latest_draft() == before.latest_draft() {
            true => self.current.edit(|it| *it = next),
            false => self.current.load(next),
        }
    }
}
