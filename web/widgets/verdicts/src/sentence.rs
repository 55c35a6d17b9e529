//! What the paper claims, in all or of one cell.

use palimpsest_text::Language;
use palimpsest_words::t;

use crate::report::{ANOMALIES, Mark, Method, REPORT, Row};
use crate::scenario::Selection;

pub fn headline(selection: &Selection, lang: Language) -> String {
    match selection.opened {
        Some((row, column)) => claim(&REPORT.rows[row], column, lang),
        None => totals(lang),
    }
}

/// Its name, and what it means.
pub fn method(method: Method, lang: Language) -> [&'static str; 2] {
    match method {
        Method::Transcribed => t!(lang, method.transcribed),
        Method::Run => t!(lang, method.run),
    }
}

pub fn meaning(mark: Mark, lang: Language) -> &'static str {
    match mark {
        Mark::Admits => t!(lang, mark.admits),
        Mark::Excludes => t!(lang, mark.excludes),
        Mark::Abstains => t!(lang, mark.abstains),
    }
}

fn totals(lang: Language) -> String {
    let admitted = |method| {
        let cells = REPORT.checked_by(Some(method)).flat_map(|at| &REPORT.rows[at].cells);
        cells.filter(|cell| cell.claimed == Mark::Admits)
    };
    let (read, run) = (admitted(Method::Transcribed).count(), admitted(Method::Run).count());
    let seen = admitted(Method::Run).filter(|cell| cell.observed == Mark::Admits).count();
    t!(lang, sentence.totals, read, run, seen)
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
        claimed => t!(lang, sentence.claim, system, verb = meaning(claimed, lang), code, finding),
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::*;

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
