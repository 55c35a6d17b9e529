use palimpsest_agent::{Difficulty, Episode, generate_episode, stories};
use palimpsest_chats::{Contents, read};
use palimpsest_formats::UnicodeTables;
use palimpsest_text::Language;
use serde_json::json;

use crate::support::{run, run_json};

fn written(args: &str) -> Vec<Episode> {
    let printed = run(&format!("episodes {args}"), &[]).unwrap();
    match read(printed.as_bytes(), &UnicodeTables).unwrap() {
        Contents::Episodes(episodes) => episodes,
        other => panic!("{other:?}"),
    }
}

#[test]
fn prints_longmemevals_fields_and_the_stale_values() {
    let items = run_json("episodes --count 3 --seed 5 --conversations 9 --values 3", &[]);
    assert_eq!(items.as_array().unwrap().len(), 3);
    let item = &items[2];
    assert_eq!(item["question_id"], "en-7");
    assert_eq!(item["question_type"], "knowledge-update");
    assert_eq!(item["haystack_sessions"][0][1]["role"], "assistant");
    assert_eq!(item["stale"].as_array().unwrap().len(), 2);
    for field in ["haystack_sessions", "haystack_dates", "haystack_session_ids"] {
        assert_eq!(item[field].as_array().unwrap().len(), 9);
    }
}

#[test]
fn every_setting_has_a_flag() {
    let defaults = serde_json::to_value(Difficulty::default()).unwrap();
    for (setting, default) in defaults.as_object().unwrap() {
        let (value, word) = if default.is_boolean() { (json!(true), "") } else { (json!(4), " 4") };
        let difficulty = serde_json::from_value(json!({ setting: value })).unwrap();
        assert_eq!(
            written(&format!("--count 1 --seed 9 --lang ko --{}{word}", setting.replace('_', "-"))),
            [generate_episode(9, Language::Korean, &difficulty).unwrap()],
            "{setting}"
        );
    }
}

#[test]
fn stories_give_an_episode_for_each_question() {
    let stories = stories(Language::Korean);
    let expected: Vec<_> = stories.iter().flat_map(|(name, story)| story.episodes(name)).collect();
    assert_eq!(written("--stories --lang ko"), expected);
}

#[test]
fn bad_settings_are_refused_by_name() {
    for (args, message) in [
        ("--conversations 49", "--conversations must be from 3 to 48, not 49"),
        ("--conversations 4 --returns --plans", "--conversations must be at least 5"),
        ("--facts 0", "--facts must be from 1 to 7, not 0"),
        ("--count 0", "--count"),
        ("--lang fr", "expected en or ko"),
        ("--stories --plans", "cannot be used with"),
    ] {
        let refusal = run(&format!("episodes {args}"), &[]).unwrap_err();
        assert!(refusal.contains(message), "{refusal}");
    }
}
