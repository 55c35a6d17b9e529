//! What an exam asks of a schedule in textbook notation.

use palimpsest_schedule::{AsWritten, Edge, Property, Script, Witness};
use serde_json::{Value as Json, json};

use super::names;

fn properties(judged: &AsWritten) -> [(&'static str, &Property); 3] {
    [
        ("recoverable", &judged.recoverable),
        ("cascadeless", &judged.cascadeless),
        ("strict", &judged.strict),
    ]
}

pub fn add_fields(reply: &mut Json, script: &Script, judged: &AsWritten) {
    let edge = |edge: &Edge| json!({ "from": edge.from.to_string(), "to": edge.to.to_string(), "why": pair(script, edge) });
    reply["conflict_order"] = json!(judged.conflict_order.as_deref().map(names));
    reply["precedence"] = judged.edges.iter().map(edge).collect();
    reply["cycle"] = judged.cycle.iter().map(|edge| edge.from.to_string()).collect();
    for (name, property) in properties(judged) {
        reply[name] = match property {
            Property::Holds => json!(true),
            Property::Broken(_) => json!(false),
            Property::Undecided(_) => Json::Null,
        };
    }
}

pub fn lines(script: &Script, judged: &AsWritten) -> Vec<String> {
    let heading = match &judged.conflict_order {
        Some(order) => {
            format!("As written, it is conflict-serializable: {}", names(order).join(", "))
        }
        None => {
            let cycle = Vec::from_iter(judged.cycle.iter().map(|edge| edge.from));
            format!(
                "As written, it is not conflict-serializable: the cycle is {}",
                names(&cycle).join(", ")
            )
        }
    };
    let edge = |edge: &Edge| format!("  {} -> {}: {}", edge.from, edge.to, pair(script, edge));
    let property = |(name, property): (&str, &Property)| match property {
        Property::Holds => format!("It is {name}."),
        Property::Broken(Witness { edge, commit }) => {
            let late = commit.map_or(&script.steps()[edge.steps[1]], |step| &script.steps()[step]);
            format!(
                "It is not {name}: {}, and {} has not committed by {}.",
                pair(script, edge),
                edge.from,
                late.text
            )
        }
        Property::Undecided(Witness { edge, .. }) => {
            format!(
                "Whether it is {name} turns on commits that are not shown: {}.",
                pair(script, edge)
            )
        }
    };
    let mut lines = vec![String::new(), heading];
    lines.extend(judged.edges.iter().map(edge));
    lines.extend(properties(judged).map(property));
    lines
}

fn pair(script: &Script, edge: &Edge) -> String {
    let [first, second] = edge.steps.map(|step| &script.steps()[step].text);
    format!("{first} comes before {second}")
}
