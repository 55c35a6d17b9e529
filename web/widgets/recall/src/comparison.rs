//! The same questions, put to this memory and to one that overwrites.

use std::collections::HashMap;

use palimpsest_recall::{Query, Store};
use palimpsest_ui::spelling::shorten;

use crate::scenario::{Check, Tuning};

/// The embeddings of the checks' questions.
pub type Vectors = HashMap<String, Vec<f32>>;

/// For each check, what was answered.
pub type Answers = Vec<Option<String>>;

/// From the store that keeps everything, and from the one that overwrites, which knows no dates.
pub fn answers(
    [keeping, overwriting]: [&Store; 2],
    checks: &[Check],
    tuning: Tuning,
    vectors: Option<&Vectors>,
) -> [Answers; 2] {
    [(keeping, true), (overwriting, false)].map(|(store, has_dates)| {
        let answer = |check: &Check| {
            let query = tuning.query(&check.query, check.as_of);
            let vector = vectors.and_then(|it| it.get(&check.query)).map(Vec::as_slice);
            let query = Query { vector, as_of: query.as_of.filter(|_| has_dates), ..query };
            let record = store.get(store.answer(&query).ok()??.quote.id)?;
            Some(value_in(&record.text, check, checks))
        };
        checks.iter().map(answer).collect()
    })
}

pub fn is_right(check: &Check, answer: &Option<String>) -> bool {
    answer.as_ref() == Some(&check.answer)
}

pub fn score(checks: &[Check], answers: &Answers) -> usize {
    checks.iter().zip(answers).filter(|(check, answer)| is_right(check, answer)).count()
}

/// The right answer if the note has it, or else that of another date, or else how the note begins.
fn value_in(text: &str, check: &Check, checks: &[Check]) -> String {
    let mut values = [check].into_iter().chain(checks).map(|check| &check.answer);
    values.find(|value| text.contains(*value)).cloned().unwrap_or_else(|| shorten(text, 24))
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language;
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::index::store_of;
    use crate::scenario::RecallScenario;

    fn scores(RecallScenario { notes, ask, .. }: &RecallScenario) -> [usize; 2] {
        let store = store_of(&notes.records);
        let answers = answers([&store, &store.overwritten()], &notes.checks, ask.tuning, None);
        answers.map(|answers| score(&notes.checks, &answers))
    }

    #[test]
    fn nine_against_three_is_computed_in_both_languages() {
        for lang in Language::ALL {
            let mut scenario = RecallScenario::preset(0, lang).unwrap();
            assert_eq!((scores(&scenario), scenario.notes.checks.len()), ([9, 3], 9));
            scenario.ask.tuning.weights = [0, 0, 2];
            assert_eq!(scores(&scenario), [0, 0]);
        }
    }
}
