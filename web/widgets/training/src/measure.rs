//! What the charts follow over the steps.

use palimpsest_grpo::Grader;
use palimpsest_grpo::train::{Exam, Step, Task, Trainer};

use crate::numbers::{number, percent};
use crate::scenario::Run;

/// One batch is noisy, so a point on a training curve is the mean of this many.
pub const SMOOTHING: usize = 10;

/// A step and a value.
pub type Point = (usize, f64);

/// In the order of their titles.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Reward,
    Accuracy,
    Stale,
    Silent,
    GateAccuracy,
    TokensSaved,
}

impl Measure {
    pub fn all_of(task: Task) -> [Self; 4] {
        match task {
            Task::Notes => [Self::Reward, Self::Accuracy, Self::Stale, Self::Silent],
            Task::Gates => [Self::Reward, Self::Accuracy, Self::GateAccuracy, Self::TokensSaved],
        }
    }

    /// The two that make an experiment's point.
    pub fn chief(runs: &[Run]) -> [Self; 2] {
        let is_lenient = runs.iter().any(|run| run.settings.grader == Grader::Supersede);
        match runs[0].settings.task {
            Task::Notes if is_lenient => [Self::Reward, Self::Accuracy],
            Task::Notes => [Self::Accuracy, Self::Silent],
            Task::Gates => [Self::GateAccuracy, Self::TokensSaved],
        }
    }

    pub fn points(self, run: &Trainer) -> Vec<Point> {
        let of_exams = |value: fn(&Exam) -> f64| {
            run.exams().iter().map(|exam| (exam.step, value(exam))).collect()
        };
        match self {
            Self::Reward => smoothed(run, |step| step.reward),
            Self::Silent => smoothed(run, |step| step.silent),
            Self::Accuracy => of_exams(|exam| exam.accuracy),
            Self::Stale => of_exams(|exam| exam.stale),
            Self::GateAccuracy => of_exams(|exam| exam.gate_accuracy),
            Self::TokensSaved => of_exams(|exam| exam.tokens_saved),
        }
    }

    pub fn format(self) -> fn(f64) -> String {
        if self == Self::Reward { number } else { percent }
    }

    pub fn spell(self, point: Option<&Point>) -> String {
        point.map_or("–".into(), |&(_, value)| self.format()(value))
    }
}

fn smoothed(run: &Trainer, value: fn(&Step) -> f64) -> Vec<Point> {
    let (first, harder) = run.steps().split_at(run.harder_from().unwrap_or(0));
    let mut end = 0;
    let point = |steps: &[Step]| {
        end += steps.len();
        (end, steps.iter().map(value).sum::<f64>() / steps.len() as f64)
    };
    // The first step stands alone, so that a curve starts where the policy did.
    let stages = [first, harder].map(|steps| steps.split_at(steps.len().min(1)));
    let chunks =
        stages.iter().flat_map(|(start, rest)| start.chunks(1).chain(rest.chunks(SMOOTHING)));
    chunks.map(point).collect()
}
