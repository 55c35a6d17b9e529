use palimpsest_mvcc::Isolation;
use palimpsest_schedule::Session;
use palimpsest_text::Language::English;

use crate::{Playback, Scene, Story, presets};

const LOST: &str = "r1[x] w2[x] c2 w1[x] c1";

fn at(step: usize) -> Playback {
    let mut playback = Playback::new(Story::read(LOST.as_bytes(), English).unwrap().into());
    playback.isolation = Isolation::ReadCommitted;
    playback.go_to(step, English);
    playback
}

fn scene(playback: &Playback) -> Scene {
    Scene::new(playback.clone(), English)
}

#[test]
fn a_moved_step_takes_the_cursor_along() {
    let mut playback = at(4);
    playback.move_step(scene(&playback).neighbour(true).unwrap(), true, English);
    assert_eq!(playback.text(English), "r1[x] w2[x] w1[x] c2 c1");
    assert_eq!(scene(&playback).position(), 3);
}

#[test]
fn a_branch_keeps_what_has_happened() {
    let mut playback = at(2);
    assert_eq!(scene(&playback).branch(Session(2)), None);
    playback.branch(scene(&playback).branch(Session(1)).unwrap(), English);
    assert_eq!(playback.text(English), "r1[x] w2[x] w1[x] c2 c1");
    assert_eq!(scene(&playback).position(), 3);
}

#[test]
fn the_last_five_orders_are_kept_until_the_script_changes() {
    let mut playback = at(0);
    let orders = ["22111", "21211", "21121", "21112", "12121", "12112", "12112", "12211"];
    for order in orders {
        playback.reorder(order.bytes().map(|digit| Session(digit - b'0')).collect(), English);
    }
    assert_eq!(Vec::from_iter(playback.orders.iter().map(|it| it.number)), [3, 4, 5, 6, 7]);
    assert_eq!(playback.turns, None);
    playback.type_over("r1[y] c1".into(), English);
    assert!(playback.orders.is_empty());
}

#[test]
fn a_reader_at_the_end_stays_there_when_the_run_grows() {
    let mut playback = at(5);
    playback.rerun(|it| (it.isolation, it.retries) = (Isolation::Snapshot, true));
    assert!(scene(&playback).position() > 5);
    assert!(scene(&playback).is_at_end());
}

#[test]
fn nothing_is_played_before_the_prediction_and_a_change_asks_again() {
    let mut playback = at(3);
    playback.rerun(|it| it.predicts = true);
    playback.go_to(2, English);
    assert_eq!(scene(&playback).position(), 0);
    playback.guesses.is_sound = Some(false);
    playback.go_to(2, English);
    assert_eq!(scene(&playback).position(), 2);
    playback.rerun(|it| it.isolation = Isolation::Snapshot);
    assert!(playback.is_sealed());
    assert_eq!(scene(&playback).position(), 0);
}

#[test]
fn a_draft_that_cannot_run_keeps_the_last_script() {
    let mut playback = Playback::new(presets::named("p4"));
    playback.type_over("r1[x] w2[".into(), English);
    assert_eq!(playback.text(English), "r1[x] w2[");
    assert_eq!(playback.script(English).to_string().trim_end(), LOST);
    assert!(playback.story().is_none());
}

#[test]
fn the_defence_of_an_edited_example_still_switches() {
    let mut playback = Playback::new(presets::named("n3"));
    playback.type_over(playback.text(English).replace("amoxicillin", "aspirin"), English);
    for is_on in [true, false] {
        playback.defend(is_on, English);
        assert_eq!(playback.is_defended(), is_on);
        assert_eq!(playback.whole_run(English).verdict().anomalies.is_empty(), is_on);
        assert!(playback.text(English).contains("aspirin"));
    }
}

#[test]
fn an_exams_schedule_is_judged_as_written_unless_a_level_was_chosen() {
    for preset in ["own", "p4", "n3"] {
        let mut playback = Playback::new(presets::named(preset));
        playback.type_over("R1(P), R2(P), W1(P), W2(P)".into(), English);
        assert_eq!(playback.isolation, Isolation::None);
        playback.isolation = Isolation::Snapshot;
        playback.type_over("R1(P), R2(P), W1(P)".into(), English);
        assert_eq!(playback.isolation, Isolation::Snapshot);
    }
}
