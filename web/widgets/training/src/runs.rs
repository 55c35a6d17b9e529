//! The trainers, which follow the scenario a little work at a time.

use palimpsest_grpo::train::Trainer;
use palimpsest_text::Language;

use crate::scenario::{Run, TrainingScenario};

/// The part of a scenario that decides what is trained.
#[derive(Clone, PartialEq)]
pub struct Plan {
    runs: Vec<Run>,
    lang: Language,
    go_on: bool,
    compares_seeds: bool,
}

impl Plan {
    pub fn of(scenario: &TrainingScenario, reader: Language) -> Self {
        let lang = scenario.lang.unwrap_or(reader);
        Self {
            runs: scenario.runs.clone(),
            lang,
            go_on: scenario.go_on,
            compares_seeds: scenario.compares_seeds(),
        }
    }
}

/// What the main button does, in the order of its labels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    Run,
    Pause,
    GoOn,
    Again,
}

pub struct Runs {
    plan: Plan,
    /// One for each run of the plan.
    trainers: Vec<Trainer>,
}

impl Runs {
    pub fn new(plan: Plan) -> Self {
        let mut runs = Self { plan: plan.clone(), trainers: Vec::new() };
        runs.follow(plan);
        runs
    }

    /// Keeps each trainer that is on its way to where the plan wants it. The rest start again.
    pub fn follow(&mut self, plan: Plan) {
        let mut kept = std::mem::take(&mut self.trainers);
        kept.retain(|it| plan.lang == self.plan.lang && (plan.go_on || it.harder_from().is_none()));
        for Run { settings, until, .. } in &plan.runs {
            let fits = |it: &Trainer| it.settings() == settings && reached(it) <= *until;
            self.trainers.push(match kept.iter().position(fits) {
                Some(at) => kept.remove(at),
                None => Trainer::new(settings.clone(), plan.lang).expect("a scenario is checked"),
            });
        }
        self.plan = plan;
    }

    /// A little work for the run that is furthest behind. `false` if none has any.
    pub fn work(&mut self) -> bool {
        let Some(at) = self.furthest_behind() else { return false };
        let trainer = &mut self.trainers[at];
        if trainer.can_harden() {
            trainer.harden();
        } else {
            trainer.work();
        }
        true
    }

    pub fn all(&self) -> &[Trainer] {
        &self.trainers
    }

    /// Beyond the end stands for the last, since a view may be ahead of the trainers for a moment.
    pub fn get(&self, at: usize) -> &Trainer {
        &self.trainers[at.min(self.trainers.len() - 1)]
    }

    /// Likewise.
    pub fn name(&self, at: usize) -> usize {
        self.plan.runs[at.min(self.trainers.len() - 1)].name
    }

    pub fn compares_seeds(&self) -> bool {
        self.plan.compares_seeds
    }

    pub fn is_working(&self, at: usize) -> bool {
        let at = at.min(self.trainers.len() - 1);
        let trainer = &self.trainers[at];
        let can_train = trainer.stop().is_none() || (self.plan.go_on && trainer.can_harden());
        // An exam that is under way is finished even after a pause.
        trainer.is_examining() || (can_train && trainer.steps().len() < self.plan.runs[at].until)
    }

    pub fn longest(&self) -> usize {
        self.trainers.iter().map(|it| it.steps().len()).max().unwrap_or(0)
    }

    pub fn next(&self) -> Next {
        if self.furthest_behind().is_some() {
            Next::Pause
        } else if self.trainers.iter().any(|it| it.stop().is_none()) {
            Next::Run
        } else if self.trainers.iter().any(Trainer::can_harden) {
            Next::GoOn
        } else {
            Next::Again
        }
    }

    /// The steps at which a scenario comes back to this very place.
    pub fn reached(&self) -> Vec<usize> {
        self.trainers.iter().map(reached).collect()
    }

    /// The same, with one more step for the runs that are furthest behind.
    pub fn after_a_step(&self) -> Vec<usize> {
        let going = self.trainers.iter().filter(|it| it.stop().is_none());
        let step = going.map(|it| it.steps().len() + 1).min().unwrap_or(0);
        self.trainers.iter().map(|it| reached(it).max(step)).collect()
    }

    fn furthest_behind(&self) -> Option<usize> {
        let working = (0..self.trainers.len()).filter(|&at| self.is_working(at));
        working.min_by_key(|&at| self.trainers[at].steps().len())
    }
}

fn reached(trainer: &Trainer) -> usize {
    // Harder episodes begin only on the way to a step.
    let steps = trainer.steps().len();
    steps + usize::from(trainer.harder_from() == Some(steps))
}

#[cfg(test)]
impl Runs {
    pub fn trained(scenario: &TrainingScenario) -> Self {
        let mut runs = Self::new(Plan::of(scenario, Language::English));
        runs.catch_up(scenario);
        runs
    }

    pub fn catch_up(&mut self, scenario: &TrainingScenario) {
        self.follow(Plan::of(scenario, Language::English));
        while self.work() {}
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};
    use palimpsest_ui::write_scenario;

    use super::*;
    use crate::scenario::opened;

    const TWO: &str = r#"{"runs": [{"groups": 1}, {"groups": 1, "seed": 2}], "reached": [2, 1]}"#;

    #[test]
    fn a_step_is_for_the_runs_behind_and_a_saved_scenario_repeats_it() {
        let mut scenario = opened(TWO);
        let mut runs = Runs::trained(&scenario);
        assert_eq!((runs.reached(), runs.next()), (vec![2, 1], Next::Run));
        scenario.pause_at(runs.after_a_step());
        runs.catch_up(&scenario);
        assert_eq!(runs.reached(), [2, 2]);
        let again = Runs::trained(&opened(&write_scenario(&scenario, English)));
        assert_eq!(again.get(1).steps(), runs.get(1).steps());
    }

    #[test]
    fn only_a_run_that_is_new_rewound_or_in_another_language_starts_again() {
        let both = opened(TWO);
        let mut runs = Runs::trained(&both);
        let mut after = |scenario: &TrainingScenario, lang| {
            runs.follow(Plan::of(scenario, lang));
            let kept = runs.reached();
            while runs.work() {}
            kept
        };
        let mut changed = both.clone();
        changed.remove(0);
        assert_eq!(after(&changed, English), [1]);
        assert_eq!(after(&both, English), [0, 1]);
        changed = TrainingScenario { lang: Some(English), ..both.clone() };
        changed.pause_at([1, 1]);
        assert_eq!(after(&changed, Korean), [0, 1]);
        runs.follow(Plan::of(&both, Korean));
        assert_eq!(runs.reached(), [0, 0]);
    }

    #[test]
    fn harder_episodes_wait_to_be_asked_for_and_can_be_taken_back() {
        let stopped = opened(r#"{"runs": [{"steps": 1, "groups": 1, "harder": {"facts": 2}}]}"#);
        let mut runs = Runs::trained(&stopped);
        assert_eq!(runs.next(), Next::GoOn);
        runs.catch_up(&TrainingScenario { go_on: true, ..stopped.clone() });
        assert_eq!((runs.get(0).harder_from(), runs.next()), (Some(1), Next::Again));
        runs.follow(Plan::of(&stopped, English));
        assert_eq!((runs.get(0).harder_from(), runs.next()), (None, Next::Pause));
    }
}
