use palimpsest_text::Language;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::case::{Case, Totals};
use super::optimiser::Optimiser;
use super::policy::{Policy, Tape};
use super::{Exam, Play, Sampled, Settings, SettingsError, Step, Task};

/// After this many silent batches in a row, training stops.
pub const SILENT_BATCHES: usize = 10;
/// How many episodes an exam has. They have the first seeds, which training never draws.
pub const HELD_OUT: usize = 200;
const STEPS_BETWEEN_EXAMS: usize = 10;
/// Resampling gives up after this many batches' worth of groups.
const MOST_DRAWS: u32 = 3;

/// Why training has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    /// [`SILENT_BATCHES`] in a row gave no signal.
    Silence,
    /// It took all the steps that it was allowed.
    Limit,
}

/// A run. The same settings give the same run on every platform.
pub struct Trainer {
    settings: Settings,
    language: Language,
    policy: Policy,
    optimiser: Optimiser,
    dice: Pcg32,
    held_out: Vec<Case>,
    batch: Vec<(Sampled, Vec<Tape>)>,
    /// An exam that is under way. Training waits for it.
    examining: Option<Totals>,
    steps: Vec<Step>,
    exams: Vec<Exam>,
    harder_from: Option<usize>,
}

impl Trainer {
    /// An untrained policy, whose episodes are in `language`. Fails as [`Settings::check`] does.
    pub fn new(settings: Settings, language: Language) -> Result<Self, SettingsError> {
        settings.check()?;
        let policy = Policy::untrained();
        Ok(Self {
            language,
            optimiser: Optimiser::new(&policy),
            policy,
            dice: Pcg32::seed_from_u64(settings.seed.into()),
            settings,
            held_out: Vec::new(),
            batch: Vec::new(),
            examining: Some(Totals::default()),
            steps: Vec::new(),
            exams: Vec::new(),
            harder_from: None,
        })
    }

    /// Does a little work, on one episode, so that a page can draw in between. Once training has
    /// stopped it does nothing.
    pub fn work(&mut self) {
        match self.examining.take() {
            Some(totals) => self.examine_one(totals),
            None if self.reason_to_stop().is_none() => self.sample_group(),
            None => {}
        }
    }

    /// Trains until it stops.
    pub fn finish(&mut self) -> Stop {
        loop {
            match self.stop() {
                Some(stop) => return stop,
                None => self.work(),
            }
        }
    }

    /// Why it has stopped, if it has. By then its last exam is done.
    pub fn stop(&self) -> Option<Stop> {
        self.reason_to_stop().filter(|_| self.examining.is_none())
    }

    /// Whether an exam is under way. Training waits for it.
    pub fn is_examining(&self) -> bool {
        self.examining.is_some()
    }

    /// Whether it has stopped, and has harder episodes to go on with.
    pub fn can_harden(&self) -> bool {
        self.stop().is_some()
            && self.harder_from.is_none()
            && self.settings.harder.is_some()
            && self.settings.task == Task::Notes
    }

    /// Goes on with the harder episodes, in exams too, if it [can](Self::can_harden).
    pub fn harden(&mut self) {
        if self.can_harden() {
            self.harder_from = Some(self.steps.len());
            self.held_out.clear();
            self.examining = Some(Totals::default());
        }
    }

    /// How many steps came before the harder episodes, once those have begun.
    pub fn harder_from(&self) -> Option<usize> {
        self.harder_from
    }

    /// What it was started with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Those taken so far, oldest first.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// One before training, one every ten steps, and one at each stop and each new start.
    pub fn exams(&self) -> &[Exam] {
        &self.exams
    }

    /// One of the held-out episodes, played by the untrained policy and by the present one.
    pub fn before_and_after(&self, episode: usize) -> [Play; 2] {
        let seed = episode % HELD_OUT;
        let mut case = self.case(seed as u32);
        [&Policy::untrained(), &self.policy]
            .map(|policy| case.play(policy, &self.settings, self.exam_seed(seed)))
    }

    fn reason_to_stop(&self) -> Option<Stop> {
        let steps = &self.steps[self.harder_from.unwrap_or(0)..];
        if steps.iter().rev().take_while(|step| step.silent == 1.0).count() >= SILENT_BATCHES {
            Some(Stop::Silence)
        } else {
            (steps.len() >= self.settings.steps as usize).then_some(Stop::Limit)
        }
    }

    fn case(&self, seed: u32) -> Case {
        Case::new(seed, self.language, &self.settings, self.harder_from.is_some())
    }

    /// The same at every exam, so that two exams differ only by what was learnt in between.
    fn exam_seed(&self, episode: usize) -> u64 {
        u64::from(self.settings.seed) << 32 | episode as u64
    }

    fn examine_one(&mut self, mut totals: Totals) {
        let (at, seed) = (totals.episodes, self.exam_seed(totals.episodes));
        if at == self.held_out.len() {
            self.held_out.push(self.case(at as u32));
        }
        self.held_out[at].examine(&self.policy, &self.settings, seed, &mut totals);
        if totals.episodes < HELD_OUT {
            self.examining = Some(totals);
        } else {
            self.exams.push(totals.exam(self.steps.len(), self.harder_from.is_some()));
        }
    }

    fn sample_group(&mut self) {
        let episode = self.dice.random_range(HELD_OUT as u32..u32::MAX);
        let seeds = Vec::from_iter((0..self.settings.group_size).map(|_| self.dice.random()));
        self.batch.push(self.case(episode).sample(&self.policy, &self.settings, &seeds));

        let Settings { groups, resample, .. } = self.settings;
        let kept = self.batch.iter().filter(|(group, _)| !(resample && group.is_silent())).count();
        if kept as u32 == groups || self.batch.len() as u32 == groups * MOST_DRAWS {
            self.learn();
        }
    }

    fn learn(&mut self) {
        let (mut batch, settings) = (std::mem::take(&mut self.batch), &self.settings);
        // A silent group has only the KL penalty to give.
        let teaches =
            |group: &Sampled| !group.is_silent() || (settings.kl > 0.0 && !settings.resample);
        for _ in 0..settings.epochs {
            for (group, tapes) in batch.iter().filter(|(group, _)| teaches(group)) {
                for (rollout, tape) in group.rollouts.iter().zip(tapes) {
                    self.policy.loss(
                        tape,
                        &rollout.advantages,
                        settings.objective(),
                        |slot, slope| self.optimiser.add(slot, slope),
                    );
                }
            }
            self.optimiser.descend(&mut self.policy, settings.learning_rate);
        }

        let groups = batch.len() as u32;
        let rewards: f64 =
            batch.iter().flat_map(|(group, _)| &group.rollouts).map(|rollout| rollout.reward).sum();
        let silent = batch.iter().filter(|(group, _)| group.is_silent()).count();
        let shown = batch.iter().position(|(group, _)| !group.is_silent()).unwrap_or(0);
        self.steps.push(Step {
            reward: rewards / f64::from(groups * settings.group_size),
            silent: silent as f64 / f64::from(groups),
            groups,
            shown: batch.swap_remove(shown).0,
        });
        if self.steps.len().is_multiple_of(STEPS_BETWEEN_EXAMS) || self.reason_to_stop().is_some() {
            self.examining = Some(Totals::default());
        }
    }
}
