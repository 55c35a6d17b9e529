use palimpsest_agent::stories;
use palimpsest_text::Language::{self, English, Korean};
use palimpsest_ui::{Scenario, write_scenario};

use crate::scenario::{NotepadScenario, turning_point};
use crate::sentence;

fn read(json: &str, lang: Language) -> Result<NotepadScenario, String> {
    NotepadScenario::read(json.as_bytes(), lang)
}

fn played(json: &str, pads: &[&str], answers: &[&str], lang: Language) -> NotepadScenario {
    let mut scenario = read(json, lang).unwrap();
    for pad in pads {
        scenario.pad = pad.to_string();
        scenario.turn_page();
    }
    scenario.answers = answers.iter().map(|answer| answer.to_string()).collect();
    scenario.hand_in();
    scenario
}

#[test]
fn the_presets_are_the_library_and_reopen() {
    palimpsest_ui::assert_presets_reopen::<NotepadScenario>();
    let names = NotepadScenario::PRESETS.iter().map(|(name, _)| *name);
    assert!(names.eq(stories(English).into_iter().map(|(name, _)| name)));
}

#[test]
fn the_replay_names_the_moment_of_each_fact() {
    let pads = [
        "boathouse 18 lemon",
        "boathouse 18 lemon",
        "libr 18 lemon",
        "libr 18",
        "libr 18",
        "libr 18",
    ];
    let answers = ["At the library", "eighteen", "", "chocolate"];
    let game = played(r#"{"preset": "party"}"#, &pads, &answers, English).game;
    let score = "You got 1 of 4. Your pad ended with 1 current, 1 stale and 2 missing.";
    assert_eq!(sentence::headline(&game, English).0, score);
    let fates = [
        "had it at the end",
        "went stale in conversation 4",
        "came up in conversation 5, and never reached",
        "dropped it in conversation 4",
    ];
    for (review, fate) in game.review().iter().zip(fates) {
        assert!(sentence::fact(review, English).contains(fate), "{fate}");
    }
    assert_eq!(turning_point(&game.review()), (1, 3));
}

#[test]
fn a_slip_is_forgiven_and_a_mark_overruled() {
    let answers = ["the libary", "23 or 18", "her cousin", "lemon"];
    let mut scenario = played(r#"{"preset": "party"}"#, &[""; 6], &answers, English);
    let told = |it: &NotepadScenario, at: usize| sentence::fact(&it.game.review()[at], English);
    let score = |it: &NotepadScenario| sentence::headline(&it.game, English).0;
    assert!(told(&scenario, 0).contains("one letter from “library”, which is forgiven"));
    assert!(told(&scenario, 1).contains("more than one answer"));
    assert!(score(&scenario).starts_with("You got 2 of 4."));

    let unmarked = write_scenario(&scenario, English);
    scenario.overrule(2);
    assert!(score(&scenario).starts_with("You got 3 of 4, with 1 mark of your own."));
    assert!(told(&scenario, 2).contains("The grader’s mark was “wrong”"));
    scenario.overrule(3);
    let saved = write_scenario(&scenario, English);
    assert!(saved.contains(r#""marks":[null,null,true,false]"#));
    assert!(score(&read(&saved, English).unwrap()).starts_with("You got 2 of 4, with 2 marks"));
    [2, 3].into_iter().for_each(|question| scenario.overrule(question));
    assert_eq!(write_scenario(&scenario, English), unmarked);
}

#[test]
fn a_whole_game_in_korean() {
    let answers = ["전주요", "420,000원", "금요일 말고 월요일", "다은이"];
    let game = played(r#"{"preset": "moving"}"#, &["전주 42만 월 다은"; 6], &answers, Korean).game;
    assert!(sentence::headline(&game, Korean).0.starts_with("4문제 중 4개를 맞혔습니다"));
}

#[test]
fn a_generated_story_played_with_no_notes_scores_nothing() {
    let game = played(r#"{"seed": 7}"#, &[""; 7], &[""; 4], English).game;
    assert!(sentence::headline(&game, English).0.starts_with("You got 0 of 4"));
}

#[test]
fn every_stage_saves_what_is_typed() {
    let six = r#""pads":["a","a","a","a","a","a"]"#;
    for rest in [
        r#""pads":["a"],"pad":"""#.to_owned(),
        format!(r#"{six},"typed":["x","","",""]"#),
        format!(r#"{six},"answers":["x","","",""],"moment":[1,2]"#),
    ] {
        let json = format!(r#"{{"preset":"party","lang":"en",{rest}}}"#);
        assert_eq!(write_scenario(&read(&json, Korean).unwrap(), Korean), json);
    }
}

#[test]
fn only_a_game_that_has_not_begun_changes_language() {
    let title = |scenario: &NotepadScenario| scenario.game.story().title.clone();
    let mut scenario = NotepadScenario::preset(0, English).unwrap();
    scenario.translate(English, Korean);
    assert_eq!(title(&scenario), stories(Korean)[0].1.title);
    scenario.pad = "메모".into();
    scenario.translate(Korean, English);
    assert_eq!(title(&scenario), stories(Korean)[0].1.title);
}

#[test]
fn a_faulty_scenario_names_its_field() {
    let long = format!(r#"{{"seed": 1, "pads": ["{}"]}}"#, "x".repeat(71));
    for (json, message) in [
        (long.as_str(), "pads[0]: That is 1 over the 70 characters that fit."),
        (
            r#"{"seed": 1, "marks": [true]}"#,
            "marks[0]: give marks only for questions that have been answered.",
        ),
        (r#"{"seed": 1, "preset": "party"}"#, "Give one of preset, story and seed."),
        (
            r#"{"seed": 1, "answers": ["a"]}"#,
            "answers: give one pad for each conversation, and then one answer for each question.",
        ),
    ] {
        assert_eq!(read(json, English).err().unwrap(), message);
    }
}
