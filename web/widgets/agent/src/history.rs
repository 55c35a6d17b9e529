//! A ledger's writes, as a scenario for the grid.

use std::sync::Arc;

use palimpsest_policies::{Entry, Run};
use serde::Serialize;

#[derive(Serialize)]
struct Grid<'a> {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    private: bool,
    facts: Vec<Fact<'a>>,
}

#[derive(Serialize)]
struct Fact<'a> {
    subject: &'a str,
    predicate: &'a str,
    object: &'a str,
    valid_from: &'a str,
    valid_to: &'a str,
    recorded_at: &'a str,
    source: &'a str,
}

impl<'a> From<&'a Entry> for Fact<'a> {
    fn from(entry: &'a Entry) -> Self {
        let Entry { subject, predicate, object, valid_from, recorded_at, source } = entry;
        // As in the ledger, a line replaces what was held, whatever its date.
        Self { subject, predicate, object, valid_from, valid_to: "infinity", recorded_at, source }
    }
}

/// Of the first run that has written anything.
pub fn grid_scenario(runs: &[Arc<Run>], private: bool) -> Option<String> {
    let facts = runs.iter().find_map(|run| entries(run))?.into_iter().map(Fact::from).collect();
    Some(serde_json::to_string(&Grid { private, facts }).expect("its keys are text"))
}

/// The key that was written most comes first, since the grid opens on that.
fn entries(run: &Run) -> Option<Vec<&Entry>> {
    let all = Vec::from_iter(run.steps.iter().flat_map(|step| &step.entries));
    let values = |key: &str| {
        all.iter().filter(|entry| entry.predicate == key && !entry.object.is_empty()).count()
    };
    let busiest = &all.iter().max_by_key(|entry| values(&entry.predicate))?.predicate;
    let (first, rest): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.predicate == *busiest);
    Some([first, rest].concat())
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::scenario::AgentScenario;

    #[test]
    fn only_a_ledger_has_one_and_it_is_as_private_as_its_conversations() {
        assert_eq!(grid_scenario(&AgentScenario::named("rewrite").runs, false), None);
        let of = |private| -> Value {
            let json = grid_scenario(&AgentScenario::named("compare").runs, private).unwrap();
            serde_json::from_str(&json).unwrap()
        };
        assert_eq!((of(false).get("private"), &of(true)["private"]), (None, &Value::Bool(true)));
        assert_eq!(of(false)["facts"][0]["predicate"], "read novels");
        assert_eq!(of(false)["facts"][0]["valid_to"], "infinity");
    }
}
