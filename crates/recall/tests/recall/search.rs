use palimpsest_recall::{Error, Found, Id, Query, Record, Settings, Store};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn store_of(records: impl IntoIterator<Item = Record>) -> Store {
    let mut store = Store::default();
    for record in records {
        store.append(record).unwrap();
    }
    store
}

fn dated(texts: &[&str]) -> Store {
    store_of(texts.iter().zip(0..).map(|(&text, day)| Record::new(text, day)))
}

fn ids(store: &Store, query: Query) -> Vec<Id> {
    store.search(&query).unwrap().hits.iter().map(|hit| hit.id).collect()
}

#[test]
fn bm25_matches_the_formula() {
    let store = dated(&["tea tea milk", "coffee"]);
    let score = store.search(&Query::new("tea")).unwrap().lists.lexical[0].score;
    // One holder of two; twice in a record of 3 terms, where the average is 2.
    let expected = 2_f64.ln() * 2.0 * 2.2 / (2.0 + 1.2 * (0.25 + 0.75 * 1.5));
    assert!((score - expected).abs() < 1e-12);
}

#[test]
fn ranks_from_zero_are_fused_by_weight() {
    let store = store_of([
        Record {
            tags: vec!["drinks".into()],
            vector: Some(vec![3.0, 4.0]),
            ..Record::new("tea", 0)
        },
        Record { vector: Some(vec![2.0, 0.0]), ..Record::new("coffee", 1) },
    ]);
    let query = Query { vector: Some(&[1.0, 0.0]), ..Query::new("Do I drink tea?") };
    let found = store.search(&query).unwrap();
    assert!(found.used_vectors());
    assert!((found.lists.vector[1].score - 0.6).abs() < 1e-6);
    assert_eq!(found.hits[0].ranks, [Some(0), Some(0), Some(1)].into());
    assert_eq!(found.hits[0].score, 1.0 / 60.0 + 1.0 / 60.0 + 2.0 / 61.0);
    assert_eq!(found.hits[1].score, 2.0 / 60.0);

    let weighted = |weights: [f64; 3]| Settings { weights: weights.into(), ..Settings::default() };
    assert_eq!(ids(&store, Query { settings: weighted([0.0, 0.0, 1.0]), ..query }), [1, 0]);
    assert_eq!(ids(&store, Query { settings: weighted([1.0, 1.0, 0.0]), ..query }), [0]);
    assert_eq!(ids(&store, Query { tags: &["Drink".into()], ..Query::new("") }), [0]);
}

#[test]
fn the_last_places_go_to_the_newest_matches() {
    let store = dated(&["tea", "tea cup", "tea cup pot", "tea cup pot lid", "tea x y z w", "milk"]);
    let top = |k, recent| {
        let settings = Settings { k, recent, ..Settings::default() };
        ids(&store, Query { settings, ..Query::new("tea") })
    };
    assert_eq!(top(4, 0), [0, 1, 2, 3]);
    assert_eq!(top(4, 2), [0, 1, 4, 3]);
    assert_eq!(top(2, 3), [0, 4]);
    assert_eq!(top(0, 3), [0; 0]);
}

#[test]
fn the_same_words_later_are_a_new_record() {
    let store = dated(&["office: Seoul", "office: Busan", "office: Seoul"]);
    let as_of = |day| ids(&store, Query { as_of: Some(day), ..Query::new("office") });
    assert_eq!(
        [as_of(-1), as_of(0), as_of(1), as_of(2)],
        [vec![], vec![0], vec![1, 0], vec![2, 1, 0]]
    );
}

#[test]
fn the_answer_is_the_newest_statement_and_overwriting_loses_the_past() {
    let tagged = |text, day| Record { tags: vec!["office".into()], ..Record::new(text, day) };
    let store = store_of([
        tagged("office: Seoul", 0),
        tagged("office: now Busan", 1),
        Record::new("a long remark that only mentions the office", 2),
    ]);
    let answer = |store: &Store, as_of| {
        store.answer(&Query { as_of, ..Query::new("office") }).unwrap().map(|it| it.quote.id)
    };
    assert_eq!([Some(-1), Some(0), None].map(|day| answer(&store, day)), [None, Some(0), Some(1)]);
    let overwritten = store.overwritten();
    assert_eq!(overwritten.records().map(|(id, _)| id).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(answer(&overwritten, Some(0)), None);
}

#[test]
fn system_time_hides_what_was_recorded_late() {
    let store = store_of([Record { recorded_at: 9, ..Record::new("tea", 1) }]);
    let known =
        |day| ids(&store, Query { as_of: Some(5), known_at: Some(day), ..Query::new("tea") });
    assert_eq!([known(8), known(9)], [vec![], vec![0]]);
}

#[test]
fn an_erased_record_is_gone_from_the_index_and_the_export() {
    let secret = Record { author: Some("Zelda".into()), ..Record::new("locker 4417 at Euston", 0) };
    let mut store = store_of([secret, Record::new("a locker is free", 1)]);
    assert!(store.erase(0) && !store.erase(0) && !store.erase(7));
    assert_eq!(ids(&store, Query::new("locker 4417")), [1]);
    assert_eq!(store.records().count(), 1);
    let everything = format!("{store:?}").to_lowercase();
    assert!(["4417", "zelda", "euston"].iter().all(|word| !everything.contains(word)));
    assert_eq!(store.append(Record::new("new", 2)), Ok(2));
}

#[test]
fn bad_input_is_refused_and_changes_nothing() {
    let mut store = dated(&["tea", "milk"]);
    store.set_vector(0, &[1.0, 0.0]).unwrap();
    let before = format!("{store:?}");
    assert_eq!(store.append(Record::new(" ", 0)), Err(Error::EmptyText));
    assert_eq!(store.set_vector(1, &[1.0]), Err(Error::Dimensions { expected: 2, found: 1 }));
    assert_eq!(store.set_vector(1, &[f32::NAN, 1.0]), Err(Error::BadVector));
    assert_eq!(store.set_vector(1, &[0.0, 0.0]), Err(Error::BadVector));
    assert_eq!(store.set_vector(2, &[0.0, 1.0]), Err(Error::NoSuchRecord(2)));
    for weights in [[0.0; 3], [-1.0, 1.0, 1.0], [f64::NAN, 1.0, 1.0]] {
        let settings = Settings { weights: weights.into(), ..Settings::default() };
        assert_eq!(store.search(&Query { settings, ..Query::new("tea") }), Err(Error::BadWeights));
    }
    assert_eq!(format!("{store:?}"), before);
}

fn any_record() -> impl Strategy<Value = Record> {
    let text = "((tea|milk|Seoul|부산에|집|#work) ){1,5}";
    (text, 0..6_i64, 0..6_i64, proptest::option::of(-3..3_i8)).prop_map(
        |(text, day, recorded_at, x)| Record {
            recorded_at,
            vector: x.map(|x| vec![x.into(), 1.0]),
            ..Record::new(text, day)
        },
    )
}

/// The result with each record in place of its id, so that two stores can be compared.
fn described(store: &Store, found: &Found) -> String {
    let hits: Vec<_> = found.hits.iter().map(|hit| (store.get(hit.id), hit.score)).collect();
    let lists = found.lists.each().map(|list| list.iter().map(|it| it.score).collect::<Vec<_>>());
    format!("{hits:?} {lists:?} {} {}", found.visible, found.compared)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), cases: 128, ..ProptestConfig::default() })]

    #[test]
    fn hidden_and_erased_records_change_no_score(
        records in proptest::collection::vec(any_record(), 1..14),
        (as_of, known_at) in (0..6_i64, 0..6_i64),
    ) {
        let mut whole = store_of(records.clone());
        whole.erase(0);
        let passes = |record: &Record| record.occurred_at <= as_of && record.recorded_at <= known_at;
        let past = store_of(records.into_iter().skip(1).filter(passes));
        let settings = Settings { k: 5, candidates: 6, ..Settings::default() };
        let query = Query { vector: Some(&[1.0, 0.5]), settings, ..Query::new("tea Seoul 부산 work") };
        let filtered = Query { as_of: Some(as_of), known_at: Some(known_at), ..query };
        prop_assert_eq!(
            described(&whole, &whole.search(&filtered)?),
            described(&past, &past.search(&query)?)
        );
    }

    #[test]
    fn any_text_with_a_term_finds_itself(text in "(\\PC|[a-e ,.#0-9]|집|\u{301}){1,24}") {
        prop_assume!(!palimpsest_reading::terms::terms(&text).is_empty());
        prop_assert_eq!(ids(&dated(&[&text]), Query::new(&text)), [0]);
    }
}
