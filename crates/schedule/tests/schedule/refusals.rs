//! A refusal names one fault, and says what to write instead.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Hint, Script, TYPE_NAMES};

use crate::support::*;

const TABLE: &str = "create table t (id int primary key, name text, day date);\n";

#[test]
fn sql_that_we_lack_comes_with_a_hint() {
    for (sql, hint) in [
        ("select * from t right join t u on true", "left join"),
        ("select id from t union select 1", "where … or …"),
        ("with u as (select 1) select * from u", "from (select …) as name"),
        ("select top 1 * from t", "limit 1"),
        ("select * from t limit 1, 2", "offset"),
        ("select ifnull(id, 0) from t", "coalesce"),
        ("select sqrt(id) from t", "count, sum"),
        ("select count(*) over () from t", "group by"),
        ("select count(*) from t for update", "for update) as locked"),
        ("select * from t where id = max(id)", "(select max"),
        ("select * from t where name = \"ada\"", "'text'"),
        ("select * from t where name similar to 'a'", "like"),
        ("select * from t where day < now()", "date '"),
        ("select day + 1 from t", "date '"),
        ("select * from t lock in share mode", "for share"),
        ("select * from `t`", "\"name\""),
        ("select id from t a, t b", "a.id, b.id"),
        ("select * from u", "one of t"),
        ("select id into x from t", ":n"),
        ("insert ignore into t values (1)", "do nothing"),
        ("insert into t values (1) on duplicate key update id = 2", "on conflict"),
        ("insert into t values (1) on conflict (name) do nothing", "(id)"),
        ("update t set day = '30 Feb'", "'2024-03-01'"),
        ("delete from t limit 1", "(select id"),
        ("create table u (n int)", "before the first step"),
        ("set autocommit = 0", "begin"),
        ("set lock_timeout = 1", "nowait"),
        ("begin deferrable", "leave it out"),
        ("explain select 1", "select, insert"),
    ] {
        let problem = Script::parse(&format!("{TABLE}begin; {sql}; -- T1")).unwrap_err().remove(0);
        let told = problem.hint.as_ref().map(Hint::to_string).unwrap_or_default();
        assert!(problem.line == 2 && told.contains(hint), "{sql}: {problem}");
    }
}

#[test]
fn one_fault_gives_one_problem() {
    let steps = "insert into u values (1, 2);\nselect n from u; update u set n = :n; -- T1";
    for (set_up, problem) in [
        (
            "create table u (id int, n float);",
            "1:27 \"float\" is not a type here; write numeric(10, 2)",
        ),
        (
            "create table u (id int auto_increment, n int); create table v (u int references u);",
            "1:24 \"auto_increment\" is not supported; write id serial primary key",
        ),
        ("create temp table u (id int, n int);", "1:8 \"temp\" is not supported; leave it out"),
        (
            "create table u (id int); alter table u add n int;",
            "1:44 \"n\" is not supported; write create table t (…, name type)",
        ),
    ] {
        assert_eq!(problems(&format!("{set_up}\n{steps}")), [problem]);
    }
    assert_eq!(
        problems(&format!("{TABLE}select nam as n from t; update t set name = :n; -- T1")).len(),
        1
    );
}

#[test]
fn every_listed_type_can_be_written() {
    for name in TYPE_NAMES {
        let kind = name.replace("(n)", "(5)").replace("p, s", "5, 2");
        parse(&format!("create table t (c {kind});\nselect * from t; -- T1"));
    }
}

#[test]
fn a_keyword_can_still_be_a_name() {
    for name in "user desc order group limit end default for left like between date as all set top current_date".split(' ') {
        let text = format!(
            "create table {name} ({name} int); insert into {name} ({name}) values (1);
            update {name} set {name} = {name} + 1 where {name} in (1); -- T1
            select * from {name} where {name} = 2 order by {name} desc; -- T1"
        );
        assert_eq!(outcomes(&run(&text, Isolation::Snapshot)), ["1 row", "2"], "{name}");
    }
}

#[test]
fn a_lab_sheet_may_clear_up_before_and_after() {
    let text = "\\c bank\ndrop table if exists a; create table a (at timestamp default now());
        drop table if exists b; create table b (n int); insert into a default values; commit;
        -- Session 1\nselect * from a;\n-- Cleanup\ndrop table a, b;";
    let script = parse(&parse(text).to_string());
    assert!(script.to_string().ends_with("-- Cleanup\ndrop table a, b;\n"));
    assert_eq!(outcomes(&run(text, Isolation::Snapshot)), ["2000-01-01 00:00:00"]);
}
