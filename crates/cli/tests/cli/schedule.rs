//! `palimpsest schedule`, run as a user runs it.

use serde_json::json;

use crate::support::{run, run_json};

const LOST_UPDATE: &str = "\
create table t (id int primary key, n int);
insert into t values (1, 1);
begin; select n from t; -- T1
begin; select n from t; -- T2
update t set n = :n + 1; -- T1
update t set n = :n + 1; -- T2
commit; -- T1
commit; -- T2
";
const FILES: [(&str, &str); 1] = [("s.sql", LOST_UPDATE)];

#[test]
fn each_step_has_one_outcome_and_an_anomaly_is_a_result() {
    let reply = run_json("schedule s.sql", &FILES);
    assert_eq!(reply["steps"][1], json!({ "blocked": false, "rows": [[1]] }));
    assert_eq!(reply["steps"][5], json!({ "blocked": true, "count": 1 }));
    assert_eq!(reply["final"], json!({ "t": [[1, 2]] }));
    assert_eq!(
        [&reply["anomalies"][0]["code"], &reply["anomalies"][0]["adya"]],
        ["P4", "G-single"]
    );
    assert!(run("schedule s.sql", &FILES).unwrap().contains("P4, lost update"));
}

#[test]
fn a_stronger_level_aborts_and_a_retry_gets_it_right() {
    let aborted = run_json("schedule s.sql --isolation snapshot", &FILES);
    assert_eq!(aborted["steps"][5]["error"], "40001");
    assert_eq!(aborted["steps"][7]["status"], "rollback");
    let retried = run_json("schedule s.sql --isolation snapshot --retry", &FILES);
    assert_eq!(retried["final"], json!({ "t": [[1, 3]] }));
    assert_eq!(retried["serial_order"], json!(["T1", "T2.2"]));
}

#[test]
fn every_problem_is_named_with_its_place() {
    let script =
        "create table t (n int);\nselect * from t right join t; -- T1\nselect m from t; -- T2";
    let refusal = run("schedule s.sql", &[("s.sql", script)]).unwrap_err();
    let lines: Vec<&str> = refusal.lines().collect();
    assert!(
        lines[0].starts_with("s.sql:2:17:") && lines[0].ends_with("not supported; write left join"),
        "{refusal}"
    );
    assert!(lines[1].starts_with("s.sql:3:8:"), "{refusal}");
}

#[test]
fn textbook_notation_is_judged_as_written_unless_a_level_is_named() {
    let files = [("lost", "r1[x] r2[x] w1[x] w2[x]"), ("dirty", "w1[x=1] r2[x] c2 a1")];
    let lost = run_json("schedule lost", &files);
    assert_eq!(
        [&lost["anomalies"][0]["code"], &lost["cycle"]],
        [&json!("P4"), &json!(["T1", "T2"])]
    );
    assert_eq!(lost.get("conflict_order"), Some(&json!(null)));
    let dirty = run_json("schedule dirty", &files);
    assert_eq!([&dirty["conflict_order"], &dirty["recoverable"]], [&json!(["T2"]), &json!(false)]);
    assert_eq!(dirty["anomalies"][0]["code"], "P1");
    assert_eq!(run_json("schedule dirty --isolation snapshot", &files)["anomalies"], json!([]));
}

#[test]
fn a_false_alarm_names_its_lock_and_a_numeric_is_text() {
    let files = [(
        "s.sql",
        include_str!("../../../../tests/data/samples/scripts/unindexed-serializable.sql"),
    )];
    let reply = run_json("schedule s.sql --isolation serializable", &files);
    assert_eq!([&reply["steps"][4]["rows"][0][0], &reply["steps"][7]["error"]], ["950", "40001"]);
    assert_eq!(reply["false_alarms"][0]["step"], 7);
    let text = run("schedule s.sql --isolation serializable", &files).unwrap();
    assert!(text.contains("the whole table wallets, as a scan with no index does"), "{text}");
}

#[test]
fn every_script_in_the_manual_runs() {
    let blocks = include_str!("../../../../docs/scripts.md").split("```").skip(1).step_by(2);
    let mut codes = Vec::new();
    for block in blocks {
        let script = block.split_once('\n').unwrap().1;
        codes.push(run_json("schedule s --isolation read-committed", &[("s", script)])["anomalies"][0]["code"].clone());
    }
    assert_eq!(codes, [json!("P4"), json!(null), json!("P4"), json!("N1")]);
}
