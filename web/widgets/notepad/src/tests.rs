use palimpsest_agent::{Holding, Stage, stories};
use palimpsest_text::Language::{self, English, Korean};
use palimpsest_ui::{Scenario, updated, write_scenario};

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
    let score = "You got 1 of 4. Your pad ended with 1 up to date, 1 stale and 2 not noted.";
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

const BREAKFAST: &str = r#"{"title":"Breakfast","conversations":[{"when":"","turns":[{"user":"I like tea"}]}],"questions":[{"question":"Drink?","history":[{"value":"tea","also":[],"quote":"tea"}]}]}"#;

#[test]
fn an_update_changes_any_field_and_keeps_the_rest() {
    let starts = NotepadScenario::PRESETS.iter().map(|(_, json)| json.to_string());
    for json in starts.chain([format!(r#"{{"story":{BREAKFAST}}}"#), r#"{"seed":3}"#.into()]) {
        let fresh = read(&json, English).unwrap();
        let story = fresh.game.story();
        let answers = format!("{:?}", vec!["tea"; story.questions.len()]);
        let finished = updated(&fresh, &format!(r#"{{"answers":{answers}}}"#), English).unwrap();
        assert_eq!(finished.game.stage(), Stage::Reviewing);
        for before in [&fresh, &finished] {
            let after = |fields: &str| updated(before, fields, English).unwrap();
            assert_eq!(after(r#"{"seed":9}"#).game, read(r#"{"seed":9}"#, English).unwrap().game);
            assert_eq!(after(r#"{"preset":"pet","pad":"Rex"}"#).pad, "Rex");
            assert_eq!(
                after(&format!(r#"{{"story":{BREAKFAST}}}"#)).game.story().title,
                "Breakfast"
            );
            let renamed = after(r#"{"story":{"title":"Mine"}}"#).game.story().clone();
            assert_eq!((&*renamed.title, &renamed.questions), ("Mine", &story.questions));
            assert_eq!(after(r#"{"lang":"ko"}"#).game.stage(), before.game.stage());
            let rewound = after(r#"{"pads":["a"]}"#);
            assert_eq!(
                (rewound.game.story(), rewound.game.pads().len(), &*rewound.pad),
                (story, 1, "a")
            );
            let typing = after(r#"{"typed":["x"]}"#);
            assert_eq!((typing.game.stage(), &*typing.answers[0]), (Stage::Answering, "x"));
            assert_eq!(after(r#"{"moment":[99,99]}"#).game, before.game);
            let editing = after(r#"{"edit":true,"draft":{"title":"Mine"}}"#);
            assert!(editing.is_editing && editing.game == before.game);
            assert_eq!(editing.draft.unwrap().conversations, story.conversations);
        }
        assert_eq!(
            updated(&finished, r#"{"marks":[true]}"#, English).unwrap().game.marks()[0],
            Some(true)
        );
    }
}

#[test]
fn an_unfinished_story_is_private_and_outlives_a_link_a_restart_and_a_change_of_language() {
    let mut scenario = NotepadScenario::preset(0, English).unwrap();
    scenario.open_editor(None);
    assert!(!scenario.is_private() && scenario.work_title(English).is_none());
    scenario.draft.as_mut().unwrap().conversations.clear();
    let draft = scenario.draft.clone();
    assert!(scenario.is_private() && scenario.work_title(English).is_some());
    assert!(read(&write_scenario(&scenario, English), English) == Ok(scenario.clone()));
    scenario.translate(English, Korean);
    assert!(scenario.is_editing && scenario.draft == draft);
    scenario.close_editor();
    assert_eq!(scenario.started(scenario.choice, Korean).draft, draft);
}

#[test]
fn a_story_is_the_readers_own_only_if_they_changed_it() {
    let scenario = NotepadScenario::preset(0, English).unwrap();
    let mut story = scenario.game.story().clone();
    assert!(scenario.with_story(story.clone()) == scenario);
    story.title = "Mine".into();
    let saved = write_scenario(&scenario.with_story(story), English);
    assert!(read(&saved, English).unwrap().is_private());
}

#[test]
fn a_pad_is_said_to_go_stale_where_its_last_run_of_old_values_begins() {
    let mut told = 0;
    for seed in 0..40_usize {
        let json = format!(r#"{{"seed":{seed}}}"#);
        let story = read(&json, English).unwrap().game.story().clone();
        let history = &story.questions[0].history;
        let notes = [&*history[0].value, &history[history.len() - 1].value, ""];
        let pads = Vec::from_iter((0..7).map(|at| notes[seed * 7919 / 3_usize.pow(at) % 3]));
        let review = &played(&json, &pads, &[""; 4], English).game.review()[0];
        let text = sentence::fact(review, English);
        let Some((_, number)) = text.split_once("went stale in conversation ") else { continue };
        let at = number.trim_end_matches('.').parse::<usize>().unwrap() - 1;
        assert!(review.holdings[at..].iter().all(|&held| held == Holding::Stale), "{seed}: {text}");
        assert_ne!(review.holdings[at - 1], Holding::Stale);
        told += 1;
    }
    assert!(told > 5);
}
