//! What a correction takes, and what it gives back.

use palimpsest_memory::{Claim, Memory};

use crate::support::*;

fn corrected(known: &[Claim], last: Claim) -> String {
    timeline(&memory_of(&[known, &[correction(last)]].concat()))
}

#[test]
fn with_no_end_it_takes_the_whole_run_in_force_and_stops_with_it() {
    let known =
        [claim("tea", 1), claim("milk", 3), claim("milk", 5), claim("milk", 7), claim("soda", 9)];
    assert_eq!(corrected(&known, claim("cocoa", 6)), "tea 1-3, cocoa 3-9, soda 9-");
    assert_eq!(corrected(&known, for_ever("cocoa", 6)), "tea 1-3, cocoa 3-");
    assert_eq!(corrected(&known, claim("", 6)), "tea 1-3, soda 9-");
    assert_eq!(corrected(&known, weighed(claim("cocoa", 6), 0.5)), "tea 1-3, milk 3-9, soda 9-");
    assert_eq!(corrected(&[during("tea", 1, 4)], claim("cocoa", 2)), "cocoa 1-4");
}

#[test]
fn with_nothing_in_force_it_takes_the_first_value_after_its_start() {
    assert_eq!(
        corrected(&[claim("tea", 5), claim("soda", 9)], claim("milk", 1)),
        "milk 1-9, soda 9-"
    );
    assert_eq!(corrected(&[during("tea", 1, 2)], claim("milk", 4)), "tea 1-2, milk 4-");
}

#[test]
fn with_an_end_and_another_value_it_changes_only_its_own_period() {
    assert_eq!(corrected(&[claim("tea", 1)], during("milk", 4, 6)), "tea 1-4, milk 4-6, tea 6-");
    let known = [claim("tea", 1), claim("milk", 9)];
    assert_eq!(corrected(&known, during("milk", 4, 6)), "tea 1-4, milk 4-6, tea 6-9, milk 9-");
}

#[test]
fn repeating_a_value_restates_its_dates() {
    assert_eq!(corrected(&[claim("tea", 1), claim("tea", 8)], during("tea", 1, 5)), "tea 1-5");
    assert_eq!(corrected(&[claim("tea", 1)], claim("tea", 3)), "tea 3-");
    let known = [claim("tea", 1), claim("milk", 4), claim("soda", 9)];
    assert_eq!(corrected(&known, claim("milk", 6)), "tea 1-6, milk 6-9, soda 9-");
    assert_eq!(corrected(&known, claim("milk", 2)), "tea 1-2, milk 2-9, soda 9-");
    assert_eq!(corrected(&known, during("milk", 5, 7)), "tea 1-5, milk 5-7, tea 7-9, soda 9-");
    assert_eq!(corrected(&known, during("milk", 4, 11)), "tea 1-4, milk 4-11, soda 11-");
}

#[test]
fn repeating_a_retraction_restates_its_date() {
    let known = [claim("tea", 1), claim("", 5), claim("soda", 9)];
    assert_eq!(corrected(&known, claim("", 7)), "tea 1-7, soda 9-");
    assert_eq!(corrected(&known, claim("", 3)), "tea 1-3, soda 9-");
}

#[test]
fn freed_time_goes_back_to_what_was_displaced_as_that_now_stands() {
    let later_start = |known: &[Claim]| corrected(known, claim("milk", 7));
    assert_eq!(later_start(&[claim("tea", 4), claim("milk", 4)]), "tea 4-7, milk 7-");
    assert_eq!(later_start(&[claim("milk", 4), claim("tea", 1)]), "tea 1-7, milk 7-");
    assert_eq!(later_start(&[during("tea", 1, 5), claim("milk", 4)]), "tea 1-5, milk 7-");
    let replaced = [claim("tea", 1), claim("milk", 4), correction(claim("cocoa", 2))];
    assert_eq!(later_start(&replaced), "cocoa 1-7, milk 7-");
    let ended = [claim("tea", 1), claim("milk", 4), correction(during("tea", 1, 4))];
    assert_eq!(corrected(&ended, during("milk", 4, 6)), "tea 1-4, milk 4-6");
    assert_eq!(
        corrected(&[claim("soda", 8), for_ever("milk", 4)], during("milk", 4, 6)),
        "milk 4-6, soda 8-"
    );
}

#[test]
fn freed_time_never_goes_to_a_retracted_source() {
    let mut memory =
        memory_of(&[claim("tea", 4), from_source(claim("soda", 4), "rumour"), claim("milk", 4)]);
    memory.retract_source("rumour", day(200)).unwrap();
    memory.write(&correction(claim("milk", 7)), day(201)).unwrap();
    assert_eq!(timeline(&memory), "tea 4-7, milk 7-");
}

#[test]
fn new_dates_compete_under_their_operator() {
    let known = [weighed(claim("tea", 1), 0.9)];
    assert_eq!(corrected(&known, weighed(during("tea", 1, 5), 0.2)), "tea 1-");
    for (preferred, expected) in [(["tea", ""], "tea 1-"), (["", "tea"], "tea 1-5")] {
        let mut memory: Memory = memory_of(&known);
        judged(&mut memory, correction(during("tea", 1, 5)), &preferred);
        assert_eq!(timeline(&memory), expected);
    }
}

#[test]
fn on_a_many_valued_key_it_restates_its_own_value_alone() {
    let mut memory = many_valued();
    for claim in [claim("tea", 1), claim("milk", 2), correction(during("tea", 3, 5))] {
        memory.write(&claim, day(100)).unwrap();
    }
    assert_eq!(timeline(&memory), "milk 2-, tea 3-5");
}
