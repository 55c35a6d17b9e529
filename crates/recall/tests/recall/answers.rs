//! Which note answers, why, and how surely.

use palimpsest_recall::{Answer, Doubt, Objection, Query, Reason, Record, Store};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Each note is dated by its position.
pub fn store_of(notes: &[impl AsRef<str>]) -> Store {
    let mut store = Store::default();
    for (text, day) in notes.iter().zip(0..) {
        store.append(Record::new(text.as_ref(), day)).unwrap();
    }
    store
}

fn answer(notes: &[&str], question: &str) -> Answer {
    let found = store_of(notes).answer(&Query::new(question)).unwrap();
    found.unwrap_or_else(|| panic!("no answer to {question}"))
}

#[test]
fn an_explicit_update_wins_whatever_its_length() {
    let padding = "We talked it over for ages, and nobody could agree on lunch either. ";
    for repeats in [0, 1, 10, 300] {
        let update =
            padding.repeat(repeats) + "After the reorg last week my manager is now Daniel.";
        let found = answer(&["My manager is Priya.", &update], "Who is my manager?");
        assert_eq!((found.quote.id, &found.doubt), (1, &None), "{repeats}");
        assert_eq!(found.reason, Reason::Change("now".into()));
        assert!(found.quote.text.contains("Daniel") && found.quote.text.len() < 160);
        assert_eq!(found.replaces.unwrap().text, "My manager is Priya.");
    }
}

#[test]
fn an_update_need_not_have_the_questions_words() {
    for (notes, question) in [
        (["I live in Daegu.", "I have moved to Seoul."], "Where do I live?"),
        (["저는 대구에 살아요.", "지난달에 서울로 이사했어요."], "저는 어디에 살아요?"),
        (["I drive a Civic.", "I sold the Civic and bought a Tesla."], "What do I drive?"),
    ] {
        let found = answer(&notes, question);
        assert_eq!((found.quote.id, found.replaces.map(|it| it.id)), (1, Some(0)), "{question}");
    }
}

#[test]
fn each_of_several_changes_goes_to_its_own_matter() {
    let notes = [
        "I live in Leeds and work at Acme.",
        "I drive a Civic.",
        "My manager is Priya.",
        "I have moved to York.",
        "I quit and started a new job at Spotify.",
        "I sold the Civic and bought a Tesla.",
    ];
    let questions =
        ["Who is my manager?", "Where do I live?", "Where do I work?", "What do I drive?"];
    assert_eq!(questions.map(|question| answer(&notes, question).quote.id), [2, 3, 4, 5]);
}

#[test]
fn a_guess_is_not_preferred_once_another_matter_has_come_between() {
    let notes =
        ["I live in Daegu.", "I have moved to Seoul.", "I drive a Fiesta.", "Picked up a Kia."];
    assert_eq!(answer(&notes, "Where do I live?").quote.id, 1);
}

#[test]
fn a_later_note_that_is_no_update_is_passed_over_with_the_reason() {
    for (later, objection) in [
        ("Tom's dentist is Dr. Reyes.", Objection::Another),
        ("I had no idea! My aunt sees her dentist in Hull. Is that far?", Objection::Another),
        ("Maybe my dentist should be Dr. Reyes.", Objection::Wish),
    ] {
        let found = answer(&["My dentist is Dr. Okafor.", later], "Who is my dentist?");
        assert_eq!(found.quote.id, 0, "{later}");
        assert_eq!(
            found.passed_over.map(|(it, why)| (it.id, why)),
            Some((1, objection)),
            "{later}"
        );
    }
}

#[test]
fn what_may_be_an_update_is_shown_beside_the_answer() {
    let found = answer(&["I drive a Fiesta.", "Picked up a Kia."], "What do I drive?");
    assert!(matches!(found.doubt, Some(Doubt::Later(_) | Doubt::Earlier(_))));
    assert_eq!(found.quote.id + found.rival().unwrap().id, 1);
}

#[test]
fn a_note_that_its_writer_tagged_apart_raises_no_doubt() {
    let doubt = |tags: [&str; 2]| {
        let mut store = Store::default();
        let notes = ["Our database is Postgres.", "We picked Valkey."];
        for ((text, tag), day) in notes.into_iter().zip(tags).zip(0..) {
            store.append(Record { tags: vec![tag.into()], ..Record::new(text, day) }).unwrap();
        }
        store.answer(&Query::new("What is our database?")).unwrap().unwrap().doubt
    };
    assert_eq!(doubt(["storage", "cache"]), None);
    assert!(doubt(["storage", "storage"]).is_some());
}

#[test]
fn the_quote_leaves_out_a_request_that_follows() {
    let found = answer(&["I moved to Perth. Which sofa should I buy?"], "Where do I live?");
    assert_eq!(found.quote.text, "I moved to Perth.");
}

#[test]
fn a_question_about_the_past_gets_the_value_before() {
    let notes = ["My desk is on 3F.", "My desk is now on 5F.", "My desk is now on 7F."];
    let found = answer(&notes, "Where was my desk before?");
    assert_eq!((found.quote.id, found.reason), (1, Reason::Previous));
}

#[test]
fn a_question_on_another_matter_has_no_answer() {
    let store = store_of(&["My manager is Priya.", "I have moved to Seoul."]);
    assert_eq!(store.answer(&Query::new("What is my shoe size?")).unwrap(), None);
    let store = store_of(&["I have baked 14 pies."]);
    assert_eq!(store.answer(&Query::new("How many cakes have I baked?")).unwrap(), None);
}

fn note() -> impl Strategy<Value = String> {
    let words = "my Tom's manager desk is was now moved to not might Priya 7F $5 , . ? 담당자는 민수로 바뀌었다";
    let word = prop::sample::select(Vec::from_iter(words.split(' ')));
    prop::collection::vec(word, 1..12).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn later_notes_change_no_answer_about_the_past(notes in prop::collection::vec(note(), 2..9), question in note()) {
        let past = &notes[..notes.len() / 2];
        let query = Query { as_of: Some(past.len() as i64 - 1), ..Query::new(&question) };
        prop_assert_eq!(store_of(&notes).answer(&query), store_of(past).answer(&query));
    }
}
