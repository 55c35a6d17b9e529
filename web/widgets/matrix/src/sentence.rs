//! What the matrix adds up to.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::Code;
use palimpsest_schedule_view::words;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::scenario::{Cell, MatrixScenario, columns};
use crate::witnesses::{Finding, PUBLISHED, WITNESSES, prevented};

/// A sentence and its detail.
pub fn tell(scenario: &MatrixScenario, lang: Language) -> (String, String) {
    match (scenario.open, scenario.level) {
        (Some(cell), _) => about_a_cell(cell, lang),
        (_, Some(level)) => about_a_level(level, lang),
        _ if scenario.shows_callbacks => {
            let columns = columns(true);
            let prevented: usize = columns.iter().map(|column| prevented(column.level)).sum();
            let admitted = columns.len() * PUBLISHED - prevented;
            (
                t!(lang, sentence.callbacks, prevented, admitted),
                t!(lang, sentence.callbacks_detail).into(),
            )
        }
        _ => {
            let [weak, middle, strong] = Isolation::REAL.map(prevented);
            let sentence = t!(lang, sentence.levels, all = PUBLISHED, weak, middle, strong);
            (sentence, t!(lang, sentence.levels_detail).into())
        }
    }
}

fn about_a_level(level: Isolation, lang: Language) -> (String, String) {
    let codes = |is_meant: fn(Finding) -> bool| {
        let meant = WITNESSES[..PUBLISHED].iter().filter(|witness| is_meant(witness.at(level)));
        Vec::from_iter(meant.map(|witness| witness.code.label())).join(", ")
    };
    let (left, by_abort) =
        (codes(|it| !it.is_prevented()), codes(|it| it == Finding::PreventedByAbort));
    let details = [
        (!left.is_empty()).then(|| t!(lang, sentence.left, left)),
        (!by_abort.is_empty()).then(|| t!(lang, sentence.by_abort, by_abort)),
    ];
    let (heading, prevented) = (words::level_heading(level, lang), prevented(level));
    let sentence = match level {
        Isolation::None => t!(lang, sentence.no_level, prevented, all = PUBLISHED),
        _ => t!(lang, sentence.level, heading, prevented, all = PUBLISHED),
    };
    (sentence, Vec::from_iter(details.into_iter().flatten()).join(" "))
}

fn about_a_cell(Cell { row, column }: Cell, lang: Language) -> (String, String) {
    let witness = &WITNESSES[row];
    let name = witness.name(lang);
    let heading = words::level_heading(column.level, lang);
    let sentence = match witness.at(column.level) {
        // “No isolation admits it” would say the opposite.
        Finding::Admitted if column.level == Isolation::None => t!(lang, sentence.unchecked, name),
        Finding::Admitted => t!(lang, sentence.admitted, heading, name),
        Finding::Prevented => t!(lang, sentence.prevented, heading, name),
        Finding::PreventedByAbort => t!(lang, sentence.prevented_by_abort, heading, name),
        Finding::Masked => t!(lang, sentence.masked, heading, name),
    };
    match witness.code {
        Code::N1 => (sentence, t!(lang, sentence.two_ways_to_n1).into()),
        code => (sentence, words::meaning(code, lang).into()),
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::*;

    #[test]
    fn the_sentence_follows_what_is_on_show() {
        for (json, sentence) in [
            ("{}", "Of 9 anomalies, read committed prevents 2, snapshot 5 and serializable 9."),
            (r#"{"view": "callbacks"}"#, "32 cells are prevented and 22 admitted."),
            (r#"{"isolation": "snapshot"}"#, "Snapshot prevents 5 of the 9 anomalies."),
            (r#"{"open": "p1", "isolation": "none"}"#, "With no isolation, P1 dirty read happens."),
            (r#"{"open": "p4"}"#, "Read committed admits P4 lost update."),
            (r#"{"open": "p4", "isolation": "snapshot"}"#, "Snapshot prevents P4 lost update by"),
            (
                r#"{"open": "n1-race", "isolation": "serializable"}"#,
                "Serializable prevents N1 in a race",
            ),
            (
                r#"{"open": "n1", "isolation": "serializable"}"#,
                "Serializable admits N1 after a crash.",
            ),
            (r#"{"open": "p1"}"#, "Read committed prevents P1 dirty read, and nobody is aborted."),
        ] {
            let (told, _) = tell(&MatrixScenario::read(json.as_bytes(), English).unwrap(), English);
            assert!(told.starts_with(sentence), "{told}");
        }
    }
}
