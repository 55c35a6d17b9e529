//! The runs, and the slices of time in which they train. A host page may forbid workers.

use gloo_timers::callback::Timeout;
use js_sys::Date;
use leptos::prelude::*;
use palimpsest_grpo::train::{Settings, Task};
use palimpsest_text::Language;
use palimpsest_ui::Current;

use crate::late::{self, Report};
use crate::runs::{Next, Plan, Runs};
use crate::scenario::TrainingScenario;

/// Milliseconds of work before the page gets its turn.
const SLICE: f64 = 12.0;
const BETWEEN_DRAWS: f64 = 80.0;

#[derive(Clone, Copy)]
pub struct Training {
    pub current: Current<TrainingScenario>,
    /// Its readers are told of progress only now and then.
    pub runs: RwSignal<Runs>,
    pub is_recorded: Memo<bool>,
    /// Why the recorded run could not be fetched. It is also set when the run has come.
    pub failure: RwSignal<Option<String>>,
    pub has_gates: Memo<bool>,
    pub chosen: Memo<usize>,
    pub inside: Memo<Option<usize>>,
    pub is_play_open: RwSignal<bool>,
    pub is_draft_open: RwSignal<bool>,
    /// Settings for a run that the reader may add, once they have changed those on offer.
    draft: RwSignal<Option<Settings>>,
    /// The scenario before the reader's last change, if that took runs away.
    pub before_removal: RwSignal<Option<TrainingScenario>>,
    plan: Memo<Plan>,
    next_slice: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Training {
    pub fn new(current: Current<TrainingScenario>) -> Self {
        let plan = current.part(move |it| Plan::of(it, current.lang().get()));
        let (draft, before_removal) = (RwSignal::new(None), RwSignal::new(None));
        current.on_replaced(move || {
            draft.set(None);
            before_removal.set(None);
        });
        let training = Self {
            current,
            runs: RwSignal::new(Runs::new(plan.get_untracked())),
            is_recorded: current.part(|it| it.is_recorded),
            failure: RwSignal::new(None),
            has_gates: current.part(|it| it.runs[0].settings.task == Task::Gates),
            chosen: current.part(|it| it.chosen),
            inside: current.part(|it| it.inside),
            is_play_open: RwSignal::new(false),
            is_draft_open: RwSignal::new(false),
            draft,
            before_removal,
            plan,
            next_slice: StoredValue::new_local(None),
        };
        Effect::new(move || training.follow_scenario());
        training
    }

    /// The recorded run, or `None` until it has come.
    pub fn report(self, lang: Language) -> Option<Report> {
        self.failure.track();
        late::report(lang)
    }

    /// Sets the trainers on their way to what the scenario now says.
    fn follow_scenario(self) {
        let plan = self.plan.get();
        self.runs.write().follow(plan);
        self.schedule(0.0);
        let lang = self.current.lang().get_untracked();
        if self.is_recorded.get() && late::report(lang).is_none() {
            self.failure.set(None);
            wasm_bindgen_futures::spawn_local(async move {
                self.failure.try_set(late::load(lang).await.err());
            });
        }
    }

    pub fn open_preset(self, at: usize) {
        self.current.load_preset(at);
        self.start_afresh();
    }

    pub fn press(self, next: Next) {
        let current = self.current;
        match next {
            Next::Run => current.adjust(TrainingScenario::run_to_the_end),
            Next::Pause => current.adjust(|it| it.pause_at(self.runs.read().reached())),
            Next::GoOn => current.edit(|it| {
                it.go_on = true;
                it.run_to_the_end();
            }),
            Next::Again => {
                current.adjust(|it| {
                    it.rewind();
                    it.run_to_the_end();
                });
                self.start_afresh();
            }
        }
    }

    pub fn step(self) {
        self.current.adjust(|it| {
            it.pause_at(self.runs.read().after_a_step());
            it.inside = None;
        });
    }

    /// Changes which runs there are, and offers to bring back any that this takes away.
    pub fn change_runs(self, change: impl FnOnce(&mut TrainingScenario)) {
        let before = self.current.read_untracked().clone();
        self.current.edit(change);
        let has_lost = before.lost_in(&self.current.read_untracked()).next().is_some();
        self.before_removal.set(has_lost.then_some(before));
    }

    pub fn bring_back(self) {
        if let Some(before) = self.before_removal.get_untracked() {
            self.current.edit(|it| *it = before);
            self.before_removal.set(None);
        }
    }

    pub fn show_recording(self, is_recorded: bool) {
        self.current.adjust(|it| (it.is_recorded, it.inside) = (is_recorded, None));
    }

    pub fn look_inside(self, step: f64) {
        self.current.adjust(|it| it.inside = Some(step.round() as usize));
    }

    pub fn draft(self) -> Settings {
        self.draft.get().unwrap_or_else(|| self.current.read().next_run())
    }

    pub fn change_draft(self, change: impl FnOnce(&mut Settings)) {
        let mut draft = untrack(|| self.draft());
        change(&mut draft);
        self.draft.set(Some(draft));
    }

    /// The reader has asked to see it learn, so even a run that is already trained starts again.
    fn start_afresh(self) {
        self.runs.set(Runs::new(self.plan.get_untracked()));
        self.schedule(0.0);
    }

    /// The timer is cancelled when another takes its place, or the widget goes.
    fn schedule(self, drawn_at: f64) {
        self.next_slice.set_value(Some(Timeout::new(0, move || self.slice(drawn_at))));
    }

    fn slice(self, mut drawn_at: f64) {
        let (began, mut has_work) = (Date::now(), true);
        while has_work && (0.0..SLICE).contains(&(Date::now() - began)) {
            has_work = self.runs.try_update_untracked(Runs::work) == Some(true);
        }
        if !has_work || (began - drawn_at).abs() >= BETWEEN_DRAWS {
            drawn_at = began;
            self.runs.notify();
        }
        if has_work {
            self.schedule(drawn_at);
        }
    }
}
