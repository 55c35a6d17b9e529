//! Follows a reader's files through the file reader to the answers that the grid gives.

use palimpsest_formats::{Progress, Record, UnicodeTables, at_once, to_csv, to_utf8};
use palimpsest_grid_import::{Answer, Attempt, Outcome, Question};
use palimpsest_text::Language::English;
use palimpsest_ui::Scenario;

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

fn attempt(file: &str) -> Attempt {
    at_once(Attempt::first(&bytes_of(file), Vec::new(), &UnicodeTables, &Progress::default()))
}

fn answered(attempt: &Attempt, answer: Answer) -> GridScenario {
    let mut next = at_once(attempt.next(answer, Vec::new(), &Progress::default())).unwrap();
    let outcome = next.report("own.csv", English).outcome;
    assert!(matches!(outcome, Outcome::Loaded(told) if told.starts_with("Loaded ")));
    GridScenario::imported(next.take(usize::MAX).into_iter().map(Record::from).collect())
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
        assert!(reason.contains(&format!("gave “{value}” new dates, which leave that day out")));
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
        ("mixed-zones.csv", "UTC+09:00", "2024-03-01T10:00Z", "7F"),
        (left, "Yes, those are ends", "2024-06-01", "not on record"),
        ("who,desk,start\nJun,3F,2024-01-01", "who", "2024-06-01", "3F"),
    ] {
        let attempt = attempt(file);
        let report = attempt.report("own.csv", English);
        assert!(
            matches!(report.outcome, Outcome::Undecided(lead, _) if lead.contains("nothing has changed")),
            "{file}"
        );
        let given = match report.question.unwrap() {
            Question::Choice(_, answers) => {
                Answer::Choice(answers.iter().position(|it| it == choice).unwrap())
            }
            Question::Zone(_) => Answer::Zone(choice.into()),
        };
        let mut scenario = answered(&attempt, given);
        ask(&mut scenario, valid, LATER);
        let reopened = opened(&to_csv(scenario.sheet.iter()), valid, LATER);
        assert_eq!([answer(&scenario), answer(&reopened)], [expected; 2], "{choice}");
    }
}

#[test]
fn a_fault_beside_a_doubt_is_a_refusal_that_still_asks() {
    let file = "subject,predicate,object,valid_from\nJun,desk,7F,03/04/2024\nJun,desk,9F,soon";
    let report = attempt(file).report("own.csv", English);
    let Outcome::Refused(lines) = report.outcome else { panic!("not refused") };
    assert_eq!(lines[0], "own.csv was not loaded, and nothing has changed.");
    assert!(report.question.is_some());
}

#[test]
fn the_menus_give_a_column_its_meaning_and_say_how_ends_are_meant() {
    let attempt =
        attempt("subject,predicate,object,valid_from,Updated\nMina,desk,3F,2024-01-01,2024-02-01");
    let menus = attempt.report("own.csv", English).menus;
    let pick = |label: &str, option: &str| {
        let menu = menus.iter().position(|it| it.label == label).unwrap();
        (menu, menus[menu].options.iter().position(|it| it == option).unwrap())
    };
    for (ends, expected) in [("Exclusive", "not on record"), ("Inclusive", "3F")] {
        let used = vec![pick("Valid until", "Updated (2024-02-01)"), pick("The end day is", ends)];
        let mut scenario = answered(&attempt, Answer::Menus(used));
        ask(&mut scenario, "2024-02-01", LATER);
        assert_eq!(answer(&scenario), expected);
    }
}
