//! Runs recorded on PostgreSQL 17.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Outcome, Row, Run, Script, Value};
use serde_json::{Value as Json, json};

fn rows(rows: &[Row]) -> Json {
    let cell = |value: &Value| match value {
        Value::Null => Json::Null,
        Value::Bool(value) => json!(value),
        Value::Int(value) => json!(value),
        Value::Numeric(value) => json!(value.to_string()),
        Value::Text(value) => json!(value),
    };
    rows.iter().map(|row| row.iter().map(cell).collect::<Json>()).collect()
}

/// The run of a recorded case, and whether it matches the recording step for step.
fn replay(case: &Json) -> (Run, bool) {
    let script = Script::parse(case["script"].as_str().unwrap()).unwrap();
    let level = Isolation::from_name(case["isolation"].as_str().unwrap()).unwrap();
    let run = Run::new(script.clone(), level).finish();
    let step = |step: usize| {
        let waited = run.was_blocked(step);
        match run.outcome(step).unwrap() {
            Outcome::Begun => json!({ "blocked": waited, "status": "begin" }),
            Outcome::Committed => json!({ "blocked": waited, "status": "commit" }),
            Outcome::RolledBack => json!({ "blocked": waited, "status": "rollback" }),
            Outcome::Rows(found) => json!({ "blocked": waited, "rows": rows(found) }),
            Outcome::Count(count) => json!({ "blocked": waited, "count": count }),
            Outcome::Failed(failure) => json!({ "blocked": waited, "error": failure.sqlstate() }),
            other => panic!("{other:?}"),
        }
    };
    let steps: Json = (0..script.steps().len()).map(step).collect();
    let mut tables = script.tables().iter().enumerate();
    let same_tables =
        tables.all(|(at, table)| case["final"][&table.name] == rows(&run.committed_rows(at)));
    (run, steps == case["steps"] && same_tables)
}

fn cases(path: &str) -> Vec<Json> {
    let text = std::fs::read_to_string(path).unwrap();
    let cases: Vec<Json> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

fn ours(name: &str) -> Vec<Json> {
    cases(&format!("{}/../../tests/data/postgres/{name}.jsonl", env!("CARGO_MANIFEST_DIR")))
}

fn assert_all_match(cases: &[Json]) {
    let differing: Vec<_> =
        cases.iter().filter(|case| !replay(case).1).map(|case| &case["name"]).collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn named_scenarios_match_at_every_level() {
    for name in ["memory-anomalies", "deadlocks", "edge-cases"] {
        assert_all_match(&ours(name));
    }
}

#[test]
fn random_schedules_match_below_serializable() {
    let mut cases = ours("random");
    cases.retain(|case| case["isolation"] != "serializable");
    assert_all_match(&cases);
}

/// Which runs PostgreSQL aborts at serializable depends on its query plan, so those are free.
#[test]
fn serializable_commits_only_serial_results_and_allows_what_postgresql_allows() {
    let (mut allowed, mut matched) = (0, 0);
    for case in ours("random").iter().filter(|case| case["isolation"] == "serializable") {
        let (run, matches) = replay(case);
        assert!(run.verdict().anomalies.is_empty(), "{}", case["name"]);
        if !case["steps"].to_string().contains("40001") {
            allowed += 1;
            matched += usize::from(matches);
        }
    }
    println!("{matched} of {allowed} match");
    assert!(allowed > 0 && matched * 100 >= allowed * 99, "{matched} of {allowed}");
}

/// Hermitage is not ours to ship, so it is read from a folder outside the repository.
#[test]
fn hermitage_matches_at_every_level() {
    match std::env::var("PALIMPSEST_DATA") {
        Ok(folder) => assert_all_match(&cases(&format!("{folder}/postgres/hermitage.jsonl"))),
        Err(_) => eprintln!("skipped: PALIMPSEST_DATA is not set"),
    }
}
