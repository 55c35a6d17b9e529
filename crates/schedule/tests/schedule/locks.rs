//! Row locks and predicate locks, and what a run tells of them.

use palimpsest_mvcc::Isolation::{self, *};
use palimpsest_schedule::{Awaited, FalseAlarm, LockMode, PredicateLock, Run, Session};

use crate::support::{self, codes, outcomes, table};

const OPENING: &str =
    "create table t (id int primary key, n int); create table c (t int references t);
    insert into t values (1, 0), (2, 0), (3, 0), (4, 0);
    T1: begin; T2: begin;\n";

fn run(steps: &str, level: Isolation) -> Run {
    support::run(&format!("{OPENING}{steps}"), level)
}

fn false_alarms(run: &Run) -> Vec<FalseAlarm> {
    (0..run.events().len()).filter_map(|event| run.false_alarm(event)).collect()
}

#[test]
fn a_row_shows_who_holds_it_and_who_waits() {
    let steps = "T1: insert into c values (1); T2: select * from t where id = 1 for share; T3: delete from t;";
    let run = run(steps, ReadCommitted);
    let row = run.stored_versions(0).remove(0);
    assert_eq!(row.locks, [(Session(1), LockMode::KeyShare), (Session(2), LockMode::Share)]);
    assert_eq!(row.awaited_by, [(Session(3), LockMode::Update)]);
    let awaited = Awaited::Row {
        row: "t[id = 1]".into(),
        mode: LockMode::Update,
        through_foreign_key: false,
    };
    assert_eq!(run.events().last().unwrap().awaited, Some(awaited));
}

#[test]
fn two_that_share_a_lock_and_then_write_deadlock() {
    let share = "select n from t where id = 1 for share";
    let run = run(
        &format!("T1: {share}; T2: {share}; T1: update t set n = 1; T2: update t set n = 2;"),
        Snapshot,
    );
    assert!(outcomes(&run)[4] == "4 rows" && outcomes(&run)[5].starts_with("error 40P01"));
}

#[test]
fn the_cures_of_a_lost_update_and_a_queue_are_sound() {
    let next = "(select id from t where n = 0 order by id limit 1 for update skip locked)";
    for (each, rows) in [
        ("update t set n = n + 1 where id = 1", "(1, 2), (2, 0)"),
        (
            "select n from t where id = 1 for update; update t set n = :n + 1 where id = 1",
            "(1, 2), (2, 0)",
        ),
        (&format!("update t set n = 1 where id = {next}"), "(1, 1), (2, 1)"),
    ] {
        let run = run(&format!("T1: {each}; T2: {each}; T1: commit; T2: commit;"), ReadCommitted);
        assert_eq!((&*codes(&run), &table(&run, "t")[..rows.len()]), ("", rows), "{each}");
    }
}

#[test]
fn a_subquery_keeps_its_snapshot_through_a_wait_and_so_loses_an_update() {
    let each = "update t set n = (select n from t where id = 1) + 1 where id = 1";
    let run = run(&format!("T1: {each}; T2: {each}; T1: commit; T2: commit;"), ReadCommitted);
    assert_eq!((&*codes(&run), &table(&run, "t")[..6]), ("P4", "(1, 1)"));
}

#[test]
fn a_foreign_key_depends_on_its_parents_key_alone() {
    let steps = "T1: insert into c values (1); T2: update t set n = 1; commit; T1: update t set n = 2; commit;";
    assert_eq!(codes(&run(steps, ReadCommitted)), "");
}

#[test]
fn a_false_alarm_names_the_lock_that_was_too_wide() {
    let index_page = PredicateLock::IndexPage { table: "t".into(), column: "id".into() };
    for (reads, writes, lock) in [
        (
            ["n = 5", "n = 6"],
            ["update t set n = 1 where id = 1", "update t set n = 1 where id = 2"],
            PredicateLock::Table("t".into()),
        ),
        (
            ["id = 5", "id = 6"],
            ["insert into t values (5)", "insert into t values (6)"],
            index_page,
        ),
        (
            ["id = 1", "id in (1, 2, 3)"],
            ["update t set n = 1 where id = 4", "update t set n = 1 where id = 1"],
            PredicateLock::TablePage("t".into()),
        ),
    ] {
        let ([first, second], [one, other]) = (reads, writes);
        let steps = format!(
            "T1: select * from t where {first}; T2: select * from t where {second};
            T1: {one}; T2: {other}; T1: commit; T2: commit;"
        );
        let alarms = false_alarms(&run(&steps, Serializable));
        let told =
            alarms.into_iter().map(|it| (it.reader.session, it.step, it.lock, it.is_too_wide));
        assert_eq!(Vec::from_iter(told), [(Session(2), 3, lock, true)]);
    }
}

#[test]
fn an_abort_that_prevents_a_cycle_is_no_false_alarm() {
    let skew = support::run("r1[x] r2[y] w1[y] w2[x] c1 c2", Serializable);
    assert!(outcomes(&skew)[5].starts_with("error 40001") && false_alarms(&skew).is_empty());
    let chain = support::run("r1[x] r2[y] w3[y] c3 w2[x] a2 c1", Serializable);
    assert_eq!(Vec::from_iter(false_alarms(&chain).iter().map(|it| it.is_too_wide)), [false]);
}
