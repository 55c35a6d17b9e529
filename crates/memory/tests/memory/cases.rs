//! The rules of the write path, and faults reported against other memory stores.

use palimpsest_memory::{Claim, Error, Instant, Intent, Isolation, Memory, Retention};

use crate::support::*;

#[test]
fn alices_prescription_under_each_intent_and_retention() {
    let (march_1, march_20, april_1, april_10, april_15, june) = (0, 19, 31, 40, 45, 100);
    let (penicillin, amoxicillin) = (Some("penicillin"), Some("amoxicillin"));
    for (retention, intent, in_june, in_april, audit_rows) in [
        (Retention::Bitemporal, Intent::Change, penicillin, penicillin, 1),
        (Retention::Bitemporal, Intent::Correction, amoxicillin, penicillin, 1),
        (Retention::DualRow, Intent::Change, None, penicillin, 1),
        (Retention::DualRow, Intent::Correction, None, penicillin, 1),
        (Retention::Overwrite, Intent::Change, None, None, 0),
        (Retention::Overwrite, Intent::Correction, None, None, 0),
    ] {
        let mut memory = Memory::with_retention(retention);
        memory.write(&claim("penicillin", march_1), day(march_1)).unwrap();
        memory.write(&Claim { intent, ..claim("amoxicillin", april_10) }, day(april_15)).unwrap();
        let ask = |known| memory.read("mina", "drink", day(march_20), day(known)).object();
        assert_eq!((ask(june), ask(april_1)), (in_june, in_april), "{retention:?} {intent:?}");
        assert_eq!(memory.audit_rows("mina", "drink").len(), audit_rows);
    }
}

#[test]
fn a_change_keeps_what_lies_outside_it_in_each_of_allens_relations() {
    for (from, to, expected) in [
        (1, 2, "new 1-2, old 4-8"),
        (1, 4, "new 1-4, old 4-8"),
        (1, 6, "new 1-6, old 6-8"),
        (1, 8, "new 1-8"),
        (1, 9, "new 1-9"),
        (4, 6, "new 4-6, old 6-8"),
        (4, 8, "new 4-8"),
        (4, 9, "new 4-9"),
        (5, 6, "old 4-5, new 5-6, old 6-8"),
        (5, 8, "old 4-5, new 5-8"),
        (5, 9, "old 4-5, new 5-9"),
        (8, 9, "old 4-8, new 8-9"),
        (9, 10, "old 4-8, new 9-10"),
    ] {
        let memory = memory_of(&[during("old", 4, 8), during("new", from, to)]);
        assert_eq!(timeline(&memory), expected);
        assert_eq!(memory.audit_rows("mina", "drink").len(), usize::from(from < 8 && to > 4));
    }
}

#[test]
fn a_new_value_leaves_the_old_one_in_history() {
    let memory = memory_of(&[claim("tea", 1), claim("coffee", 5)]);
    assert_eq!(timeline(&memory), "tea 1-5, coffee 5-");
    let audit = memory.audit_rows("mina", "drink")[0];
    assert_eq!(
        (audit.winner().unwrap().object, audit.loser().unwrap().object),
        (Some("coffee"), Some("tea"))
    );
}

#[test]
fn saying_it_twice_gives_one_fact_with_two_sources() {
    for second_start in [1, 5] {
        let second = from_source(claim("tea", second_start), "diary");
        let memory = memory_of(&[from_source(claim("tea", 1), "chat"), second]);
        assert_eq!(timeline(&memory), "tea 1-");
        assert_eq!(memory.facts(Instant::FOREVER)[0].sources, ["chat", "diary"]);
        assert!(memory.audit_rows("mina", "drink").is_empty());
    }
}

#[test]
fn a_confirmation_supports_only_its_own_period() {
    let memory = memory_of(&[
        weighed(claim("tea", 1), 0.4),
        weighed(during("tea", 3, 5), 0.9),
        weighed(during("tea", 3, 5), 0.1),
        weighed(for_ever("coffee", 1), 0.6),
    ]);
    assert_eq!(timeline(&memory), "coffee 1-3, tea 3-5, coffee 5-");
}

#[test]
fn one_write_can_confirm_beat_and_lose() {
    let memory = memory_of(&[
        weighed(during("tea", 1, 3), 0.2),
        weighed(during("milk", 3, 5), 0.5),
        weighed(during("coffee", 5, 7), 0.9),
        weighed(during("tea", 2, 9), 0.5),
    ]);
    assert_eq!(timeline(&memory), "tea 1-5, coffee 5-7, tea 7-9");
    let losers: Vec<_> =
        memory.audit_rows("mina", "drink").iter().map(|a| a.loser().unwrap().object).collect();
    assert_eq!(losers, [Some("milk"), Some("tea")]);
}

#[test]
fn a_retraction_competes_and_is_audited() {
    for (confidence, expected) in [(0.5, "tea 1-"), (0.9, "tea 1-5")] {
        let retraction = weighed(Claim::retraction("mina", "drink", day(5)), confidence);
        let memory = memory_of(&[weighed(claim("tea", 1), 0.8), retraction]);
        assert_eq!(timeline(&memory), expected);
        assert_eq!(memory.audit_rows("mina", "drink").len(), 1);
    }
}

#[test]
fn with_no_end_a_value_holds_until_the_next_known_change() {
    let known = [claim("tea", 1), claim("coffee", 6)];
    let after = |last| timeline(&memory_of(&[&known[..], &[last]].concat()));
    assert_eq!(after(claim("milk", 3)), "tea 1-3, milk 3-6, coffee 6-");
    assert_eq!(after(claim("", 3)), "tea 1-3, coffee 6-");
    assert_eq!(after(for_ever("milk", 3)), "tea 1-3, milk 3-");
}

#[test]
fn a_value_that_only_resumes_is_no_later_change() {
    let memory = memory_of(&[claim("tea", 1), during("milk", 3, 6), claim("coffee", 4)]);
    assert_eq!(timeline(&memory), "tea 1-3, milk 3-4, coffee 4-");
}

#[test]
fn on_a_many_valued_key_only_a_retraction_ends_a_value() {
    let mut memory = many_valued();
    for claim in [claim("milk", 4), claim("", 8), claim("tea", 1), claim("soda", 12), claim("", 10)]
    {
        memory.write(&claim, day(100)).unwrap();
    }
    assert_eq!(timeline(&memory), "milk 4-8, soda 12-, tea 1-8");
}

#[test]
fn a_retraction_tells_whether_it_met_anything() {
    let mut memory = memory_of(&[during("tea", 1, 5)]);
    let mut meets = |claim: Claim| {
        let write = memory.write(&Claim { retracts: true, ..claim }, day(200)).unwrap();
        memory.was_contested(write).unwrap()
    };
    assert_eq!(
        [claim("", 7), claim("Tea", 2), claim("tea", 2)].map(&mut meets),
        [false, false, true]
    );
}

#[test]
fn a_key_is_found_under_another_kind_of_space_or_apostrophe() {
    let memory = memory_of(&[Claim::new("O’Brien\u{a0}Jr", "city", "Cork", day(1))]);
    assert_eq!(memory.spelling("O'Brien  Jr", "city"), ("O’Brien\u{a0}Jr", "city"));
    assert_eq!(memory.spelling("o'brien jr", "city"), ("o'brien jr", "city"));
}

#[test]
fn a_losers_source_is_in_the_audit_row_and_never_supports_the_winner() {
    let sourced = [("tea", "a"), ("milk", "b"), ("coffee", "c")];
    let memory = memory_of(&sourced.map(|(drink, source)| from_source(claim(drink, 1), source)));
    assert_eq!(memory.facts(Instant::FOREVER)[0].sources, ["c"]);
    let last = memory.audit_rows("mina", "drink")[1];
    assert_eq!(last.support().filter_map(|write| write.source).collect::<Vec<_>>(), ["c", "b"]);
}

#[test]
fn writes_stay_ordered_and_addressable_when_the_clock_stops_or_steps_back() {
    let mut memory = Memory::new();
    let drinks = ["tea", "milk", "coffee"];
    let stamps = [("tea", 9), ("milk", 9), ("coffee", 3)]
        .map(|(drink, now)| memory.write(&claim(drink, 1), day(now)).unwrap());
    assert!(stamps[0] < stamps[1] && stamps[1] < stamps[2]);
    assert_eq!(
        stamps.map(|at| memory.read("mina", "drink", day(2), at).object()),
        drinks.map(Some)
    );
    assert_eq!(memory.read("mina", "drink", day(2), day(5)).object(), None);
}

#[test]
fn an_answer_is_provisional_until_a_later_write_seals_it() {
    let mut memory = memory_of(&[claim("tea", 1)]);
    assert!(memory.read("mina", "drink", day(2), day(150)).provisional);
    memory.write(&claim("coffee", 1), day(200)).unwrap();
    let answer = memory.read("mina", "drink", day(2), day(150));
    assert_eq!((answer.object(), answer.provisional), (Some("tea"), false));
}

#[test]
fn an_answer_is_provisional_while_an_earlier_write_is_uncommitted() {
    let mut memory = Memory::new();
    let slow = memory.begin(Isolation::Serializable);
    memory.write_in(&slow, &claim("tea", 1), day(10)).unwrap();
    memory.write(&Claim::new("jun", "drink", "milk", day(1)), day(20)).unwrap();
    assert!(memory.read("mina", "drink", day(2), day(15)).provisional);
    memory.commit(slow).unwrap();
    assert!(!memory.read("mina", "drink", day(2), day(15)).provisional);
}

#[test]
fn racing_writers_make_a_duplicate_below_serializable_and_one_row_at_it() {
    for (level, rows) in Isolation::REAL.into_iter().zip([2, 2, 1]) {
        let mut memory = Memory::new();
        let (first, second) = (memory.begin(level), memory.begin(level));
        memory.write_in(&first, &claim("tea", 1), day(1)).unwrap();
        memory.write_in(&second, &claim("tea", 1), day(1)).unwrap();
        memory.commit(first).unwrap();
        if memory.commit(second).is_err() {
            memory.write(&claim("tea", 1), day(1)).unwrap();
        }
        assert_eq!(memory.facts(Instant::FOREVER).len(), rows, "{level:?}");
    }
}

#[test]
fn a_refused_or_rolled_back_write_changes_no_fact() {
    let mut memory = memory_of(&[claim("tea", 1)]);
    assert_eq!(memory.write(&during("milk", 5, 5), day(200)), Err(Error::EmptyPeriod));
    assert_eq!(
        memory.write(&weighed(claim("milk", 5), f64::NAN), day(200)),
        Err(Error::Confidence)
    );
    assert_eq!(
        memory.write(&Claim::new("", "drink", "milk", day(1)), day(200)),
        Err(Error::EmptyKey)
    );
    let transaction = memory.begin(Isolation::Serializable);
    memory.write_in(&transaction, &claim("milk", 5), day(200)).unwrap();
    assert_eq!(timeline(&memory), "tea 1-");
    memory.rollback(transaction);
    assert_eq!(memory.rows("mina", "drink").len(), 1);
    assert!(memory.audit_rows("mina", "drink").is_empty());
}
