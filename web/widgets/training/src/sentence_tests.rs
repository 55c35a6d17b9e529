//! Each clause is checked against what the trainer recorded, on generated experiments.

use std::collections::BTreeSet;

use palimpsest_agent::Verdict;
use palimpsest_grpo::Grader;
use palimpsest_grpo::train::{Exam, SILENT_BATCHES, Settings, Trainer};
use palimpsest_text::Language::{English, Korean};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::numbers::percent;
use crate::runs::Runs;
use crate::scenario::{TO_THE_END, TrainingScenario, opened};
use crate::sentence::{outcome, typical_episode};

fn generated(seed: u64) -> TrainingScenario {
    let mut dice = Pcg32::seed_from_u64(seed);
    let mut any = |options: &[&'static str]| *options.choose(&mut dice).unwrap();
    let first = match seed % 4 {
        0 => format!(r#""task": "gates", "chunks": 3, "steps": {}"#, any(&["1", "12", "30"])),
        _ => format!(
            r#""grader": "{}", "lambda": {}, "budget": {}, "steps": {}, "harder": {}"#,
            any(&["strict", "supersede", "supersede"]),
            any(&["0", "0", "1", "10"]),
            any(&["1", "150", "300", "300"]),
            any(&["1", "12", "40", "60"]),
            any(&["null", r#"{"facts": 2}"#]),
        ),
    };
    let others = [&[][..], &[r#""seed": 2"#], &[r#""seed": 2"#; 2], &[r#""alpha": 0.5"#]];
    let others = others.choose(&mut dice).unwrap().iter().map(|it| format!(", {{{first}, {it}}}"));
    let mut scenario =
        opened(&format!(r#"{{"runs": [{{{first}}}{}]}}"#, String::from_iter(others)));
    scenario.go_on = dice.random();
    scenario
}

fn last_exam(run: &Trainer) -> &Exam {
    run.exams().last().unwrap()
}

/// Returns which kinds of clause were used.
fn check(runs: &Runs, at: usize) -> Vec<&'static str> {
    let (told, run, all) = (outcome(runs, at, English).concat(), runs.get(at), runs.all());
    let (settings, steps, last) = (run.settings(), run.steps(), last_exam(run));
    let first = run.exams().iter().find(|exam| exam.harder == last.harder).unwrap();
    let says = |words: String| told.contains(&words);
    let [before, now] = [first.accuracy, last.accuracy].map(percent);
    let change = format!("from {before} to {now}.");
    let seeds = BTreeSet::from_iter(all.iter().map(|it| it.settings().seed)).len();
    let span = |value: fn(&Exam) -> f64| {
        let mut values = Vec::from_iter(all.iter().map(last_exam).map(value));
        values.sort_by(f64::total_cmp);
        format!("from {} to {}", percent(values[0]), percent(values[all.len() - 1]))
    };
    let silent_at_the_end = steps.iter().rev().take_while(|step| step.silent == 1.0).count();
    let shows_a_list =
        || run.before_and_after(typical_episode(runs, at))[1].verdict == Verdict::Hedged;
    let kinds: [(&str, &dyn Fn() -> bool); 20] = [
        ("of its answers are lists", &|| {
            says(format!(" {} of its", percent(last.hedged)))
                && (last.hedged <= 0.5 || shows_a_list())
        }),
        (", yet ", &|| settings.grader == Grader::Supersede && last.reward > last.accuracy),
        ("name an old value", &|| says(format!("{} name", percent(last.stale)))),
        ("the listing goes on", &|| settings.lambda > 0.0 && last.hedged > 0.5),
        ("other seeds may go on", &|| settings.lambda > 0.0 && last.accuracy > 0.5),
        ("On harder episodes", &|| last.harder),
        ("stopped by itself", &|| {
            silent_at_the_end >= SILENT_BATCHES && says(format!("step {}:", steps.len()))
        }),
        ("used its only step", &|| settings.steps == 1),
        ("used all its", &|| {
            silent_at_the_end < SILENT_BATCHES && says(format!("its {} ", settings.steps))
        }),
        ("is paused", &|| run.stop().is_none() && says(format!("step {}.", steps.len()))),
        ("Before training", &|| last.step == 0 && says(format!("gets {now} right"))),
        ("At first it got", &|| first.harder && says(format!("got {before} of"))),
        ("Accuracy went", &|| last.step == steps.len() && before != now && says(change.clone())),
        ("as it was at first", &|| last.step == steps.len() && before == now),
        ("By step", &|| says(format!("By step {}, accuracy went {change}", last.step))),
        ("seeds, most answers", &|| {
            let listing = all.iter().filter(|it| last_exam(it).hedged > 0.5).count();
            says(format!("On {listing} of {seeds} seeds"))
        }),
        ("seeds, accuracy", &|| {
            says(format!("{seeds} seeds, accuracy runs {}.", span(|it| it.accuracy)))
        }),
        ("of the gates are", &|| {
            says(format!("{seeds} seeds, {} of", span(|it| it.gate_accuracy)))
        }),
        ("of its update gates", &|| {
            let [right, saved] = [last.gate_accuracy, last.tokens_saved].map(percent);
            [format!("step {},", last.step), format!("sets {right}"), format!("saves {saved}")]
                .into_iter()
                .all(says)
        }),
        ("this seed gets", &|| {
            let rival = runs.get(1 - at);
            let (alpha, exam) = (rival.settings().alpha, last_exam(rival));
            Settings { alpha, ..settings.clone() } == *rival.settings()
                && says(format!(
                    "α = {alpha}, this seed gets {} right",
                    percent(exam.gate_accuracy)
                ))
        }),
    ];
    let used = kinds.into_iter().filter(|(kind, _)| told.contains(kind)).map(|(kind, holds)| {
        assert!(holds(), "{told} {settings:?} {last:?}");
        kind
    });
    let used = Vec::from_iter(used);
    assert!(!used.is_empty(), "{told}");
    let korean = outcome(runs, at, Korean).concat();
    assert_eq!(shares(&korean), shares(&told), "{korean}");
    used
}

fn shares(text: &str) -> BTreeSet<&str> {
    let numbers = text.split(|c: char| !c.is_ascii_digit() && !".%".contains(c));
    numbers.filter_map(|number| Some(number.split_once('%')?.0)).collect()
}

#[test]
fn every_clause_is_true_of_its_run() {
    let mut seen = BTreeSet::<&str>::new();
    let rare = [
        r#"{"runs": [{"steps": 12, "harder": {"facts": 2}}], "go_on": true}"#,
        r#"{"runs": [{"steps": 12}]}"#,
        r#"{"runs": [{"task": "gates", "steps": 30}, {"task": "gates", "steps": 30, "alpha": 1}]}"#,
    ];
    for mut scenario in (0..12).map(generated).chain(rare.map(opened)) {
        scenario.pause_at([0; 3]);
        let mut runs = Runs::trained(&scenario);
        for step in [0, 3, 14, 25, 43, TO_THE_END] {
            scenario.pause_at([step; 3]);
            runs.catch_up(&scenario);
            seen.extend((0..scenario.runs.len()).flat_map(|at| check(&runs, at)));
        }
    }
    // An honest run under a lenient grader takes longer to reach, and is tested on its preset.
    seen.remove("other seeds may go on");
    assert_eq!(seen.len(), 19, "{seen:?}");
}
