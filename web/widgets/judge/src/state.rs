use leptos::prelude::*;
use palimpsest_model_view::Model;
use palimpsest_ui::Current;

use crate::scenario::{Outcome, Trial};

#[derive(Clone, Copy)]
pub struct JudgeState {
    pub current: Current<Trial>,
    pub outcome: Memo<Outcome>,
    pub model: Model,
    pub is_model_open: RwSignal<bool>,
}

impl JudgeState {
    pub fn new(current: Current<Trial>) -> Self {
        let outcome = Memo::new(move |_| current.read().outcome(current.lang().get()));
        let model = Model::watch();
        current.on_replaced(move || model.stop());
        let is_model_open = RwSignal::new(!current.read_untracked().readings.is_empty());
        Self { current, outcome, model, is_model_open }
    }
}
