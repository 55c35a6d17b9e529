//! The runs, and the slices of time in which they train. A host page may forbid workers.

use std::time::Duration;

use js_sys::Date;
use leptos::prelude::*;
use palimpsest_grpo::train::{Experiment, Settings, Task, Trainer};
use palimpsest_text::Language;

/// Milliseconds of work before the page gets its turn.
const SLICE: f64 = 12.0;
const BETWEEN_DRAWS: f64 = 80.0;

#[derive(Clone, Copy)]
pub struct Training {
    /// Never empty. Its readers are told of progress only now and then.
    pub runs: RwSignal<Vec<Trainer>>,
    pub task: Memo<Task>,
    /// The run that the sentence, the group and the episode are about.
    chosen: RwSignal<usize>,
    /// The step on show, from 1. `None` follows the latest.
    pub picked: RwSignal<Option<usize>>,
    /// Which preset these runs are, until the reader changes them.
    pub preset: RwSignal<Option<usize>>,
    pub is_running: RwSignal<bool>,
    /// The step at which each run pauses. It is set again whenever the plan changes.
    pub until: RwSignal<Vec<usize>>,
    plan: StoredValue<Plan>,
    pub is_play_open: RwSignal<bool>,
    pub is_draft_open: RwSignal<bool>,
    /// Settings for a run that the reader may add.
    pub draft: RwSignal<Settings>,
}

#[derive(Clone, Copy)]
struct Plan {
    go_on: bool,
    reader: Language,
    /// The scenario's language, which wins over the reader's.
    pinned: Option<Language>,
    is_scheduled: bool,
    drawn_at: f64,
}

impl Plan {
    fn language(self) -> Language {
        self.pinned.unwrap_or(self.reader.pick(Language::English, Language::Korean))
    }
}

impl Training {
    /// `experiment` must have passed its check, here and in [`Self::show`].
    pub fn new(experiment: Experiment, preset: Option<usize>, reader: Language) -> Self {
        let runs = RwSignal::<Vec<Trainer>>::default();
        let plan = Plan { go_on: false, reader, pinned: None, is_scheduled: false, drawn_at: 0.0 };
        let (chosen, picked, until, is_running, is_play_open, is_draft_open, draft) =
            Default::default();
        let training = Self {
            runs,
            task: Memo::new(move |_| runs.read()[0].settings().task),
            chosen,
            picked,
            preset: RwSignal::new(preset),
            is_running,
            until,
            plan: StoredValue::new(plan),
            is_play_open,
            is_draft_open,
            draft,
        };
        training.show(experiment);
        training
    }

    /// Starts from nothing, and trains up to the experiment's step.
    pub fn show(self, Experiment { runs, lang, step, go_on }: Experiment) {
        self.plan.update_value(|plan| (plan.pinned, plan.go_on) = (lang, go_on));
        self.draft.set(Settings { seed: runs[0].seed % 100 + 1, ..runs[0].clone() });
        self.runs.set(runs.into_iter().filter_map(|settings| self.trainer(settings)).collect());
        self.chosen.set(0);
        self.run_until(step.unwrap_or(usize::MAX));
    }

    pub fn experiment(self) -> Experiment {
        let (plan, runs) = (self.plan.get_value(), self.runs.read_untracked());
        Experiment {
            runs: runs.iter().map(|run| run.settings().clone()).collect(),
            lang: Some(plan.language()),
            step: runs.iter().map(|run| run.steps().len()).max(),
            go_on: plan.go_on,
        }
    }

    pub fn reset(self) {
        let lang = self.plan.get_value().pinned;
        self.show(Experiment { lang, step: Some(0), go_on: false, ..self.experiment() });
    }

    /// The same settings are trained again, on episodes in the reader's language.
    pub fn translate(self, reader: Language) {
        self.plan.update_value(|plan| plan.reader = reader);
        if self.plan.get_value().pinned.is_none() {
            let until = self.until.get();
            self.show(Experiment { lang: None, ..self.experiment() });
            self.until.set(until);
        }
    }

    pub fn add(self, settings: Settings) {
        self.runs.write().extend(self.trainer(settings));
        self.preset.set(None);
        self.choose(self.runs.read_untracked().len() - 1);
        self.run_until(usize::MAX);
    }

    pub fn remove(self, at: usize) {
        let count = self.runs.read_untracked().len();
        if at < count && count > 1 {
            self.runs.write().remove(at);
            self.until.write().remove(at);
            self.preset.set(None);
        }
    }

    pub fn chosen(self) -> usize {
        self.chosen.get().min(self.runs.read().len() - 1)
    }

    pub fn choose(self, at: usize) {
        self.chosen.set(at);
    }

    pub fn with_chosen<T>(self, read: impl FnOnce(&Trainer) -> T) -> T {
        read(&self.runs.read()[self.chosen()])
    }

    pub fn longest(self) -> usize {
        self.runs.read().iter().map(|run| run.steps().len()).max().unwrap_or(0)
    }

    pub fn has_stopped(self) -> bool {
        self.runs.read().iter().all(|run| run.stop().is_some())
    }

    pub fn go_on(self) {
        self.plan.update_value(|plan| plan.go_on = true);
        self.run_until(usize::MAX);
    }

    /// One more step for the runs that are furthest behind.
    pub fn step(self) {
        let fewest = self
            .runs
            .read_untracked()
            .iter()
            .filter(|run| run.stop().is_none())
            .map(|run| run.steps().len())
            .min();
        self.run_until(fewest.map_or(0, |steps| steps + 1));
    }

    /// An exam that is under way is finished first, so that a scenario can come back to the same place.
    pub fn pause(self) {
        let reached = |run: &Trainer| {
            // Harder episodes begin only on the way to a step.
            run.steps().len() + usize::from(run.harder_from() == Some(run.steps().len()))
        };
        self.until.set(self.runs.read_untracked().iter().map(reached).collect());
    }

    pub fn run_until(self, step: usize) {
        self.until.set(
            self.runs.read_untracked().iter().map(|run| run.steps().len().max(step)).collect(),
        );
        self.picked.set(None);
        self.is_running.set(true);
        self.schedule();
    }

    fn trainer(self, settings: Settings) -> Option<Trainer> {
        Trainer::new(settings, self.plan.get_value().language()).ok()
    }

    fn schedule(self) {
        if !std::mem::replace(&mut self.plan.write_value().is_scheduled, true) {
            set_timeout(move || self.slice(), Duration::ZERO);
        }
    }

    fn slice(self) {
        // The widget may have been removed since this was scheduled.
        let Some(plan) = self.plan.try_get_value() else { return };
        self.plan.write_value().is_scheduled = false;
        let until = self.until.get_untracked();
        let (began, mut has_work) = (Date::now(), true);
        while has_work && (0.0..SLICE).contains(&(Date::now() - began)) {
            has_work = work(&mut self.runs.write_untracked(), &until, plan.go_on);
        }
        if !has_work || (began - plan.drawn_at).abs() >= BETWEEN_DRAWS {
            self.plan.write_value().drawn_at = began;
            self.runs.notify();
        }
        if has_work { self.schedule() } else { self.is_running.set(false) }
    }
}

/// A little work for the run that is furthest behind. `false` if none has any.
fn work(runs: &mut [Trainer], until: &[usize], go_on: bool) -> bool {
    let has_work = |(run, until): &(&mut Trainer, &usize)| {
        let can_train = run.stop().is_none() || (go_on && run.can_harden());
        run.is_examining() || (can_train && run.steps().len() < **until)
    };
    let behind =
        runs.iter_mut().zip(until).filter(has_work).min_by_key(|(run, _)| run.steps().len());
    let Some((run, _)) = behind else {
        return false;
    };
    if run.can_harden() {
        run.harden()
    } else {
        run.work()
    }
    true
}
