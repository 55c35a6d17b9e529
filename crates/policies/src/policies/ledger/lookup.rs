//! Which line a sentence updates, and which line a question is about.

use super::line::{self, Line};
use palimpsest_reading::{Kind, Question, Sentence, Tense, Value};

/// Moving is how the place where one lives changes, so the two are one matter.
fn unified(term: &String) -> String {
    let is_moving = palimpsest_reading::terms::terms("move relocate").contains(term);
    if is_moving { palimpsest_reading::terms::terms("live").remove(0) } else { term.clone() }
}

fn terms(text: &str) -> Vec<String> {
    palimpsest_reading::terms::terms(text).iter().map(unified).collect()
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

/// How much of the question a line covers, if it could be the answer at all.
fn relevance(line: &Line, question: &Question) -> Option<f64> {
    let (topic, known) = (question.topic(), terms(&line.statement(&line.value)));
    let shared = Vec::from_iter(topic.iter().filter(|(term, _)| known.contains(&unified(term))));
    // One word in common is a match only if it is much of the key or of the question.
    let is_close =
        shared.len() >= 2 || shared.len() == 1 && terms(&line.key).len().min(topic.len()) <= 3;
    let is_asked = |term: &String| topic.iter().any(|(asked, _)| unified(asked) == *term);
    let fit = match line.kind() {
        _ if line.value.is_empty() => 1.0,
        Kind::Phrase if terms(&line.value).iter().all(is_asked) => return None,
        Kind::Phrase if question.wants.is_empty() => 1.0,
        _ if question.wants.is_empty() => 0.45,
        kind => question.wants.contains(&kind).then_some(1.0)?,
    };
    is_close.then(|| fit * shared.iter().map(|(_, importance)| importance).sum::<f64>())
}

pub fn evidence(notes: &str, question: &Question) -> Vec<String> {
    let lines = line::parse(notes);
    let scored = Vec::from_iter(
        (0..lines.len()).filter_map(|at| Some((relevance(&lines[at], question)?, at))),
    );
    let Some(&(top, best)) = scored.iter().max_by(|a, b| a.0.total_cmp(&b.0)) else {
        return Vec::new();
    };
    // Lines are in the order of their last change, so a later one that fits may be an update that was missed.
    let is_rival = |&&(score, at): &&(f64, usize)| {
        score >= top / 2.0 && lines[at].weight + 2 >= lines[best].weight
    };
    let at = scored.iter().rfind(is_rival).map_or(best, |&(_, at)| at);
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
