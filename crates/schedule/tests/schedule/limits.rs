//! A script at each limit is read, and one just past it is refused.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Cause, Failure, MAX_BYTES, Outcome, Script};

use crate::support::{outcomes, run};

const TABLE: &str = "create table t (n int, s text);\n";

fn list(count: usize, item: impl Fn(usize) -> String) -> String {
    Vec::from_iter((0..count).map(item)).join(", ")
}

fn ends_at(most: usize, cause: fn(usize) -> Cause, script: impl Fn(usize) -> String) {
    assert_eq!(Script::parse(&script(most)).err(), None);
    let text = script(most + 1);
    let problem = Script::parse(&text).unwrap_err().remove(0);
    assert!(text.get(problem.span).is_some());
    assert_eq!(problem.cause, cause(most));
}

#[test]
fn size_statements_and_replays() {
    let padded = |size: usize| format!("c1{}", " ".repeat(size - 2));
    ends_at(MAX_BYTES, |most| Cause::TooLarge(most / 1000), padded);
    ends_at(500, Cause::TooLong, |count| "commit; -- T1\n".repeat(count));
    ends_at(500, Cause::TooLong, |count| "r1[x] ".repeat(count));
    ends_at(500, Cause::TooManyReplays, |count| {
        let (tens, ones) = ("replay; ".repeat(count / 10), "replay; ".repeat(count % 10));
        format!("{}{tens}-- T1\nread a.x; {ones}-- T2", "read a.x; ".repeat(10))
    });
}

#[test]
fn rows_count_over_the_whole_script() {
    let insert = |count| format!("insert into t values {};", list(count, |n| format!("({n})")));
    ends_at(100, Cause::TooManyRows, |count| {
        format!("{TABLE}{}\n{} -- T1", insert(60), insert(count - 60))
    });
    ends_at(100, Cause::TooManyRows, |count| list(count, |n| format!("r1[x{n}]")));
}

#[test]
fn columns_and_texts() {
    let ns = |count| list(count, |_| "n".into());
    ends_at(20, Cause::TooManyColumns, |count| {
        format!("create table t ({});\ncommit; -- T1", list(count, |n| format!("c{n} int")))
    });
    ends_at(20, Cause::TooManyColumns, |count| {
        format!("{TABLE}select {} from t; -- T1", ns(count))
    });
    ends_at(20, Cause::TooManyColumns, |count| {
        format!("{TABLE}select * from t order by {}; -- T1", ns(count))
    });
    ends_at(200, Cause::LongText, |count| {
        format!("{TABLE}update t set s = '{}'; -- T1", "가".repeat(count))
    });
}

fn filled(steps: &str) -> String {
    format!(
        "{TABLE}insert into t values {};\n{steps}; -- T1",
        list(100, |n| format!("({n}, 'ab')"))
    )
}

#[test]
fn a_long_list_is_within_a_runs_allowance_of_work() {
    let select =
        format!("select count(*) from t where n in ({})", list(55_000, |n| (n % 7).to_string()));
    assert_eq!(outcomes(&run(&filled(&select), Isolation::Serializable)), ["7"]);
}

#[test]
fn runaway_work_fails_its_statement() {
    let nested = "select 1 from t a where exists (select 1 from t b where exists (select 1 from t c where \
        exists (select 1 from t d where a.n + b.n + c.n + d.n < 0)))";
    for steps in [
        "select count(*) from t a, t b, t c",
        nested,
        &"insert into t select * from t; ".repeat(4),
        &"update t set s = s || s; ".repeat(9),
    ] {
        let run = run(&filled(steps), Isolation::ReadCommitted);
        let last = run.outcome(run.script().steps().len() - 1);
        assert_eq!(last, Some(&Outcome::Failed(Failure::BeyondLimits)), "{steps}");
    }
}

#[test]
fn runaway_nesting_is_refused() {
    for (open, close) in [("(select ", ")"), ("abs(", ")"), ("(", " between 1 and 2)::int")] {
        let text = filled(&format!("select {}n{} from t", open.repeat(40), close.repeat(40)));
        assert_eq!(Script::parse(&text).unwrap_err()[0].cause, Cause::TooComplex, "{open}");
    }
}

#[test]
fn an_unclosed_comment_is_refused_where_it_opens() {
    let text = format!("{TABLE}/* a */ commit {} -- T1", "/* ".repeat(60_000));
    let problem = Script::parse(&text).unwrap_err().remove(0);
    assert_eq!((problem.line, problem.column), (2, 16));
}
