//! Agent steps on the memory's write path.

use palimpsest_mvcc::Isolation::{self, *};
use palimpsest_schedule::Run;

use crate::support::*;

/// A preset as it opens, or with its defence on.
fn lesson(name: &str, level: Isolation, is_defended: bool) -> Run {
    let (file, text) = preset(name, "en");
    let line = |side: &str| {
        file["defence"][side].get("en").unwrap_or(&file["defence"][side]).as_str().unwrap()
    };
    let text = if is_defended { text.replace(line("off"), line("on")) } else { text };
    Run::new(parse(&text), level).retrying(file["retry"] == true).finish()
}

#[test]
fn a_replay_changes_the_winner_at_every_level_unless_the_verdict_is_logged() {
    for level in Isolation::REAL {
        let [bare, logged] = [false, true].map(|is_defended| lesson("n1", level, is_defended));
        assert_eq!([codes(&bare), table(&bare, "facts")], ["N1", "(patient.drug, penicillin)"]);
        assert_eq!([codes(&logged), table(&logged, "facts")], ["", "(patient.drug, amoxicillin)"]);
        assert_eq!(outcomes(&logged)[0], "from the log: amoxicillin");
    }
}

#[test]
fn a_keyed_log_keeps_only_the_first_verdict_of_a_race() {
    let both = "(patient.drug, amoxicillin), (patient.drug, penicillin)";
    assert_eq!(table(&lesson("n1-race", Snapshot, false), "judge_log"), both);
    for level in Isolation::REAL {
        let run = lesson("n1-race", level, true);
        assert_eq!([codes(&run), table(&run, "judge_log")], ["", "(patient.drug, amoxicillin)"]);
        assert_eq!(outcomes(&run)[5..], ["from the log: amoxicillin", "committed", "committed"]);
    }
}

#[test]
fn a_judge_that_happens_to_agree_with_itself_is_no_n1() {
    let steady = |name| codes(&run(&preset(name, "en").1.replace("new, old", "new"), Snapshot));
    assert_eq!([steady("n1"), steady("n1-race")], ["", "P3"]);
}

#[test]
fn a_serializable_key_keeps_the_belief_with_its_evidence() {
    let evidence = "(patient.allergy, penicillin, 0.8), (patient.allergy, sulfa, 0.9)";
    for (is_defended, code, belief) in [(false, "N2", "penicillin"), (true, "", "sulfa")] {
        let run = lesson("n2", Snapshot, is_defended);
        assert_eq!([codes(&run), table(&run, "evidence")], [code, evidence]);
        assert_eq!(table(&run, "facts"), format!("(patient.allergy, {belief})"));
    }
}

#[test]
fn without_the_read_of_the_belief_there_is_no_cycle() {
    let text = preset("n2", "en").1;
    let blind = text.lines().filter(|line| {
        !line.contains("-- T2")
            || !["read", "weigh", "resolve"].iter().any(|verb| line.starts_with(verb))
    });
    assert_eq!(codes(&run(&blind.collect::<Vec<_>>().join("\n"), Snapshot)), "");
}

#[test]
fn only_audit_rows_keep_the_loser() {
    for level in Isolation::ALL {
        let [bare, audited] = [false, true].map(|is_defended| lesson("n3", level, is_defended));
        assert_eq!([codes(&bare), outcomes(&bare).remove(4)], ["N3", "no rows"]);
        assert_eq!([codes(&audited), outcomes(&audited).remove(4)], ["", "penicillin"]);
    }
}

#[test]
fn two_writers_of_one_fact_leave_one_row_after_the_retry() {
    let rows = |level| lesson("duplicate", level, false).committed_rows(0).len();
    assert_eq!(Isolation::REAL.map(rows), [2, 2, 1]);
}

#[test]
fn a_write_that_waited_starts_over_and_so_is_no_anomaly() {
    let run = run(
        "write a.b = 1;\nbegin; write a.b = 2; -- T1\nwrite a.b = 3; -- T2\ncommit; -- T1",
        ReadCommitted,
    );
    assert!(run.was_blocked(2));
    assert_eq!([codes(&run), table(&run, "facts")], ["", "(a.b, 3)"]);
}

#[test]
fn nothing_is_written_before_the_answer_or_on_one_that_names_no_candidate() {
    let asked = |steps: &str| {
        run(
            &format!("write jun.job = Acme;\nask person jun.job = Initech; {steps} -- T1"),
            Serializable,
        )
    };
    for (steps, last, job) in [
        ("resolve;", "error 55000", "Acme"),
        ("callback 'Busan';", "error 22023", "Acme"),
        ("callback 'Initech'; crash; resolve;", "error 55000", "Acme"),
        ("callback 'Acme'; resolve;", "stays Acme", "Acme"),
        ("callback 'Initech'; resolve;", "now Initech", "Initech"),
    ] {
        let run = asked(steps);
        assert!(outcomes(&run).pop().unwrap().starts_with(last), "{steps}");
        assert_eq!(table(&run, "facts"), format!("(jun.job, {job})"));
    }
}

#[test]
fn faulty_steps_are_each_told() {
    let text = "set log = maybe;\nresolve; -- T1\nread drug; -- T1\nconfidence a.b x = 1.5; -- T1\nselect * from facts; -- T1\nwrite a.b = ''; -- T1";
    assert_eq!(
        problems(text),
        [
            "1:11 expected one of none, unkeyed, keyed but found \"maybe\"",
            "2:1 this session has nothing to settle; ask or weigh first",
            "3:10 expected \".\" but found \";\"",
            "4:20 a confidence is a number from 0 to 1, such as 0.8",
            "5:1 SQL and agent steps in one script are not supported",
            "6:13 expected a name or a value but found \"''\"",
        ]
    );
}
