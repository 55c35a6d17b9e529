//! How one attempt at a file went.

use std::sync::Arc;

use palimpsest_formats::{Cause, Notice, Problem, Reading, Table};
use palimpsest_text::Language;
use palimpsest_ui::{describe_notice, describe_problems};
use palimpsest_words::t;

use super::question::Question;

/// A tab has to hold the file several times over.
pub const MAX_MEGABYTES: u32 = 50;

pub struct Report {
    pub file_name: String,
    /// Kept so that it can be read in another way.
    pub table: Option<Arc<Table>>,
    pub reading: Reading,
    pub status: Status,
}

pub enum Status {
    /// `has_changed` is false for a file that was on show already.
    Loaded {
        records: usize,
        notices: Vec<Notice>,
        has_changed: bool,
    },
    Stopped(Vec<Problem>),
    NoFacts,
    TooLarge,
    Unreadable(String),
}

/// What the reader is told.
pub enum Outcome {
    Loaded(String),
    /// Nothing is wrong with the file, but only the reader can say what it means.
    Undecided {
        lead: String,
        doubts: Vec<String>,
    },
    Refused(Vec<String>),
}

impl Report {
    pub fn outcome(&self, lang: Language) -> Outcome {
        let name = &self.file_name;
        let is_doubt = |cause: &Cause| {
            matches!(cause, Cause::RivalColumns { .. }) || self.ask(cause, lang).is_some()
        };
        let mut reasons = match &self.status {
            Status::Loaded { records, notices, .. } => {
                let loaded = t!(lang, import.loaded, count = records, name);
                let notices = notices.iter().map(|notice| describe_notice(notice, lang));
                return Outcome::Loaded(notices.fold(loaded, |told, it| format!("{told} {it}")));
            }
            Status::Stopped(problems) if self.causes().all(is_doubt) => {
                let doubts = describe_problems(problems, lang);
                return Outcome::Undecided { lead: t!(lang, import.undecided, name), doubts };
            }
            Status::Stopped(problems) => describe_problems(problems, lang),
            Status::NoFacts => vec![t!(lang, import.no_facts).into()],
            Status::TooLarge => vec![t!(lang, import.too_large, most = MAX_MEGABYTES)],
            Status::Unreadable(reason) => vec![reason.clone()],
        };
        reasons.insert(0, t!(lang, import.refused, name));
        Outcome::Refused(reasons)
    }

    pub fn question(&self, lang: Language) -> Option<Question> {
        self.causes().find_map(|cause| self.ask(cause, lang))
    }

    /// Whether choosing the columns could mend it.
    pub fn lacks_columns(&self) -> bool {
        self.causes().any(|cause| {
            matches!(
                cause,
                Cause::MissingColumns { .. } | Cause::RivalColumns { .. } | Cause::MaybeWide(..)
            )
        })
    }

    fn ask(&self, cause: &Cause, lang: Language) -> Option<Question> {
        Question::about(cause, self.table.as_ref()?, &self.reading, lang)
    }

    fn causes(&self) -> impl Iterator<Item = &Cause> {
        let problems =
            if let Status::Stopped(problems) = &self.status { &problems[..] } else { &[] };
        problems.iter().map(|problem| &problem.cause)
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_formats::{Progress, Zone, at_once, read_records, to_csv, to_utf8};
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::reading::table_in;
    use crate::scenario::GridScenario;
    use crate::testing::{answer, ask, reason};

    const LATER: &str = "2026-12-01";

    /// A file of the test data, or else the text itself.
    fn bytes_of(file: &str) -> Vec<u8> {
        if file.contains('\n') {
            return file.into();
        }
        let bytes = std::fs::read(format!("../../../tests/data/reports/{file}")).unwrap();
        to_utf8(&bytes, None, false).unwrap().bytes.into_owned()
    }

    fn opened(bytes: &[u8], valid: &str, known: &str) -> GridScenario {
        let mut scenario = GridScenario::read(bytes, English).unwrap();
        ask(&mut scenario, valid, known);
        scenario
    }

    fn stopped(file: &str) -> Report {
        let table = at_once(table_in(&bytes_of(file), &Progress::default())).unwrap();
        let reading = Reading::default();
        let status = Status::Stopped(read_records(&table, &reading).unwrap_err());
        Report { file_name: "own.csv".into(), table: Some(Arc::new(table)), reading, status }
    }

    #[test]
    fn each_file_that_needs_no_question_gives_its_right_answer() {
        for (file, valid, expected) in [
            ("newest-first.csv", "2025-01-01", "Daegu"),
            ("backfilled-job.csv", "2026-05-01", "Tern Labs"),
            ("inclusive-ends.csv", "2021-06-17", "bronze"),
            ("inclusive-one-day.csv", "2021-06-18", "silver"),
            ("dbt-snapshot.csv", "2025-06-01", "sent"),
            ("joined.csv", "2024-02-01", "peanut"),
            ("correction-first.csv", "2024-03-06", "amoxicillin"),
            ("correction-undated.csv", "2024-03-06", "amoxicillin"),
            ("correction-confirmed.csv", "2024-03-06", "amoxicillin"),
            ("correction-of-end.csv", "2024-01-01", "not on record"),
            ("correction-of-start.csv", "2024-04-01", "Seoul"),
            ("correction-bounded.csv", "2024-05-01", "penicillin"),
            ("valid-till.csv", "2025-01-01", "not on record"),
            ("lookalike-keys.csv", "2024-06-01", "Leeds"),
            ("gbk.csv", "2024-06-01", "北京"),
            ("windows-1250.csv", "2024-06-01", "Łódź"),
            ("windows-1252.csv", "2024-06-01", "PRODUÇÃO"),
        ] {
            assert_eq!(answer(&opened(&bytes_of(file), valid, LATER)), expected, "{file}");
        }
        let known_day = opened(&bytes_of("known-day.csv"), "2024-04-12", "2024-04-15");
        assert_eq!(answer(&known_day), "amoxicillin");
    }

    #[test]
    fn a_day_that_a_correction_has_freed_says_so() {
        for (file, valid, value) in [
            ("correction-of-end.csv", "2024-01-01", "Acme"),
            ("correction-of-start.csv", "2024-04-01", "Busan"),
        ] {
            let reason = reason(&opened(&bytes_of(file), valid, LATER));
            assert!(
                reason.contains(&format!("gave “{value}” new dates, which leave that day out"))
            );
        }
    }

    #[test]
    fn an_answer_settles_a_file_and_saving_keeps_it() {
        let left = "subject,predicate,object,valid_from,left\nJun,desk,3F,2024-01-01,2024-02-01";
        for (file, choice, valid, expected) in [
            ("two-allergies.csv", "Yes, both hold", "2024-06-01", "peanut, penicillin"),
            ("two-allergies.csv", "No, the later row wins", "2024-06-01", "penicillin"),
            ("keys-differ-by-case.csv", "The same key", "2025-07-01", "Team Blue"),
            ("keys-differ-by-case.csv", "Different keys", "2025-07-01", "Team Red"),
            ("mixed-zones.csv", "+09:00", "2024-03-01T10:00Z", "7F"),
            (left, "Yes, those are ends", "2024-06-01", "not on record"),
            ("who,desk,start\nJun,3F,2024-01-01", "who", "2024-06-01", "3F"),
        ] {
            let report = stopped(file);
            let Outcome::Undecided { lead, .. } = report.outcome(English) else { panic!("{file}") };
            assert!(lead.contains("nothing has changed"));
            let reading = match report.question(English).unwrap() {
                Question::Choice { answers, .. } => {
                    answers.into_iter().find(|(text, _)| text == choice).unwrap().1
                }
                Question::Zone { .. } => {
                    Reading { zone: Zone::parse(choice), ..Reading::default() }
                }
            };
            let (records, _) = read_records(&report.table.unwrap(), &reading).unwrap();
            let mut scenario = GridScenario::imported(records);
            ask(&mut scenario, valid, LATER);
            let reopened = opened(&to_csv(scenario.sheet.iter()), valid, LATER);
            assert_eq!([answer(&scenario), answer(&reopened)], [expected; 2], "{choice}");
        }
    }

    #[test]
    fn a_fault_beside_a_doubt_is_a_refusal_that_still_asks() {
        let report = stopped(
            "subject,predicate,object,valid_from,valid_to\nJun,desk,3F,2024-01-01,2024-01-01\nJun,desk,7F,03/04/2024,\nJun,desk,9F,soon,",
        );
        let Outcome::Refused(lines) = report.outcome(English) else { panic!("not refused") };
        assert_eq!(lines[0], "own.csv was not loaded, and nothing has changed.");
        assert!(report.question(English).is_some());
    }
}
