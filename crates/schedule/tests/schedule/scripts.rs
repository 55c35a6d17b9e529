//! SQL and textbook notation.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::*;

use crate::support;
use crate::support::{codes, outcomes, parse, problems, table};

const TABLE: &str =
    "create table t (id int primary key, name text unique); insert into t values (1, 'a');\n";

fn run(steps: &str, level: Isolation) -> Run {
    support::run(&format!("{TABLE}{steps}"), level)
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
    assert_eq!(steps, [(2, "looks"), (2, ""), (1, "")]);
}

#[test]
fn every_faulty_statement_is_told_with_its_place() {
    let steps = "select nam from t; -- T1\nselect * from t where id = 'a'; -- T1\ntruncate t; -- T1\n\
        begin; -- T1\ncommit;\ninsert into t (id, name) values (2); -- T2\nbegin; -- T7\ndelete from t where name = 'a; -- T1";
    let problems = Script::parse(&format!("{TABLE}{steps}")).unwrap_err();
    assert_eq!(
        problems.iter().map(|p| format!("{}:{} {p}", p.line, p.column)).collect::<Vec<_>>(),
        [
            "2:8 no column is named \"nam\"; write one of id, name",
            "3:28 expected int but this is text; write 42",
            "4:1 \"truncate\" is not supported; write delete from name",
            "6:1 give this statement to a session with a comment such as -- T1",
            "7:33 expected 2 values but found 1",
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

#[test]
fn order_by_follows_postgresql() {
    let ordered = |clause: &str| {
        let steps = format!(
            "insert into t values (2, null), (3, 'b');\nselect id as n from t order by {clause}; -- T1"
        );
        outcomes(&run(&steps, Isolation::Snapshot)).remove(0)
    };
    for (clause, order) in [
        ("name", "1, 3, 2"),
        ("name desc", "2, 3, 1"),
        ("name desc nulls last", "3, 1, 2"),
        ("1 desc", "3, 2, 1"),
        ("id % 2, n desc", "2, 3, 1"),
    ] {
        assert_eq!(ordered(clause), order, "{clause}");
    }
}

#[test]
fn a_script_in_hermitages_style_needs_no_set_up_and_names_its_own_level() {
    let text = "```sql
begin; set transaction isolation level repeatable read; -- T1
BEGIN ISOLATION LEVEL REPEATABLE READ; -- T2
delete from test where id = 2; -- T1
update test set value = 0;  -- T2, BLOCKS
commit; -- T1. T2 fails now
select count(*) from test; -- Either. Shows 1
abort; -- T2
```";
    let run = support::run(text, Isolation::ReadCommitted);
    assert!(run.was_blocked(4) && outcomes(&run)[4].starts_with("error 40001"));
    assert_eq!(
        (run.script().steps()[6].session, table(&run, "test").as_str()),
        (Session(1), "(1, 10)")
    );
}

#[test]
fn a_level_set_after_the_first_read_fails() {
    let run = run(
        "begin; select * from t; set transaction isolation level serializable; -- T1",
        Isolation::Snapshot,
    );
    assert_eq!(run.outcome(2), Some(&Outcome::Failed(Failure::LevelTooLate)));
}

#[test]
fn a_variable_holds_what_its_own_session_read() {
    let steps = "select id, name as old from t; -- T1\nselect id + 5 as id from t; -- T2\n\
        update t set id = :id + 1, name = null where name = :old; -- T1";
    assert_eq!(table(&run(steps, Isolation::Snapshot), "t"), "(2, null)");
    assert_eq!(
        problems(&format!("{TABLE}delete from t where id = :id; -- T1")),
        ["2:26 this session has not read \"id\" yet"]
    );
}

#[test]
fn textbook_notation_is_read_however_books_print_it() {
    let plain = support::run("r1[x] w2[x=5] c2 w1[x=x+1] c1", Isolation::ReadCommitted);
    assert_eq!(
        (outcomes(&plain).join("; ").as_str(), codes(&plain).as_str()),
        ("0; 1 row; committed; 1 row; committed", "P4")
    );
    for text in [
        "r1(x) w2(x=5) c2 w1(x=x+1) c1",
        "H4: R1[x=0]...W2[x = 5]...C2...W1[X = x + 1]...C1",
        "S = r₁(x), w₂(x, 5), c₂, w₁(x, 1), c₁",
        "-- a note\r\nr_1[x];\r\nw_2[x=5]c2w1[x=1]c1\r\n",
    ] {
        let run = support::run(text, Isolation::ReadCommitted);
        assert_eq!(
            (outcomes(&run), table(&run, "items")),
            (outcomes(&plain), "(x, 1)".into()),
            "{text}"
        );
    }
    assert_eq!(
        outcomes(&support::run("y=-3 r1[x=50] r1[y] w2[z] r2[z=9]", Isolation::Snapshot)),
        ["50", "-3", "1 row", "2"]
    );
}

#[test]
fn faulty_textbook_operations_are_each_told() {
    assert_eq!(
        problems("r1[x] q2[x] w7[x]\nw1[x r2 w2[y=z] c1"),
        [
            "1:7 expected an operation such as r1[x], w2[x=5], c1 or a2 but found \"q2\"",
            "1:13 sessions are T1 to T6",
            "2:6 expected \"]\" but found \"r2\"",
            "2:9 this session has not read \"z\" yet",
        ]
    );
}

#[test]
fn reordered_text_keeps_every_comment() {
    let script = parse(&format!(
        "-- top\n{TABLE}begin; -- T1 first\n-- about T2\ndelete from t; -- either\n-- bottom"
    ));
    assert_eq!(
        script.with_turns(&[Session(2)]).to_string(),
        format!(
            "-- top\n{TABLE}-- about T2\ndelete from t; -- T2\nbegin; -- T1 first\n-- bottom\n"
        )
    );
}
