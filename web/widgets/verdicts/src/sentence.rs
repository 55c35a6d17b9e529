//! What the paper claims, in all or of one cell.

use palimpsest_text::Language;
use palimpsest_words::t;

use crate::report::{ANOMALIES, Mark, Method, REPORT, Row, Standing};
use crate::scenario::Selection;

pub fn headline(selection: &Selection, lang: Language) -> String {
    match selection.opened {
        Some((row, column)) => claim(&REPORT.rows[row], column, lang),
        None => totals(selection, lang),
    }
}

/// What the anomaly that is singled out is, or else what the rows on show are.
pub fn detail(selection: &Selection, lang: Language) -> &'static str {
    match (selection.column, selection.method) {
        (Some(column), _) => t!(lang, table.meanings)[column],
        (_, Some(it)) => method(it, lang)[1],
        _ => "",
    }
}

/// Its name, and what it means.
pub fn method(method: Method, lang: Language) -> [&'static str; 2] {
    match method {
        Method::Transcribed => t!(lang, method.transcribed),
        Method::Run => t!(lang, method.run),
    }
}

/// A word or two for a cell, and what they stand for.
pub fn standing(standing: Standing, lang: Language) -> [&'static str; 2] {
    match standing {
        Standing::Fault => t!(lang, standing.fault),
        Standing::Unobserved => t!(lang, standing.unobserved),
        Standing::Contradicted => t!(lang, standing.contradicted),
        Standing::NoFault => t!(lang, standing.no_fault),
        Standing::NoVerdict => t!(lang, standing.no_verdict),
    }
}

/// It counts only the rows on show.
fn totals(selection: &Selection, lang: Language) -> String {
    let columns = selection.column.map_or(0..ANOMALIES.len(), |column| column..column + 1);
    let admitted = |method| {
        let rows = REPORT.checked_by(Some(method));
        let cells = rows.flat_map(|at| &REPORT.rows[at].cells[columns.clone()]);
        cells.filter(|cell| cell.claimed == Mark::Admits)
    };
    let (read, run) = (admitted(Method::Transcribed).count(), admitted(Method::Run).count());
    let seen = admitted(Method::Run).filter(|cell| cell.observed == Mark::Admits).count();
    let totals = match selection.method {
        None => t!(lang, sentence.totals, read, run, seen),
        Some(Method::Transcribed) => t!(lang, sentence.transcribed, read),
        Some(Method::Run) => t!(lang, sentence.run, run, seen),
    };
    selection.column.map_or(totals.clone(), |column| format!("{}: {totals}", ANOMALIES[column]))
}

fn claim(row: &Row, column: usize, lang: Language) -> String {
    let (system, code, cell) = (&row.system, ANOMALIES[column], &row.cells[column]);
    let finding = match (cell.observed, row.method) {
        (Mark::Abstains, _) => t!(lang, finding.unobserved),
        (observed, _) if observed != cell.claimed => t!(lang, finding.opposite),
        (_, Method::Transcribed) => t!(lang, finding.transcribed),
        (_, Method::Run) => t!(lang, finding.run),
    };
    match cell.claimed {
        Mark::Abstains => t!(lang, sentence.no_verdict, code, system),
        Mark::Admits => t!(lang, sentence.admits, system, code, finding),
        Mark::Excludes => t!(lang, sentence.excludes, system, code, finding),
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::scenario::FILTERS;

    fn told(json: &str) -> String {
        headline(&Selection::read(json.as_bytes(), English).unwrap(), English)
    }

    #[test]
    fn the_totals_keep_transcriptions_apart_from_runs() {
        assert_eq!(
            told("{}"),
            "The paper claims 12 faults from its own transcriptions. \
             In running real code it claims 9, and observes 5 of them."
        );
    }

    #[test]
    fn the_totals_are_of_the_rows_and_the_column_on_show() {
        assert_eq!(
            told(r#"{"rows": "run", "anomaly": "N1"}"#),
            "N1: In running real code the paper claims 2 faults, and observes 0 of them."
        );
        assert!(told(r#"{"rows": "transcribed"}"#).starts_with("The paper claims 12 faults"));
    }

    #[test]
    fn every_total_counts_the_cells_on_show() {
        for (name, method) in FILTERS {
            for column in [None, Some(0), Some(1), Some(2)] {
                let count = |of: Method, standings: &[Standing]| {
                    let rows = REPORT.rows.iter().filter(|row| row.method == of);
                    let cells = rows.flat_map(|row| row.cells.iter().enumerate());
                    let cells = cells.filter(|(at, _)| column.is_none_or(|it| it == *at));
                    cells.filter(|(_, cell)| standings.contains(&cell.standing())).count()
                };
                let claimed = [Standing::Fault, Standing::Unobserved, Standing::Contradicted];
                let all = [
                    (Method::Transcribed, &claimed[..]),
                    (Method::Run, &claimed),
                    (Method::Run, &[Standing::Fault]),
                ];
                let shown = all.iter().filter(|(of, _)| method.is_none_or(|it| it == *of));
                let expected = Vec::from_iter(shown.map(|(of, standings)| count(*of, standings)));
                for lang in Language::ALL {
                    let told = headline(&Selection { method, opened: None, column }, lang);
                    let (_, totals) = told.split_once(": ").unwrap_or(("", &told));
                    let numbers =
                        totals.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse);
                    assert_eq!(numbers.collect::<Vec<usize>>(), expected, "{name}: {told}");
                    assert!(!told.contains(" 1 faults"), "{told}");
                }
            }
        }
    }

    #[test]
    fn every_cells_sentence_agrees_with_its_word() {
        for (row, column) in REPORT.rows.iter().flat_map(|row| [0, 1, 2].map(|it| (row, it))) {
            let told = claim(row, column, English);
            let source =
                if row.method == Method::Run { "from running it" } else { "transcription" };
            let words = match row.cells[column].standing() {
                Standing::Fault => ["admits", source],
                Standing::NoFault => ["is free of", source],
                Standing::Unobserved => ["admits", "did not observe"],
                Standing::Contradicted => ["admits", "the opposite"],
                Standing::NoVerdict => ["gives", "no verdict"],
            };
            for word in words.into_iter().chain([&row.system, ANOMALIES[column]]) {
                assert!(told.contains(word), "{told}");
            }
        }
    }

    #[test]
    fn a_claim_comes_with_what_was_observed() {
        assert_eq!(
            told(r#"{"rows": "run", "system": "mem0 v3", "anomaly": "N2"}"#),
            "The paper claims that mem0 v3 admits N2, but observed the opposite."
        );
        let of_v3 = |rest| told(&format!(r#"{{"system": "mem0 v3", {rest}}}"#));
        assert!(of_v3(r#""method": "run""#).ends_with("N1, but did not observe it."));
        assert!(of_v3(r#""method": "run", "anomaly": "N3""#).ends_with("from running it."));
        assert!(of_v3(r#""anomaly": "N3""#).ends_with("and finds so in its transcription."));
        assert_eq!(
            told(r#"{"system": "mem0 v2"}"#),
            "The paper gives no verdict on N1 for mem0 v2."
        );
    }
}
