//! Anomalies and their grounds, in English.

use palimpsest_mvcc::Dependency;
use palimpsest_schedule::{Code, Edge, Item, Link};

pub fn name(code: Code) -> &'static str {
    match code {
        Code::P0 => "dirty write",
        Code::P1 => "dirty read",
        Code::P2 => "fuzzy read",
        Code::P3 => "phantom",
        Code::P4 => "lost update",
        Code::A5A => "read skew",
        Code::A5B => "write skew",
        Code::N1 => "replay inconsistency",
        Code::N2 => "belief-drift skew",
        Code::N3 => "audit erasure",
    }
}

pub fn edge(edge: &Edge) -> String {
    let (Edge { from, to, .. }, item) = (edge, item(&edge.item));
    match &edge.link {
        Link::Depends(kind) => {
            let what = match (kind, &edge.item) {
                (Dependency::Overwrite, _) => format!("{to} replaced what {from} wrote to {item}"),
                (Dependency::Read, _) => format!("{to} saw what {from} did to {item}"),
                (Dependency::Outdate, _) => {
                    format!("{from} read {item} without seeing {to}’s change to it")
                }
                (Dependency::Phantom, Item::Row(_)) => {
                    format!("{from}’s search missed {item}, which {to} made match")
                }
                (Dependency::Phantom, _) => {
                    format!("{from} looked in {item} without seeing {to}’s entry")
                }
            };
            format!("{what}, so {from} must come first.")
        }
        Link::Dirty(Dependency::Overwrite) => {
            format!("{to} overwrote {item} while {from}’s write to it was not committed.")
        }
        Link::Dirty(_) => format!("{to} read {item} while {from}’s write to it was not committed."),
        Link::Disagrees([first, second]) if from.session == to.session => {
            let who = from.session;
            format!("{who} was told {first}, and on asking the same question again, {second}.")
        }
        Link::Disagrees([first, second]) => {
            format!(
                "On the same contradiction, {from} was told {first} and {to} was told {second}."
            )
        }
        Link::Erases(value) => {
            format!("{from} dropped {value} from {item}, and no audit row keeps it.")
        }
    }
}

fn item(item: &Item) -> String {
    match item {
        Item::Row(name) | Item::Belief(name) => name.clone(),
        Item::Confidence { candidate, .. } => format!("the confidence in {candidate}"),
        Item::JudgeLog(_) => "the judge log".into(),
        Item::AuditRows(key) => format!("the audit trail of {key}"),
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_mvcc::Isolation;
    use palimpsest_schedule::{Run, Script};

    use super::*;

    #[test]
    fn a_cycle_is_told_edge_by_edge() {
        let script = Script::parse("r1[x] w2[x] c2 w1[x] c1").unwrap();
        let verdict = Run::new(script, Isolation::ReadCommitted).finish().verdict();
        assert_eq!(
            Vec::from_iter(verdict.anomalies[0].edges.iter().map(edge)),
            [
                "T1 read x without seeing T2’s change to it, so T1 must come first.",
                "T1 replaced what T2 wrote to x, so T2 must come first."
            ]
        );
    }
}
