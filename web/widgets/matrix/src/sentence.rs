//! What the matrix adds up to.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::Code;
use palimpsest_schedule_view::words;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::scenario::{Cell, MatrixScenario, columns};
use crate::witnesses::{Finding, PUBLISHED, WITNESSES, prevented};

/// A sentence and its detail.
pub fn tell(scenario: &MatrixScenario, lang: Language) -> (String, &'static str) {
    match scenario.open {
        Some(cell) => about_a_cell(cell, lang),
        None if scenario.shows_callbacks => {
            let columns = columns(true);
            let prevented: usize = columns.iter().map(|column| prevented(column.level)).sum();
            let admitted = columns.len() * PUBLISHED - prevented;
            (t!(lang, sentence.callbacks, prevented, admitted), t!(lang, sentence.callbacks_detail))
        }
        None => {
            let [weak, middle, strong] = Isolation::REAL.map(prevented);
            let sentence = t!(lang, sentence.levels, all = PUBLISHED, weak, middle, strong);
            (sentence, t!(lang, sentence.levels_detail))
        }
    }
}

fn about_a_cell(Cell { row, column }: Cell, lang: Language) -> (String, &'static str) {
    let witness = &WITNESSES[row];
    let name = witness.name(lang);
    let heading = words::level_heading(column.level, lang);
    let sentence = match witness.at(column.level) {
        Finding::Admitted => t!(lang, sentence.admitted, heading, name),
        Finding::Prevented => t!(lang, sentence.prevented, heading, name),
        Finding::PreventedByAbort => t!(lang, sentence.prevented_by_abort, heading, name),
        Finding::Masked => t!(lang, sentence.masked, heading, name),
    };
    match witness.code {
        Code::N1 => (sentence, t!(lang, sentence.two_ways_to_n1)),
        code => (sentence, words::meaning(code, lang)),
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
