//! Which line a sentence updates, and which line a question is about.

use palimpsest_recall::terms;

use super::line::{self, Line};
use crate::question::{Question, Tense};
use crate::reading::{Kind, Sentence, Value};

/// A line of the same kind, most of whose key is said around the value.
pub fn updated(lines: &[Line], sentence: &Sentence, before: Option<&Sentence>, value: &Value, own_key: &str) -> Option<usize> {
    let own = terms(own_key);
    let score = |line: &Line| {
        let key = terms(&line.key);
        let is_said = |term: &&String| sentence.terms().chain(before.into_iter().flat_map(Sentence::terms)).any(|said| said == *term);
        let (near, central) = (key.iter().filter(is_said).count(), key.iter().filter(|term| own.contains(term)).count());
        let is_same_matter = central > 0 && (near >= 2 || key == own || key.len() == 1 && value.kind != Kind::Phrase) && 2 * near >= key.len();
        (is_same_matter && is_alike(line.kind(), value.kind)).then_some(near + central)
    };
    (0..lines.len()).filter_map(|at| Some((score(&lines[at])?, at))).max().map(|(_, at)| at)
}

fn is_alike(one: Kind, other: Kind) -> bool {
    one == other || [one, other].iter().all(|kind| matches!(kind, Kind::Clock | Kind::Duration))
}

pub fn evidence(notes: &str, question: &Question) -> Vec<String> {
    let (lines, topic) = (line::parse(notes), question.topic());
    let score = |line: &Line| {
        let known = terms(&line.statement(&line.value));
        let shared = topic.iter().filter(|term| known.contains(term)).count();
        let fits = question.wants.contains(&line.kind());
        // One word in common is a match only if it is much of the key or of the question.
        let is_close = shared >= 2 || shared == 1 && terms(&line.key).len().min(topic.len()) <= 3;
        (is_close && (fits || question.wants.is_empty() || line.value.is_empty())).then_some(shared)
    };
    // Lines are in the order of their last change, so of equals this is the newest.
    let Some((_, at)) = (0..lines.len()).filter_map(|at| Some((score(&lines[at])?, at))).max() else { return Vec::new() };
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
