use leptos::prelude::*;
use palimpsest_model_view::Model;
use palimpsest_ui::Current;

use crate::scenario::{Outcome, Trial};

#[derive(Clone, Copy)]
pub struct JudgeState {
    pub current: Current<Trial>,
    pub outcome: Memo<Outcome>,
    /// Whether an author's readings stand in for the simulated judge.
    pub is_reported: Memo<bool>,
    pub model: Model,
    pub is_model_open: RwSignal<bool>,
}

impl JudgeState {
    pub fn new(current: Current<Trial>) -> Self {
        let outcome = Memo::new(move |_| current.read().outcome(current.lang().get()));
        let model = Model::watch();
        current.on_replaced(move || model.stop());
        let has_readings = current.part(|trial| !trial.readings.is_empty());
        let is_model_open = RwSignal::new(has_readings.get_untracked());
        Effect::new(move || _ = has_readings.get().then(|| is_model_open.set(true)));
        let is_reported = current.part(|trial| trial.on_show().picks_first.is_some());
        Self { current, outcome, is_reported, model, is_model_open }
    }
}
