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
    in_any_order(&rows.iter().map(|row| row.iter().map(cell).collect::<Json>()).collect())
}

fn in_any_order(rows: &Json) -> Json {
    let mut rows = rows.as_array().unwrap().clone();
    rows.sort_by_key(Json::to_string);
    rows.into()
}

/// Whether a run matches the recording step for step.
fn matches(case: &Json) -> bool {
    let script = Script::parse(case["script"].as_str().unwrap()).unwrap();
    let level = Isolation::from_name(case["isolation"].as_str().unwrap()).unwrap();
    let run = Run::new(script.clone(), level).finish();
    let step = |step: usize| {
        let waited = run.was_blocked(step);
        match run.outcome(step).unwrap() {
            Outcome::Begun => json!({ "blocked": waited, "status": "begin" }),
            Outcome::Committed => json!({ "blocked": waited, "status": "commit" }),
            Outcome::LevelSet => json!({ "blocked": waited, "status": "set" }),
            Outcome::Saved => json!({ "blocked": waited, "status": "savepoint" }),
            Outcome::Released => json!({ "blocked": waited, "status": "release" }),
            Outcome::Locked => json!({ "blocked": waited, "status": "lock table" }),
            Outcome::RolledBack | Outcome::RolledBackToSavepoint => {
                json!({ "blocked": waited, "status": "rollback" })
            }
            Outcome::Rows(found) => json!({ "blocked": waited, "rows": rows(found) }),
            Outcome::Count(count) => json!({ "blocked": waited, "count": count }),
            Outcome::Failed(failure) => json!({ "blocked": waited, "error": failure.sqlstate() }),
            other => panic!("{other:?}"),
        }
    };
    let steps: Json = (0..script.steps().len()).map(step).collect();
    let mut tables = script.tables().iter().enumerate();
    let same_tables = tables.all(|(at, table)| {
        in_any_order(&case["final"][&table.name]) == rows(&run.committed_rows(at))
    });
    let mut recorded = case["steps"].clone();
    for rows in recorded.as_array_mut().unwrap().iter_mut().filter_map(|step| step.get_mut("rows"))
    {
        *rows = in_any_order(rows);
    }
    let is_sound = || level != Isolation::Serializable || run.verdict().anomalies.is_empty();
    steps == recorded && same_tables && is_sound()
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
        cases.iter().filter(|case| !matches(case)).map(|case| &case["name"]).collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn named_scenarios_match_at_every_level() {
    for name in ["memory-anomalies", "deadlocks", "edge-cases"] {
        assert_all_match(&ours(name));
    }
}

#[test]
fn random_schedules_match_at_every_level() {
    assert_all_match(&ours("random"));
}

#[test]
fn course_sql_matches() {
    for name in ["course", "lab-sheets", "constraints"] {
        assert_all_match(&ours(name));
    }
}

/// Hermitage is not ours to ship, and the repository holds a quarter of the course recordings.
#[test]
fn recordings_outside_the_repository_match() {
    let Ok(folder) = std::env::var("PALIMPSEST_DATA") else {
        return eprintln!("skipped: PALIMPSEST_DATA is not set");
    };
    for name in ["hermitage", "course"] {
        assert_all_match(&cases(&format!("{folder}/postgres/{name}.jsonl")));
    }
}
