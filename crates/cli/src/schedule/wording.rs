//! Anomalies and their grounds, in English.

use palimpsest_mvcc::Dependency;
use palimpsest_schedule::{
    Anomaly, Awaited, Code, Edge, FalseAlarm, Item, Link, PredicateLock, Script, Session,
};

pub fn name(anomaly: &Anomaly) -> &'static str {
    match anomaly.code {
        Code::P0 => "dirty write",
        Code::P1 => "dirty read",
        Code::P2 if anomaly.is_stale_read() => "stale read",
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
        Link::BuildsOn => format!(
            "{to} built on what {from} wrote to {item}, so nothing was lost, but {from} must come first."
        ),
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

pub fn wait(holder: Session, awaited: Option<&Awaited>) -> String {
    let what = match awaited {
        None => return format!("waits for {holder}"),
        Some(Awaited::Row { row, mode, .. }) => format!("to lock {row} for {}", mode.name()),
        Some(Awaited::Key(key)) => format!("to know whether {key} is taken"),
        Some(Awaited::Table { table, mode }) => format!("to lock {table} in {} mode", mode.name()),
    };
    format!("waits for {holder}, {what}")
}

pub fn false_alarm(victim: Session, alarm: &FalseAlarm, script: &Script) -> String {
    let FalseAlarm { reader, writer, .. } = alarm;
    let lock = match &alarm.lock {
        PredicateLock::Table(table) => {
            format!("the whole table {table}, as a scan with no index does")
        }
        PredicateLock::IndexPage { table, column } => {
            format!("a whole page of the index on {table}({column})")
        }
        PredicateLock::TablePage(table) => {
            format!("a whole page of {table}, as a third row read from it does")
        }
        PredicateLock::Row(row) => row.clone(),
    };
    let blame = if alarm.is_too_wide {
        format!(
            "so {writer}’s write counted as a conflict, though it changed nothing that {reader} asked for"
        )
    } else {
        format!(
            "and {writer} wrote there; serializable aborts at two such conflicts in a row, without waiting for a cycle"
        )
    };
    let statement =
        script.steps()[alarm.step].bare_text().split_whitespace().collect::<Vec<_>>().join(" ");
    format!(
        "{victim}’s abort was a false alarm. {reader}’s “{statement}” took a predicate lock on {lock}, {blame}."
    )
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
    use palimpsest_schedule::Run;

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
