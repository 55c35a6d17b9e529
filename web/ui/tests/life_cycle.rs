use std::sync::Arc;

use leptos::prelude::Owner;
use palimpsest_text::Language::{self, English, Korean};
use palimpsest_ui::{
    Current, Example, Localized, Rows, Scenario, merge_fields, read_given, updated, write_scenario,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct List {
    title: Localized,
    rows: Rows<u32>,
    cursor: u32,
}

impl Scenario for List {
    type Saved = Self;

    const PRESETS: &[(&str, &str)] =
        &[("pair", r#"{"title": {"en": "Pair", "ko": "둘"}, "rows": [1, 2]}"#)];

    fn from_saved(saved: Self, lang: Language) -> Result<Self, String> {
        Ok(Self { title: Localized::Both(saved.title.get(lang).clone()), ..saved })
    }

    fn to_saved(&self, _: Language) -> Self {
        self.clone()
    }

    fn texts(&self) -> Vec<&str> {
        vec![self.title.get(English)]
    }
}

fn open<S: Scenario>(scenario: S) -> (Owner, Current<S>) {
    let owner = Owner::new();
    owner.set();
    (owner, Current::new(scenario, English))
}

fn cursors_undone(current: Current<List>) -> Vec<u32> {
    let undo = || current.can_undo().then(|| current.undo());
    std::iter::from_fn(undo).map(|()| current.read().cursor).collect()
}

#[test]
fn edits_loads_and_resets_are_undone_and_redone() {
    let (_owner, current) = open(List::default());
    current.edit(|list| list.cursor = 1);
    current.edit(|list| list.cursor = 1);
    current.load_bytes(br#"{"cursor": 2}"#).unwrap();
    current.reset();
    assert_eq!(cursors_undone(current), [2, 1, 0]);
    current.redo();
    assert_eq!(current.read().cursor, 1);
    current.edit(|list| list.cursor = 9);
    assert!(!current.can_redo());
}

#[test]
fn a_gesture_is_one_step_and_a_cursor_is_none() {
    let (_owner, current) = open(List::default());
    (1..=3).for_each(|to| current.edit_as("drag", |list| list.cursor = to));
    current.adjust(|list| list.cursor = 4);
    (5..=6).for_each(|to| current.edit_as("typing", |list| list.cursor = to));
    assert_eq!(cursors_undone(current), [4, 0]);
}

#[test]
fn a_file_that_cannot_be_read_changes_nothing() {
    let (_owner, current) = open(List { cursor: 7, ..List::default() });
    let message = current.load_bytes(b"{\n\"cursro\": 1}").unwrap_err();
    assert!(message.contains("cursro") && message.contains("line 2"), "{message}");
    assert!(current.read().cursor == 7 && !current.can_undo());
}

#[test]
fn a_step_of_undo_shares_the_rows_that_it_left_alone() {
    let (_owner, current) = open(List { rows: (0..100_000).collect(), ..List::default() });
    let before = current.read().rows.clone();
    current.adjust(|list| list.cursor = 1);
    assert!(std::ptr::eq(&*before, &*current.read().rows));
    current.edit(|list| list.rows.to_mut()[5] = Arc::new(0));
    let after = current.read().rows.clone();
    assert_eq!(before.iter().zip(after.iter()).filter(|(a, b)| !Arc::ptr_eq(a, b)).count(), 1);
    current.undo();
    assert!(std::ptr::eq(&*before, &*current.read().rows));
}

#[test]
fn an_example_is_saved_as_its_preset_and_what_differs() {
    let json = r#"{"preset":"pair","rows":[]}"#;
    let mut example = Example::<List>::read(json.as_bytes(), Korean).unwrap();
    assert_eq!(write_scenario(&example, Korean), json);
    assert!(!example.is_private());
    example.title = Localized::Both("Mine".into());
    assert_eq!(write_scenario(&example, Korean), r#"{"preset":"pair","title":"Mine","rows":[]}"#);
    assert!(example.is_private());
}

#[test]
fn only_untouched_examples_change_language() {
    let (_owner, current) = open(Example::<List>::preset(0, English).unwrap());
    let title = || current.read().title.get(English).clone();
    current.edit(|list| list.cursor = 1);
    current.translate(Korean);
    assert_eq!(title(), "Pair");
    current.undo();
    assert_eq!(title(), "둘");
}

#[test]
fn resumed_work_stays_private_and_can_be_reset() {
    let (_owner, current) = open(List::default());
    current.resume(br#"{"cursor": 2}"#, true).unwrap();
    current.edit(|list| list.cursor = 3);
    assert!(current.is_private());
    current.reset();
    assert!(current.read().cursor == 0 && !current.is_private());
    current.undo();
    assert!(current.is_private());
}

#[test]
fn an_update_merges_objects_replaces_lists_and_removes_what_is_null() {
    let title = Localized::Each { en: "Pair".into(), ko: "둘".into() };
    let list = List { title, rows: Rows::from_iter([1, 2]), cursor: 1 };
    let merged = |fields: &str| merge_fields(&list, fields.as_bytes(), English).unwrap();
    assert_eq!(
        merged(r#"{"title": {"ko": "짝"}, "rows": [3]}"#),
        r#"{"title":{"en":"Pair","ko":"짝"},"rows":[3],"cursor":1}"#
    );
    assert_eq!(merged(r#"{"title": null}"#), r#"{"rows":[1,2],"cursor":1}"#);
}

#[test]
fn an_update_that_names_a_preset_starts_from_it() {
    let list = List { cursor: 7, ..List::default() };
    let saved = |fields| updated(&list, fields, Korean).map(|it| write_scenario(&it, Korean));
    assert_eq!(
        saved(r#"{"preset": "pair", "rows": []}"#).unwrap(),
        r#"{"title":"둘","rows":[],"cursor":0}"#
    );
    assert!(saved(r#"{"preset": "trio"}"#).unwrap_err().contains("trio"));
    assert!(saved("[1]").is_err());
}

#[test]
fn reset_returns_to_the_case_that_was_last_started_from() {
    let (_owner, current) = open(List::default());
    current.start_from(br#"{"cursor": 1}"#, true).unwrap();
    current.start_from(br#"{"cursor": 2}"#, false).unwrap();
    current.edit(|list| list.cursor = 3);
    current.reset();
    assert_eq!(current.read().cursor, 2);
    assert_eq!(cursors_undone(current), [3, 2, 1]);
}

#[test]
fn any_scenario_may_name_a_preset() {
    let list: List = read_given(br#"{"preset": "pair", "cursor": 1}"#, English).unwrap();
    assert_eq!((list.rows.len(), list.cursor), (2, 1));
    let fault = |json: &str| read_given::<List>(json.as_bytes(), English).err().unwrap();
    assert!(fault(r#"{"preset": "pair", "cusror": 1}"#).contains("cusror"));
    assert!(fault("{\n\"cusror\": 1}").contains("line 2"));
}
