use leptos::prelude::*;
use palimpsest_schedule_view::Playing;
use palimpsest_ui::Current;

use crate::scenario::StepperScenario;

#[derive(Clone, Copy)]
pub struct Stepper {
    pub current: Current<StepperScenario>,
    pub playing: Playing,
    pub is_help_open: RwSignal<bool>,
}

impl Stepper {
    pub fn new(current: Current<StepperScenario>) -> Self {
        let playing = Playing::new(current, |it| it.playback.clone(), |it, to| it.playback = to);
        Self { current, playing, is_help_open: RwSignal::new(false) }
    }

    pub fn type_over(self, text: String) {
        let lang = self.current.lang().get_untracked();
        self.current.edit_as("script", |it| it.playback.type_over(text, lang));
    }
}
