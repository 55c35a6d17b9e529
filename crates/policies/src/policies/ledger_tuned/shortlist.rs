//! The lines that a question could be about. The model sees them all, and may answer only from these.

use palimpsest_reading::terms::terms;
use palimpsest_reading::{Question, Sentence};

use super::{Line, Write};

/// One word in common may be chance, and none may be a synonym.
const TELLING: usize = 2;

pub fn shortlist<'a>(lines: &'a [Line], question: &Question) -> Vec<&'a Line> {
    let known = Vec::from_iter(lines.iter().flat_map(|line| terms(&line.told())));
    let is_anothers = |line: &&Line| {
        question.names_another(&Sentence::new(&line.key, 0), |term| known.contains(term))
    };
    let mut lines = Vec::from_iter(lines.iter().filter(|line| !is_anothers(line)));
    let asked = terms(question.sentence.text);
    if !question.wants.is_empty() {
        prefer(&mut lines, |line| line.has_a_quantity() || line.value == Write::ENDED);
    }
    prefer(&mut lines, |line| {
        terms(&line.key).iter().filter(|term| asked.contains(term)).count() >= TELLING
    });
    lines
}

/// Keeps those that pass, if any does.
fn prefer(lines: &mut Vec<&Line>, passes: impl Fn(&Line) -> bool) {
    if lines.iter().any(|line| passes(line)) {
        lines.retain(|line| passes(line));
    }
}
