use leptos::prelude::Owner;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::{Scene, presets};
use palimpsest_text::Language::{English, Korean};
use palimpsest_ui::{Current, Scenario, updated, write_scenario};

use super::StepperScenario;

const HALF_TYPED: &str = "r1[x] w2[";

fn read(json: &str) -> StepperScenario {
    StepperScenario::read(json.as_bytes(), English).unwrap()
}

fn saved(scenario: &StepperScenario) -> String {
    write_scenario(scenario, English)
}

#[test]
fn presets_reopen() {
    palimpsest_ui::assert_presets_reopen::<StepperScenario>();
}

#[test]
fn a_preset_is_saved_by_name_with_the_readers_place() {
    for json in [
        r#"{"preset":"p4","isolation":"snapshot","retry":true,"step":3,"order":[2,1,2,1,1]}"#,
        r#"{"preset":"n1","isolation":"serializable","step":4,"defended":true}"#,
        r#"{"preset":"a5b","isolation":"snapshot","compare":true,"survey":true,"step":0}"#,
        r#"{"preset":"own","isolation":"read-committed","edit":false,"step":0}"#,
        r#"{"preset":"p4","isolation":"none","predict":true,"step":4,"sound":false,"right":[1],"wrong":[3]}"#,
    ] {
        assert_eq!(saved(&read(json)), json);
    }
}

#[test]
fn an_unknown_preset_or_level_is_named() {
    let fault = |json: &str| StepperScenario::read(json.as_bytes(), English).err().unwrap();
    assert!(fault(r#"{"preset": "n9"}"#).starts_with("There is no preset “n9”."));
    let level = fault(r#"{"preset": "n1", "isolation": "strict"}"#);
    assert!(level.starts_with("There is no isolation “strict”."));
}

#[test]
fn a_scenario_that_asks_for_a_prediction_stays_at_the_start() {
    let scenario = read(r#"{"preset": "p4", "predict": true, "step": 99}"#);
    assert_eq!(Scene::new(scenario.playback, English).position(), 0);
}

#[test]
fn an_edit_that_does_not_parse_is_saved_beside_the_last_that_did() {
    for json in [r#"{"preset": "n3"}"#, r#"{"title": "Mine", "script": ["r1[y] c1"]}"#] {
        let mut scenario = read(json);
        assert!(!scenario.is_private() && scenario.work_title(English).is_none());
        scenario.playback.type_over("r2[z] c2".into(), English);
        scenario.playback.type_over(HALF_TYPED.into(), English);
        let reopened = read(&saved(&scenario));
        assert_eq!(reopened.playback.text(Korean), HALF_TYPED);
        assert_eq!(reopened.playback.script(Korean).to_string().trim_end(), "r2[z] c2");
        assert!(reopened.is_private() && reopened.work_title(English).is_some());
        assert_eq!(saved(&reopened), saved(&scenario));
    }
}

#[test]
fn a_script_of_the_readers_own_stays_private_when_reopened() {
    let mut scenario = read("r1[y] c1");
    scenario.playback.type_over("r1[salary] c1".into(), English);
    assert!(read(&saved(&scenario)).is_private());
}

#[test]
fn an_edit_outlives_another_preset_and_a_restore() {
    let mut scenario = read(r#"{"preset": "n3"}"#);
    scenario.playback.type_over(HALF_TYPED.into(), English);
    scenario.choose(presets::position("n1"));
    assert!(scenario.playback.text(English).contains("crash"));
    scenario.choose(presets::position("n3"));
    assert_eq!(scenario.playback.text(Korean), HALF_TYPED);
    scenario.replace_draft(None);
    assert!(scenario.playback.text(Korean).contains("페니실린"));
    scenario.replace_draft(scenario.shelved.clone());
    assert_eq!(scenario.playback.text(Korean), HALF_TYPED);
    assert!(scenario.shelved.is_none());
}

#[test]
fn an_edit_outlives_undoing_something_else_and_a_change_of_language() {
    Owner::new().with(|| {
        let current = Current::new(read(r#"{"preset": "p4"}"#), English);
        current.edit_as("script", |it| it.playback.type_over(HALF_TYPED.into(), English));
        current.edit(|it| it.playback.rerun(|it| it.isolation = Isolation::Snapshot));
        current.translate(Korean);
        current.undo();
        let playback = &current.read_untracked().playback;
        assert_eq!(playback.isolation, Isolation::ReadCommitted);
        assert_eq!(playback.text(Korean), HALF_TYPED);
    });
}

#[test]
fn each_draft_keeps_its_own_place_in_the_saved_work() {
    let mut scenario = StepperScenario::preset(0, English).unwrap();
    let mut slot_after_typing = |at, text: &str| {
        scenario.choose(at);
        scenario.playback.type_over(text.into(), English);
        scenario.work_slot().unwrap()
    };
    let (first, second) = (slot_after_typing(0, "r1[x]"), slot_after_typing(1, "r2[x]"));
    assert_ne!(first, second);
    assert_eq!(
        [slot_after_typing(0, "r1[x] c1"), slot_after_typing(1, "r2[x] c2")],
        [first, second]
    );
}

#[test]
fn a_small_edit_is_saved_with_its_names_and_its_defence() {
    let n3 = presets::PRESETS[presets::position("n3")].1;
    for json in [r#"{"preset": "n3"}"#, n3] {
        let mut scenario = read(json);
        scenario.playback.defend(true, English);
        let text = scenario.playback.text(English).replace("amoxicillin", "aspirin");
        scenario.playback.type_over(text.clone(), English);
        let reopened = read(&saved(&scenario)).playback;
        assert_eq!((reopened.text(English), reopened.is_defended()), (text, true));
        assert_eq!(reopened.framing().agents.get(English), &["Clinic agent", "Doctor"]);
    }
}

#[test]
fn every_field_updates_every_preset_and_an_authors_schedule() {
    let own = presets::PRESETS[presets::position("n1")].1;
    let starts =
        (0..presets::PRESETS.len()).map(|at| StepperScenario::preset(at, English).unwrap());
    for start in starts.chain([read(own)]) {
        for field in [
            r#""title":"Mine""#,
            r#""story":"Once.""#,
            r#""agents":["Ann","Bo"]"#,
            r#""anomaly":"P1""#,
            r#""harm":"Ouch.""#,
            r#""cure":"Fine.""#,
            r#""isolation":"snapshot""#,
            r#""retry":true"#,
            r#""predict":true"#,
            r#""edit":true"#,
            r#""compare":true"#,
            r#""survey":true"#,
            r#""step":1"#,
            r#""finding":3"#,
            r#""draft":"r1[""#,
        ] {
            let next = updated(&start, &format!("{{{field}}}"), English).unwrap();
            assert!(saved(&next).contains(field), "{field}: {}", saved(&next));
            assert!(
                next.playback.script(English).turns() == start.playback.script(English).turns()
            );
        }
        let moved = updated(&start, r#"{"order": [2, 2], "step": 99}"#, English).unwrap();
        let next = updated(&moved, r#"{"script": ["r1[x] w2[x] c1 c2"]}"#, English).unwrap();
        assert_eq!(next.playback.text(English), "r1[x] w2[x] c1 c2");
    }
}

#[test]
fn own_words_keep_the_rest_of_a_preset() {
    let n3 = read(r#"{"preset": "n3", "step": 99, "defended": true}"#);
    let next = updated(&n3, r#"{"defence": {"effect": "Kept."}}"#, English).unwrap();
    assert!(next.preset.is_none() && next.playback.text(Korean) == n3.playback.text(Korean));
    assert_eq!(Scene::new(next.playback, English).ending().0, "Kept.");
    let fields = r#"{"script": ["r1[x] w2[x] c2 w1[x] c1"], "isolation": "read-committed", "harm": "Lost."}"#;
    let next = updated(&n3, fields, English).unwrap();
    assert_eq!(Scene::new(next.playback, English).ending().0, "Lost.");
}

#[test]
fn an_update_turns_on_the_defence_of_an_edited_preset() {
    let mut scenario = read(r#"{"preset": "n3"}"#);
    let text = scenario.playback.text(English).replace("amoxicillin", "aspirin");
    scenario.playback.type_over(text, English);
    let text = updated(&scenario, r#"{"defended": true}"#, English).unwrap().playback.text(English);
    assert!(text.contains("aspirin") && text.contains("set audit = on"));
}
