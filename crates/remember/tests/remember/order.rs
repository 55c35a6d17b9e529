use std::collections::BTreeSet;

use palimpsest_memory::{Claim, Instant, Memory, Operator};
use palimpsest_remember::{Help, Message, Receipt};
use palimpsest_text::calendar::midnight;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{TODAY, believed, chat, remember};

/// Each with the predicate and value that it starts or ends.
const SAYINGS: [(&str, &str, &str, bool); 11] = [
    ("I live in Leeds.", "home", "Leeds", true),
    ("We just moved to York.", "home", "York", true),
    ("I'm based in Hull.", "home", "Hull", true),
    ("I no longer live in Leeds.", "home", "Leeds", false),
    ("I used to live in York.", "home", "York", false),
    ("I'm allergic to nuts.", "allergy", "nuts", true),
    ("I'm allergic to pollen.", "allergy", "pollen", true),
    ("I'm not allergic to nuts anymore.", "allergy", "nuts", false),
    ("I like jazz.", "likes", "jazz", true),
    ("I hate jazz.", "dislikes", "jazz", true),
    ("I no longer like jazz.", "likes", "jazz", false),
];

/// What holds after these, said in this order.
fn folded(said: &[usize]) -> String {
    let mut held = BTreeSet::new();
    for &(_, predicate, value, starts) in said.iter().map(|&at| &SAYINGS[at]) {
        held.remove(&(predicate, value));
        if starts {
            held.retain(|&(other, own)| own != value && (other, predicate) != ("home", "home"));
            held.insert((predicate, value));
        }
    }
    Vec::from_iter(held.iter().map(|(predicate, value)| format!("{predicate}: {value}"))).join("; ")
}

fn say(memory: &mut Memory, said: &[(&str, Instant)]) {
    let dated = |&(text, at): &(&str, Instant)| Message { at: Some(at), ..Message::new(text) };
    let chat = chat(said.iter().map(dated).collect());
    chat.remember(memory, &Help::default(), TODAY, TODAY).unwrap();
}

fn orders(count: usize) -> Vec<Vec<usize>> {
    let Some(last) = count.checked_sub(1) else { return vec![Vec::new()] };
    let within = |order: Vec<usize>| {
        (0..count).map(move |at| [&order[..at], &[last], &order[at..]].concat())
    };
    orders(last).into_iter().flat_map(within).collect()
}

fn check_every_order(said: &[usize], calls_of: usize) {
    let day = |at: usize| Instant::from_days(at as i64);
    for order in orders(said.len()) {
        let mut memory = Memory::new();
        let dated = Vec::from_iter(order.iter().map(|&at| (SAYINGS[said[at]].0, day(at))));
        dated.chunks(calls_of).for_each(|call| say(&mut memory, call));
        for at in 0..said.len() {
            assert_eq!(believed(&memory, day(at)), folded(&said[..=at]), "{dated:?}, day {at}");
        }
        let before = memory.export().unwrap();
        say(&mut memory, &dated);
        assert_eq!(memory.export().unwrap(), before);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..ProptestConfig::with_cases(40) })]

    #[test]
    fn every_order_of_import_gives_the_same_history(
        said in prop_oneof![
            prop::collection::vec(0..5usize, 4..=5),
            prop::collection::vec(8..11usize, 4),
            prop::collection::vec(0..SAYINGS.len(), 4),
        ],
        calls_of in 1..3usize,
    ) {
        check_every_order(&said, calls_of);
    }
}

#[test]
fn a_value_said_twice_around_another_is_current() {
    check_every_order(&[0, 1, 0], 1);
}

#[test]
fn a_move_within_a_named_year_follows_what_was_said_in_it() {
    let date = |year, month| midnight(year, month, 1).unwrap();
    let said = [("I live in Leeds.", date(2021, 6)), ("I moved to York in 2021.", date(2023, 1))];
    for order in [said, [said[1], said[0]]] {
        let mut memory = Memory::new();
        order.chunks(1).for_each(|call| say(&mut memory, call));
        assert_eq!(believed(&memory, TODAY), "home: York");
    }
}

#[test]
fn each_write_says_what_it_replaced() {
    let said = ["I live in Leeds.", "I moved to York.", "I like jazz.", "I hate jazz."];
    let written = remember(&mut Memory::new(), &said);
    let replaced = Vec::from_iter(written.iter().map(|it| (it.message, it.replaced.join(""))));
    let expected = [(0, ""), (1, "Leeds"), (2, ""), (3, "jazz")];
    assert_eq!(replaced, expected.map(|(at, value)| (at, value.to_owned())));
}

#[test]
fn a_claim_that_needs_a_person_is_left_pending_once() {
    let mut memory = Memory::new();
    memory.set_default_strategy(Operator::AwaitConfirmation.into());
    let said = ["I live in Leeds.", "I moved to York."];
    assert_eq!(remember(&mut memory, &said)[1].receipt, Receipt::Pending(0));
    memory.dismiss(0, TODAY).unwrap();
    assert_eq!(remember(&mut memory, &said), []);
    assert_eq!(believed(&memory, TODAY), "home: Leeds");
}

#[test]
fn a_predicate_that_the_caller_uses_for_one_value_is_left_alone() {
    let mut memory = Memory::new();
    for (pet, day) in [("fish", 1), ("newt", 2)] {
        memory.write(&Claim::new("mina", "pet", pet, Instant::from_days(day)), TODAY).unwrap();
    }
    remember(&mut memory, &["I have a cat and a dog."]);
    assert_eq!(believed(&memory, TODAY), "pet: newt; pet (several): cat; pet (several): dog");
}
