use leptos::prelude::*;
use palimpsest_agent::gates::{NeedleTask, Scan};
use palimpsest_model_view::Model;
use palimpsest_ui::Current;

use crate::scenario::GatesScenario;

#[derive(Clone, Copy)]
pub struct Gates {
    pub current: Current<GatesScenario>,
    pub task: Memo<NeedleTask>,
    pub scans: Memo<[Scan; 2]>,
    pub model: Model,
    pub is_more_open: RwSignal<bool>,
    pub is_model_open: RwSignal<bool>,
}

impl Gates {
    pub fn new(current: Current<GatesScenario>) -> Self {
        let task = Memo::new(move |_| current.read().task(current.lang().get()));
        let scans = Memo::new(move |_| current.read().scans(&task.read()));
        let model = Model::watch();
        current.on_replaced(move || model.stop());
        let (is_more_open, is_model_open) = Default::default();
        Self { current, task, scans, model, is_more_open, is_model_open }
    }

    pub fn chunk_on_show(self) -> usize {
        self.current.read().chunk_on_show(&self.task.read())
    }

    /// A model's replies were to the old settings, so the oracle comes back.
    pub fn change(self, change: impl FnOnce(&mut GatesScenario)) {
        self.model.stop();
        self.current.edit_as("settings", |scenario| {
            if scenario.replies.take().is_some() {
                scenario.lang = self.current.opening().lang;
            }
            scenario.chunk = None;
            change(scenario);
        });
    }
}
