//! The ways in which erased text could survive.

use palimpsest_memory::{Claim, Erasing, Memory};

use crate::support::*;

fn traces<'a>(memory: &Memory, texts: &[&'a str]) -> Vec<&'a str> {
    let export = memory.export().unwrap().to_json().to_lowercase();
    texts.iter().copied().filter(|text| export.contains(text)).collect()
}

fn about_jun(object: &str) -> Claim {
    Claim::new("jun", "drink", object, day(1))
}

/// Two writes about somebody else, and an appeal between them with this reason.
fn with_reason(reason: &str, claims: &[Claim]) -> Memory {
    let mut memory = memory_of(&[&[about_jun("soda"), about_jun("cola")], claims].concat());
    memory.rejudge(0, 1, reason, day(150)).unwrap();
    memory
}

#[test]
fn erasing_a_source_takes_its_value_out_of_the_past_too() {
    let mut memory = memory_of(&[claim("tea", 1), from_source(claim("locker 4417", 5), "note")]);
    assert_eq!(memory.erase(Erasing::Source("note"), day(200)), Ok(1));
    assert_eq!(timeline(&memory), "tea 1-");
    assert_eq!(memory.read("mina", "drink", day(6), day(150)).object(), None);
    assert_eq!(traces(&memory, &["4417", "note", "erased"]), ["erased"]);
}

#[test]
fn a_name_is_erased_in_every_spelling() {
    let spelt = ["Ann O'Neil", "Ann\u{a0}O’Neil"];
    for target in [Erasing::Subject("Ann  O'Neil"), Erasing::Source("Ann  O'Neil")] {
        let claims = spelt.map(|name| from_source(Claim::new(name, "pet", "Bori", day(1)), name));
        let mut memory = memory_of(&claims);
        assert_eq!(memory.erase(target, day(200)), Ok(2));
        assert_eq!(traces(&memory, &["neil", "bori"]), [""; 0]);
    }
}

#[test]
fn a_reason_goes_if_it_quotes_anything_erased_in_any_case() {
    for reason in ["MINA said so", "see LOCKER\u{a0}4417", "the Diary has it", "as with Oolong"] {
        let mut memory = with_reason(reason, &[from_source(claim("locker 4417", 1), "diary")]);
        memory.hold(&claim("oolong", 2), day(160)).unwrap();
        memory.erase(Erasing::Subject("mina"), day(200)).unwrap();
        assert_eq!(traces(&memory, &["mina", "4417", "diary", "oolong"]), [""; 0], "{reason}");
    }
    let mut memory = with_reason("he told us", &[claim("tea", 1)]);
    memory.erase(Erasing::Subject("mina"), day(200)).unwrap();
    assert_eq!(traces(&memory, &["he told us"]).len(), 1);
}

#[test]
fn a_retracted_source_is_forgotten_once_nothing_cites_it() {
    let mut memory = memory_of(&[
        from_source(claim("tea", 1), "her diary"),
        from_source(claim("tea", 2), "gossip"),
        from_source(about_jun("soda"), "gossip"),
    ]);
    for source in ["her diary", "gossip"] {
        memory.retract_source(source, day(150)).unwrap();
    }
    memory.erase(Erasing::Subject("mina"), day(200)).unwrap();
    assert_eq!(traces(&memory, &["diary", "gossip"]), ["gossip"]);
    assert_eq!(timeline(&memory), "");
}

#[test]
fn a_write_goes_with_the_last_source_that_it_rested_on() {
    let mut memory = memory_of(&[claim("tea", 1)]);
    judged(
        &mut memory,
        Claim { provenance: "app + note".parse().ok(), ..claim("4417", 2) },
        &["4417"],
    );
    memory.retract_source("app", day(300)).unwrap();
    assert_eq!(memory.erase(Erasing::Source("note"), day(301)), Ok(1));
    assert_eq!(traces(&memory, &["4417", "note", "\"app"]), [""; 0]);
}
