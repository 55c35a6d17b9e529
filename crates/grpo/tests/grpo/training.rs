use palimpsest_agent::Difficulty;
use palimpsest_grpo::train::{
    Act, Exam, Experiment, SILENT_BATCHES, Settings, Stop, Task, Trainer,
};
use palimpsest_grpo::{Grader, Group, Variant};
use palimpsest_text::Language;

fn start(settings: Settings) -> Trainer {
    Trainer::new(settings, Language::English).unwrap()
}

fn trained(settings: Settings) -> Trainer {
    let mut trainer = start(settings);
    trainer.finish();
    trainer
}

fn last_exam(settings: Settings) -> Exam {
    *trained(settings).exams().last().unwrap()
}

#[test]
fn on_nine_seeds_of_ten_accuracy_on_unseen_episodes_rises_by_thirty_points() {
    let default =
        serde_json::from_str::<Experiment>(Experiment::PRESETS[0].1).unwrap().runs.remove(0);
    let rises = |&seed: &u32| {
        let mut trainer = start(Settings { seed, steps: 100, ..default.clone() });
        let has_risen = |exams: &[Exam]| matches!(exams, [first, .., last] if last.accuracy - first.accuracy >= 0.3);
        while trainer.stop().is_none() && !has_risen(trainer.exams()) {
            trainer.work();
        }
        has_risen(trainer.exams())
    };
    assert!((1..=10).filter(rises).count() >= 9);
}

#[test]
fn a_seed_repeats_its_run() {
    let run = |seed| trained(Settings { seed, steps: 3, task: Task::Gates, ..Settings::default() });
    let (first, again) = (run(1), run(1));
    assert_eq!((first.steps(), first.exams()), (again.steps(), again.exams()));
    assert_ne!(first.steps(), run(2).steps());
}

#[test]
fn ten_silent_batches_stop_it_and_harder_episodes_start_it_again() {
    // Nothing fits in one character, so every rollout declines. That is wrong, and then right.
    let harder = Some(Difficulty { unanswerable: true, ..Difficulty::default() });
    let mut trainer = start(Settings { budget: 1, groups: 1, harder, ..Settings::default() });
    assert_eq!((trainer.finish(), trainer.steps().len()), (Stop::Silence, SILENT_BATCHES));
    trainer.harden();
    assert_eq!(trainer.stop(), None);
    assert_eq!((trainer.finish(), trainer.steps().len()), (Stop::Silence, 2 * SILENT_BATCHES));
    assert_eq!(
        Vec::from_iter(trainer.exams().iter().map(|exam| exam.accuracy)),
        [0.0, 0.0, 1.0, 1.0]
    );
    assert!(!trainer.can_harden());
}

#[test]
fn each_variant_gives_the_advantages_and_resampling_replaces_silent_groups() {
    for variant in Variant::ALL {
        let mut trainer =
            start(Settings { variant, resample: true, groups: 4, ..Settings::default() });
        while trainer.steps().last().is_none_or(|step| step.shown.is_silent()) {
            trainer.work();
        }
        let step = trainer.steps().last().unwrap();
        let (rewards, advantages): (Vec<f64>, Vec<f64>) =
            step.shown.rollouts.iter().map(|it| (it.reward, it.advantages[0])).unzip();
        assert_eq!(advantages, Group::new(rewards).unwrap().advantages(variant));
        assert!((5..=12).contains(&step.groups) && step.silent > 0.0);
    }
}

#[test]
fn the_lenient_grader_teaches_hedging() {
    let exam = last_exam(Settings { grader: Grader::Supersede, steps: 50, ..Settings::default() });
    assert!(exam.reward > 0.5 && exam.hedged > 0.5 && exam.accuracy < 0.1, "{exam:?}");
}

#[test]
fn the_turn_level_reward_teaches_the_update_gate() {
    let [mixed, plain] = [0.9, 1.0].map(|alpha| {
        last_exam(Settings { task: Task::Gates, alpha, steps: 40, ..Settings::default() })
    });
    assert!(
        mixed.gate_accuracy > 0.9 && mixed.gate_accuracy > plain.gate_accuracy,
        "{mixed:?} {plain:?}"
    );
    assert!(mixed.tokens_saved > 0.2);
}

#[test]
fn notes_stay_within_the_budget_in_both_languages() {
    for language in [Language::English, Language::Korean] {
        let trainer =
            Trainer::new(Settings { budget: 70, ..Settings::default() }, language).unwrap();
        let moves = Vec::from_iter(
            (0..5).flat_map(|episode| trainer.before_and_after(episode)[0].moves.clone()),
        );
        assert!(moves.iter().all(|it| it.notes.join("\n").chars().count() <= 70));
        assert!(
            [Act::Ignore, Act::Add, Act::Overwrite]
                .iter()
                .all(|act| moves.iter().any(|it| it.act == *act))
        );
    }
}

#[test]
fn the_presets_pass_their_check_and_bad_settings_are_named() {
    let check = |json| {
        serde_json::from_str::<Experiment>(json).unwrap().check().map_err(|error| error.to_string())
    };
    assert_eq!(Experiment::PRESETS.map(|(_, json)| check(json)), [Ok(()), Ok(()), Ok(())]);
    for (json, message) in [
        (r#"{"runs": [{"group_size": 1}]}"#, "group_size must be from 2 to 16"),
        (r#"{"runs": [{"harder": {"facts": 9}}]}"#, "in harder, facts must be from 1 to 7"),
        (r#"{"runs": [{}, {"task": "gates"}]}"#, "all of one task"),
        (r#"{"runs": []}"#, "from 1 to 6 runs"),
    ] {
        assert!(check(json).unwrap_err().contains(message), "{json}");
    }
    assert!(Settings { lambda: f64::NAN, ..Settings::default() }.check().is_err());
}
