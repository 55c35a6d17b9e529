use palimpsest_mvcc::Isolation;
use palimpsest_schedule::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TABLE: &str =
    "create table t (id int primary key, name text unique); insert into t values (1, 'a');\n";

fn run(steps: &str, level: Isolation) -> Run {
    Run::new(Script::parse(&format!("{TABLE}{steps}")).unwrap(), level).finish()
}

fn outcome(sql: &str) -> Outcome {
    run(&format!("{sql} -- T1"), Isolation::Serializable).outcome(0).unwrap().clone()
}

#[test]
fn a_tag_claims_every_statement_that_ends_on_its_line() {
    let text = format!(
        "{TABLE}select name -- a note\n from t where name = '; -- T3'; BEGIN; -- T2, looks\r\ncommit -- t1"
    );
    let script = Script::parse(&text).unwrap();
    let steps: Vec<_> =
        script.steps().iter().map(|step| (step.session.0, step.remark.as_str())).collect();
    assert_eq!(steps, [(2, "looks"), (2, "looks"), (1, "")]);
}

#[test]
fn every_faulty_statement_is_told_with_its_place() {
    let steps = "select nam from t; -- T1\nselect * from t where id = 'a'; -- T1\nselect * from t limit 1; -- T1\n\
        begin; -- T1\ncommit;\ninsert into t values (2); -- T2\nbegin; -- T7\ndelete from t where name = 'a; -- T1";
    let problems = Script::parse(&format!("{TABLE}{steps}")).unwrap_err();
    assert_eq!(
        problems.iter().map(|p| format!("{}:{} {p}", p.line, p.column)).collect::<Vec<_>>(),
        [
            "2:8 no column is named \"nam\"",
            "3:28 expected int but this is text",
            "4:17 \"limit\" is not supported here",
            "6:1 give this statement to a session with a comment such as -- T1",
            "7:22 expected 2 values but found 1",
            "8:1 sessions are T1 to T6",
            "9:28 the quote is never closed",
        ]
    );
}

#[test]
fn a_set_up_that_fails_and_a_runaway_expression_are_refused() {
    let cause =
        |steps: &str| Script::parse(&format!("{TABLE}{steps} -- T1")).unwrap_err().remove(0).cause;
    assert_eq!(
        cause("insert into t values (1, 'b');\nbegin;"),
        Cause::Setup(Failure::DuplicateKey)
    );
    for runaway in ["(".repeat(10_000), "1 + ".repeat(10_000), "not ".repeat(10_000)] {
        assert_eq!(cause(&format!("select {runaway} 1 from t;")), Cause::TooComplex);
    }
}

#[test]
fn expressions_follow_sql() {
    let select = "select 1 + 2 * -3, null or true, id not in (2, null), not id = 2 and name is not null, 'it''s' from t";
    let (yes, quoted) = (Value::Bool(true), Value::Text("it's".into()));
    assert_eq!(
        outcome(select),
        Outcome::Rows(vec![vec![Value::Int(-5), yes.clone(), Value::Null, yes, quoted]])
    );
    for (sql, failure) in [
        ("select * from t where id / 0 = 1", Failure::DivisionByZero),
        ("update t set id = id + 2147483647", Failure::OutOfRange),
        ("update t set id = null", Failure::NotNull),
        ("insert into t values (2, 'a')", Failure::DuplicateKey),
    ] {
        assert_eq!(outcome(sql), Outcome::Failed(failure));
    }
}

#[test]
fn a_waiting_session_keeps_its_view_and_the_store_shows_who_sees_what() {
    let run = run(
        "begin; update t set name = 'b'; -- T1\nbegin; delete from t; commit; -- T2",
        Isolation::Snapshot,
    );
    let (t1, t2) = (Session(1), Session(2));
    assert_eq!((run.state(t1), run.state(t2)), (SessionState::Running, SessionState::Waiting(t1)));
    assert_eq!(run.rows_seen_by(t2, 0), Some(run.committed_rows(0)));
    let versions: Vec<_> =
        run.stored_versions(0).into_iter().map(|v| (v.writer, v.seen_by)).collect();
    assert_eq!(versions, [(Writer::Setup, vec![t2]), (Writer::Pending(t1), vec![t1])]);
}

const STATEMENTS: [&str; 10] = [
    "select * from t",
    "select count(*) from t where name = 'a'",
    "insert into t values (2, 'b')",
    "insert into t values (3, 'a')",
    "insert into t values (1, null)",
    "delete from t where id = 1",
    "delete from t where name = 'b'",
    "update t set name = 'c' where id = 2",
    "update t set id = id + 1 where name = 'a'",
    "commit; begin",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_commits_at_serializable_has_a_serial_order(
        steps in prop::collection::vec((1..=3, prop::sample::select(&STATEMENTS[..])), 1..9),
    ) {
        let each = |sql: &'static str| (1..=3).map(move |session| (session, sql));
        let lines = each("begin").chain(steps).chain(each("commit"));
        let script: String = lines.map(|(session, sql)| format!("{sql}; -- T{session}\n")).collect();
        let verdict = run(&script, Isolation::Serializable).verdict();
        prop_assert!(!matches!(verdict, Verdict::NotSerial(_)), "{script}");
    }

    #[test]
    fn any_text_is_run_or_refused_on_one_of_its_lines(
        text in "((select|update|insert into|set|from|where|values|t|id|name|not|in|1|'가'|[-*(),;='\n]|-- T1) ){0,14}",
    ) {
        let text = format!("{TABLE}{text}; -- T2");
        match Script::parse(&text) {
            Ok(script) => prop_assert!(Run::new(script, Isolation::Snapshot).advance().is_some()),
            Err(problems) => prop_assert!(problems.iter().all(|p| p.line <= text.lines().count())),
        }
    }
}
