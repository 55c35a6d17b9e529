//! Which line a sentence updates, and which line a question is about.

use super::line::{self, Line};
use crate::question::{Question, Tense};
use crate::reading::{Kind, Sentence, Value};

/// Moving is how the place where one lives changes, so the two are one matter.
fn terms(text: &str) -> Vec<String> {
    let [moves, live] = ["move relocate", "live"].map(palimpsest_recall::terms);
    palimpsest_recall::terms(text)
        .into_iter()
        .map(|term| if moves.contains(&term) { live[0].clone() } else { term })
        .collect()
}

/// A line of the same kind, most of whose key is said around the value.
pub fn updated(
    lines: &[Line],
    sentence: &Sentence,
    before: Option<&Sentence>,
    value: &Value,
    own_key: &str,
) -> Option<usize> {
    let own = terms(own_key);
    let said = Vec::from_iter(before.into_iter().chain([sentence]).flat_map(|it| terms(it.text)));
    let score = |line: &Line| {
        let key = terms(&line.key);
        let shared = |with: &[String]| key.iter().filter(|term| with.contains(term)).count();
        let (near, central) = (shared(&said), shared(&own));
        let is_within =
            central == key.len().min(own.len()) && (value.kind != Kind::Phrase || key == own);
        let is_same_matter = central > 0 && (is_within || near >= 2 && 2 * near >= key.len());
        (is_same_matter && is_alike(line.kind(), value.kind)).then_some(near + central)
    };
    (0..lines.len()).filter_map(|at| Some((score(&lines[at])?, at))).max().map(|(_, at)| at)
}

fn is_alike(one: Kind, other: Kind) -> bool {
    one == other || [one, other].iter().all(|kind| matches!(kind, Kind::Clock | Kind::Duration))
}

pub fn evidence(notes: &str, question: &Question) -> Vec<String> {
    let topical = question.sentence.words.iter().filter(|word| word.is_topical());
    let (lines, mut topic) =
        (line::parse(notes), Vec::from_iter(topical.flat_map(|word| terms(word.text))));
    topic.sort_unstable();
    topic.dedup();
    let asks_for_a_name =
        question.sentence.words.first().is_some_and(|word| word.is_in("where who which"));
    let score = |line: &Line| {
        let known = terms(&line.statement(&line.value));
        let shared = topic.iter().filter(|term| known.contains(term)).count();
        let fits = question.wants.contains(&line.kind());
        // One word in common is a match only if it is much of the key or of the question.
        let is_close = shared >= 2 || shared == 1 && terms(&line.key).len().min(topic.len()) <= 3;
        (is_close && (fits || question.wants.is_empty() || line.value.is_empty()))
            .then_some((shared, asks_for_a_name && line.kind() == Kind::Phrase))
    };
    // Lines are in the order of their last change, so of equals this is the newest.
    let Some((_, at)) = (0..lines.len()).filter_map(|at| Some((score(&lines[at])?, at))).max()
    else {
        return Vec::new();
    };
    let (line, known) = (&lines[at], terms(notes));
    if question.names_another(&Sentence::new(&line.key, 0), |term| known.contains(term)) {
        return Vec::new();
    }
    let values = match (question.tense, &line.was) {
        (Tense::Before, Some(was)) => vec![was],
        (Tense::Both, Some(was)) => vec![was, &line.value],
        _ => vec![&line.value],
    };
    values.into_iter().map(|value| line.statement(value)).collect()
}
