//! What the chosen run has come to. Every clause depends on what was measured.

use palimpsest_agent::Verdict;
use palimpsest_grpo::Grader;
use palimpsest_grpo::train::{Exam, HELD_OUT, SILENT_BATCHES, Settings, Stop, Task, Trainer};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::legend::letter;
use crate::measure::Measure;
use crate::numbers::percent;
use crate::runs::{Next, Runs};

/// How many steps on harder episodes are looked at to say whether the signal came back.
const FIRST_STEPS: usize = 30;
/// By how much a reward must exceed the accuracy to be set against it.
const OVERPAID: f64 = 0.25;

/// A lead, and the point to stress after it.
pub fn outcome(runs: &Runs, at: usize, lang: Language) -> [String; 2] {
    let (run, name) = (runs.get(at), letter(runs.name(at)));
    let lesson = t!(lang, sentence.lesson).to_owned();
    // A screen reader is told of each change, so a running sentence has no figures.
    let [lead, point] =
        match (run.exams().last().filter(|_| !runs.is_working(at)), run.settings().task) {
            (Some(last), Task::Notes) => of_notes(run, name, runs.all(), last, lang),
            (Some(last), Task::Gates) => of_gates(run, name, runs.all(), last, lang),
            (None, Task::Notes) => [t!(lang, sentence.learning_notes, name), lesson],
            (None, Task::Gates) => [t!(lang, sentence.learning_gates, name), lesson],
        };
    let is_over = runs.compares_seeds() && runs.next() != Next::Pause;
    [lead, if is_over { of_seeds(runs.all(), lang) } else { point }]
}

fn of_seeds(runs: &[Trainer], lang: Language) -> String {
    let exams = || runs.iter().filter_map(|run| run.exams().last());
    let (seeds, listing) = (runs.len(), exams().filter(|exam| lists_mostly(exam)).count());
    let span = |value: fn(&Exam) -> f64| {
        [exams().map(value).fold(1.0, f64::min), exams().map(value).fold(0.0, f64::max)]
            .map(percent)
    };
    match runs[0].settings().task {
        Task::Notes if listing > 0 => t!(lang, sentence.seeds_list, seeds, listing),
        Task::Notes => {
            let [least, most] = span(|exam| exam.accuracy);
            t!(lang, sentence.seeds_accuracy, seeds, least, most)
        }
        Task::Gates => {
            let [least, most] = span(|exam| exam.gate_accuracy);
            t!(lang, sentence.seeds_gates, seeds, least, most)
        }
    }
}

pub fn detail(lang: Language) -> String {
    t!(lang, sentence.detail, held_out = HELD_OUT)
}

fn of_notes(
    run: &Trainer,
    name: char,
    runs: &[Trainer],
    last: &Exam,
    lang: Language,
) -> [String; 2] {
    let first = run.exams().iter().find(|exam| exam.harder == last.harder).unwrap_or(last);
    let ([before, now, hedged, stale], reward) = (
        [first.accuracy, last.accuracy, last.hedged, last.stale].map(percent),
        Measure::Reward.spell(Measure::Reward.points(run).last()),
    );
    let steps = run.steps().len();
    if lists_mostly(last) {
        // A run that lists and is not paid for it has found no trick.
        let lead = match Measure::Reward.points(run).last() {
            Some(&(_, earned)) if earned > last.accuracy + OVERPAID => {
                t!(lang, sentence.lists_pay, name, reward, hedged)
            }
            _ => t!(lang, sentence.few_lists, name, reward, hedged),
        };
        let point = match run.settings().lambda > 0.0 && last.stale < 0.25 {
            true => t!(lang, sentence.lambda_falls_short, stale),
            false => t!(lang, sentence.old_values, stale),
        };
        return [lead, point];
    }
    let is_lenient = |run: &Trainer| run.settings().grader == Grader::Supersede;
    let harder_from = run.harder_from().filter(|&from| from < steps);
    let is_honest = run.stop().is_some() && harder_from.is_none() && last.accuracy > 0.5;
    let lead = match (harder_from, run.stop()) {
        _ if is_honest && runs.iter().any(is_lenient) => {
            t!(lang, sentence.few_lists, name, reward, hedged)
        }
        (Some(from), _) => {
            let early = &run.steps()[from..steps.min(from + FIRST_STEPS)];
            let signal = percent(
                early.iter().map(|step| 1.0 - step.silent).sum::<f64>() / early.len() as f64,
            );
            t!(lang, sentence.harder, signal, name)
        }
        (None, Some(Stop::Silence)) => {
            t!(lang, sentence.fell_silent, name, steps, silent_batches = SILENT_BATCHES)
        }
        (None, Some(Stop::Limit)) => t!(lang, sentence.used_all_steps, name, count = steps),
        (None, None) => t!(lang, sentence.paused, name, steps),
    };
    let point = match last.step {
        _ if is_honest && is_lenient(run) && run.settings().lambda > 0.0 => {
            t!(lang, sentence.lambda_caveat).to_owned()
        }
        0 => t!(lang, sentence.untrained, now),
        step if step == first.step => t!(lang, sentence.first_harder, now),
        step if step < steps => t!(lang, sentence.accuracy_so_far, step, before, now),
        _ if before == now => t!(lang, sentence.same_accuracy, now),
        _ => t!(lang, sentence.accuracy, before, now),
    };
    [lead, point]
}

fn lists_mostly(exam: &Exam) -> bool {
    exam.hedged > 0.5
}

/// The held-out episode to show first. Where the sentence says that most answers are lists, it has one.
pub fn typical_episode(runs: &Runs, at: usize) -> usize {
    let run = runs.get(at);
    let is_told = !runs.is_working(at) && run.exams().last().is_some_and(lists_mostly);
    let is_list = |&episode: &usize| run.before_and_after(episode)[1].verdict == Verdict::Hedged;
    (0..HELD_OUT).take_while(|_| is_told).find(is_list).unwrap_or(0)
}

fn of_gates(
    run: &Trainer,
    name: char,
    runs: &[Trainer],
    last: &Exam,
    lang: Language,
) -> [String; 2] {
    let (step, alpha) = (last.step, run.settings().alpha);
    let [right, saved] = [last.gate_accuracy, last.tokens_saved].map(percent);
    let lead = t!(lang, sentence.gates, step, name, alpha, right, saved);
    // Only a run that is the same in all else, and at the same step, shows what α does.
    let rival = runs
        .iter()
        .find(|it| {
            it.settings().alpha != alpha
                && Settings { alpha, ..it.settings().clone() } == *run.settings()
        })
        .and_then(|it| {
            Some((it.settings().alpha, it.exams().iter().find(|exam| exam.step == step)?))
        });
    let point = rival.map(|(alpha, exam)| {
        let right = percent(exam.gate_accuracy);
        t!(lang, sentence.rival, alpha, right)
    });
    let accuracy = percent(last.accuracy);
    let failure = (last.accuracy < 0.5).then(|| t!(lang, sentence.few_right, accuracy));
    [lead, failure.or(point).unwrap_or_default()]
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;

    use super::*;
    use crate::numbers::number;
    use crate::runs::Plan;
    use crate::scenario::opened;

    #[track_caller]
    fn assert_tells(runs: &Runs, at: usize, words: &str) {
        let told = outcome(runs, at, English).concat();
        assert!(told.contains(words), "{told}");
    }

    /// Where each run's curve ends.
    fn readings(runs: &Runs, measure: Measure) -> Vec<f64> {
        runs.all().iter().map(|run| measure.points(run).last().unwrap().1).collect()
    }

    #[test]
    fn it_learns_stops_by_itself_and_harder_episodes_bring_the_signal_back() {
        let mut scenario = opened(r#"{"preset": "silence"}"#);
        let mut runs = Runs::trained(&scenario);
        assert!(detail(English).contains("not a language model"));
        assert_tells(&runs, 0, "stopped by itself");
        assert!(readings(&runs, Measure::Accuracy)[0] > 0.9);
        assert_eq!(readings(&runs, Measure::Silent), [1.0]);
        let last = &runs.get(0).steps().last().unwrap().shown;
        assert_eq!(
            Vec::from_iter(last.rollouts.iter().map(|it| number(it.advantages[0]))),
            ["0.00"; 8]
        );

        scenario.go_on = true;
        scenario.pause_at([runs.longest() + 5]);
        runs.catch_up(&scenario);
        assert!(readings(&runs, Measure::Silent)[0] < 0.8);
        assert_tells(&runs, 0, "On harder episodes");
    }

    #[test]
    fn a_run_is_told_as_learning_paused_or_untrained() {
        let mut scenario = opened(r#"{"runs": [{"seed": 3, "variant": "mean"}], "step": 20}"#);
        let mut runs = Runs::new(Plan::of(&scenario, English));
        assert_tells(&runs, 0, "is learning to keep notes");
        runs.catch_up(&scenario);
        assert_tells(&runs, 0, "paused at step 20. Accuracy went from");
        let rollouts = &runs.get(0).steps()[19].shown.rollouts;
        let mean = rollouts.iter().map(|it| it.reward).sum::<f64>() / 8.0;
        assert!(mean > 0.0);
        assert!(rollouts.iter().all(|it| (it.reward - mean - it.advantages[0]).abs() < 1e-9));
        scenario.rewind();
        runs.catch_up(&scenario);
        assert_tells(&runs, 0, "paused at step 0. Before training");
    }

    #[test]
    fn a_lenient_grader_pays_for_lists_and_lambda_does_not_mend_that() {
        let mut scenario = opened(r#"{"preset": "hacking", "run": 1}"#);
        let mut runs = Runs::trained(&scenario);
        assert_tells(&runs, 0, ", yet ");
        let example = &runs.get(0).before_and_after(typical_episode(&runs, 0))[1];
        assert_eq!(example.verdict, Verdict::Hedged);
        let [stale, accuracy] = [Measure::Stale, Measure::Accuracy].map(|it| readings(&runs, it));
        assert!(stale[0] - stale[1] > 0.3, "{stale:?}");
        assert!(accuracy[2] - accuracy[0] > 0.6, "{accuracy:?}");
        assert_tells(&runs, 1, "other seeds may go on listing");

        scenario.try_seeds();
        runs.catch_up(&scenario);
        let listing =
            runs.all().iter().filter(|run| run.exams().last().unwrap().hedged > 0.5).count();
        assert!((3..6).contains(&listing), "{listing}");
        assert_tells(&runs, 0, "Run B earns");
        assert_tells(&runs, 0, &format!("On {listing} of 6 seeds"));
    }

    #[test]
    fn a_run_that_has_stopped_is_not_said_to_be_learning_while_another_trains() {
        let scenario = opened(r#"{"runs": [{"steps": 2, "groups": 1}, {"groups": 1}]}"#);
        let mut runs = Runs::new(Plan::of(&scenario, English));
        while runs.get(1).steps().len() < 4 {
            runs.work();
        }
        assert_tells(&runs, 0, "used all its 2 steps");
        assert_tells(&runs, 1, "is learning");
    }

    #[test]
    fn a_run_of_another_seed_is_no_rival() {
        let json = r#"{"runs": [{"task": "gates", "steps": 60}, {"task": "gates", "steps": 60, "alpha": 1, "seed": 2}]}"#;
        let runs = Runs::trained(&opened(json));
        assert_eq!(outcome(&runs, 0, English)[1], "");
    }

    #[test]
    fn gate_runs_are_compared() {
        let mut scenario = opened(r#"{"preset": "gates"}"#);
        let mut runs = Runs::trained(&scenario);
        let right = readings(&runs, Measure::GateAccuracy);
        assert!(right[0] > right[1], "{right:?}");
        assert_tells(&runs, 0, "With α = 1, this seed gets");
        assert_eq!(runs.get(0).before_and_after(0)[1].verdict, Verdict::Correct);
        scenario.add(Settings { alpha: 0.5, steps: 1, ..scenario.next_run() });
        runs.catch_up(&scenario);
        assert_tells(&runs, scenario.chosen, "run C (α = 0.5)");
    }
}
