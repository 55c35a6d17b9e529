//! Scores answers on the model-labelled cases of `tests/data/recall`. `--nocapture` prints the scores.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use palimpsest_embed::{Embedder, VOCABULARY_FILE, WEIGHTS_FILE};
use palimpsest_recall::{Id, Query};
use serde::Deserialize;

use crate::answers::store_of;

#[derive(Deserialize)]
struct Case {
    kind: String,
    question: String,
    notes: Vec<String>,
    right: Vec<Id>,
    old: Vec<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    RightAndSure,
    RightInDoubt,
    /// The right note is the rival.
    ShownBeside,
    WrongInDoubt,
    Unanswered,
    WrongAndSure,
    OldAndSure,
}

fn outcome(case: &Case, embedder: Option<&Embedder>) -> Outcome {
    let mut store = store_of(&case.notes);
    let vector = embedder.map(|embedder| {
        for (text, id) in case.notes.iter().zip(0..) {
            store.set_vector(id, &embedder.embed(text)).unwrap();
        }
        embedder.embed(&case.question)
    });
    let query = Query { vector: vector.as_deref(), ..Query::new(&case.question) };
    let Some(answer) = store.answer(&query).unwrap() else { return Outcome::Unanswered };
    match (case.right.contains(&answer.quote.id), &answer.doubt) {
        (true, None) => Outcome::RightAndSure,
        (true, Some(_)) => Outcome::RightInDoubt,
        (false, None) if case.old.contains(&answer.quote.id) => Outcome::OldAndSure,
        (false, None) => Outcome::WrongAndSure,
        _ if answer.rival().is_some_and(|it| case.right.contains(&it.id)) => Outcome::ShownBeside,
        _ => Outcome::WrongInDoubt,
    }
}

/// How many are right, and how many state an old value as sure.
fn score(set: &str, embedder: Option<&Embedder>) -> (usize, usize) {
    let lines = fs::read_to_string(format!("../../tests/data/recall/{set}.jsonl")).unwrap();
    let mut kinds = BTreeMap::<String, BTreeMap<Outcome, usize>>::new();
    for line in lines.lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let outcome = outcome(&case, embedder);
        *kinds.entry(case.kind).or_default().entry(outcome).or_default() += 1;
    }
    println!("{set}, embedded: {}\n{kinds:#?}", embedder.is_some());
    let count = |outcome| kinds.values().filter_map(|it| it.get(&outcome)).sum::<usize>();
    (count(Outcome::RightAndSure) + count(Outcome::RightInDoubt), count(Outcome::OldAndSure))
}

fn check(set: &str, fewest_right: usize, most_stale: usize, embedder: Option<&Embedder>) {
    let (right, stale) = score(set, embedder);
    assert!(right >= fewest_right && stale <= most_stale, "{set}: {right} right, {stale} stale");
}

#[test]
fn cases_score_no_worse_by_words() {
    check("development", 460, 11, None);
    check("held-out", 107, 7, None);
}

#[test]
fn cases_score_no_worse_with_embeddings() {
    let Some(folder) = env::var_os("PALIMPSEST_EMBEDDINGS") else {
        return eprintln!("skipped: PALIMPSEST_EMBEDDINGS is not set");
    };
    let read = |name| fs::read(Path::new(&folder).join(name)).unwrap();
    let embedder = Embedder::load(&read(WEIGHTS_FILE), &read(VOCABULARY_FILE)).unwrap();
    // Embeddings differ a little between processors, which may tip a close case.
    check("held-out", 109, 9, Some(&embedder));
}
