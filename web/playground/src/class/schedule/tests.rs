use palimpsest_text::Language::{English, Korean};

use super::*;
use crate::class::{Class, import};

/// As a student gets it.
fn linked(schedule: &Schedule) -> Schedule {
    let json = Class::of(vec![schedule.clone()]).to_json();
    Class::from_json(json.as_bytes()).unwrap().schedules.remove(0)
}

/// By name, and in full as a file gives it.
fn both_forms(name: &str) -> [Schedule; 2] {
    let (_, json) = PRESETS.iter().find(|(known, _)| *known == name).unwrap();
    [Schedule::preset(name), import(json.as_bytes(), English).unwrap()]
}

#[test]
fn a_small_edit_keeps_the_words_and_a_defence_that_works_in_both_languages() {
    for mut schedule in both_forms("n2") {
        let (story, text) = (schedule.question_story(Korean), schedule.script(English));
        schedule.set_script("half a li", English);
        schedule.set_script(&text.replace("0.9", "0.95"), English);
        schedule.set_defended(true, English);
        let schedule = linked(&schedule);
        let played = schedule.play(Korean).unwrap();
        assert_eq!((schedule.name(English).as_str(), &played.story), ("N2 belief drift", &story));
        assert!(played.script.to_string().contains("0.95") && played.anomalies.is_empty());
        assert_eq!(played.conditions(), "직렬화 · 방어책: 직렬화 키");
        assert!(played.agent(played.script.sessions()[0]).is_some());
        assert!(Flag::Retry.is_on(&schedule.resolve(Korean).unwrap()));
    }
}

#[test]
fn typing_taken_back_leaves_no_edit() {
    for original in both_forms("n1") {
        let mut schedule = original.clone();
        schedule.set_script("r1[x]", Korean);
        schedule.set_script(&original.script(Korean), Korean);
        assert!(schedule == original);
    }
}

#[test]
fn another_script_has_no_story_and_its_link_no_trace_of_the_old_one() {
    for mut schedule in both_forms("n3") {
        schedule.set_script("r1[x] c1", English);
        assert_eq!(linked(&schedule).play(English).unwrap().story, "");
        assert!(!Class::of(vec![schedule]).to_json().contains("penicillin"));
    }
}

#[test]
fn the_story_follows_the_defence_even_once_the_teacher_has_rewritten_it() {
    let mut schedule = Schedule::preset("n1-race");
    schedule.set_story("Mine, with no key.".into(), English);
    let keyed = schedule.script(English).replace("unkeyed", "keyed");
    schedule.set_script(&keyed, English);
    assert!(linked(&schedule).question_story(English).contains("with a unique key"));
    schedule.set_story("Mine, keyed.".into(), English);
    for (is_on, story) in [(false, "Mine, with no key."), (true, "Mine, keyed.")] {
        schedule.set_defended(is_on, English);
        assert_eq!(linked(&schedule).question_story(English), story);
        assert_eq!(linked(&schedule).resolve(English).unwrap().story(is_on, English), story);
    }
}

#[test]
fn a_stepper_s_order_folds_and_half_typed_text_are_kept() {
    let shared = br#"{"preset": "p4", "order": [2, 2, 1], "compare": true, "step": 3}"#;
    let schedule = linked(&import(shared, English).unwrap());
    assert_eq!(schedule.script(English), "w2[x] c2 r1[x] w1[x] c1");
    let opened = SavedSchedule::read(schedule.to_scenario(0).unwrap().as_bytes(), English).unwrap();
    assert_eq!((opened.compare, opened.survey, opened.step), (true, false, Some(0)));
    let unfinished = import(br#"{"script": ["r1[x]"], "draft": "r1[x] w2["}"#, English).unwrap();
    assert_eq!(linked(&unfinished).script(English), "r1[x] w2[");
}

#[test]
fn an_example_s_ending_is_told_only_at_a_level_where_it_holds() {
    let told = |name, level| {
        let mut schedule = Schedule::preset(name);
        schedule.set_isolation(level);
        let opened = SavedSchedule::read(schedule.to_scenario(0).unwrap().as_bytes(), English);
        opened.map(|it| !is_default(&it.cure) || !is_default(&it.harm)).unwrap()
    };
    assert!(told("relative-update", Isolation::ReadCommitted) && told("n3", Isolation::Snapshot));
    assert!(!told("relative-update", Isolation::Snapshot));
}
