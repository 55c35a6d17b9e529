//! Verdicts and outcomes in English. The widgets add the Korean.

use std::fmt;

use palimpsest_mvcc::Dependency;

use crate::{Code, Edge, Finding, Item, Link, Outcome, Row, Value};

impl Code {
    pub const ALL: [Self; 10] = [
        Self::P0,
        Self::P1,
        Self::P2,
        Self::P3,
        Self::P4,
        Self::A5A,
        Self::A5B,
        Self::N1,
        Self::N2,
        Self::N3,
    ];

    pub fn label(self) -> &'static str {
        ["P0", "P1", "P2", "P3", "P4", "A5A", "A5B", "N1", "N2", "N3"][self as usize]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::P0 => "dirty write",
            Self::P1 => "dirty read",
            Self::P2 => "fuzzy read",
            Self::P3 => "phantom",
            Self::P4 => "lost update",
            Self::A5A => "read skew",
            Self::A5B => "write skew",
            Self::N1 => "replay inconsistency",
            Self::N2 => "belief-drift skew",
            Self::N3 => "audit erasure",
        }
    }
}

impl Link {
    /// The two operations, in the letters of the textbooks. Empty if it is no dependency.
    pub fn letters(&self) -> &'static str {
        match self {
            Self::Depends(kind) | Self::Dirty(kind) => match kind {
                Dependency::Overwrite => "ww",
                Dependency::Read => "wr",
                Dependency::Outdate | Dependency::Phantom => "rw",
            },
            Self::Disagrees(_) | Self::Erases(_) => "",
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Row(name) | Self::Belief(name) => out.write_str(name),
            Self::Confidence { candidate, .. } => write!(out, "the confidence in {candidate}"),
            Self::JudgeLog(_) => out.write_str("the judge log"),
            Self::AuditRows(key) => write!(out, "the audit trail of {key}"),
        }
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { from, to, item, .. } = self;
        match &self.link {
            Link::Depends(kind) => {
                match (kind, item) {
                    (Dependency::Overwrite, _) => {
                        write!(out, "{to} replaced what {from} wrote to {item}")
                    }
                    (Dependency::Read, _) => write!(out, "{to} saw what {from} did to {item}"),
                    (Dependency::Outdate, _) => {
                        write!(out, "{from} read {item} without seeing {to}’s change to it")
                    }
                    (Dependency::Phantom, Item::Row(_)) => {
                        write!(out, "{from}’s search missed {item}, which {to} made match")
                    }
                    (Dependency::Phantom, _) => {
                        write!(out, "{from} looked in {item} without seeing {to}’s entry")
                    }
                }?;
                write!(out, ", so {from} must come first.")
            }
            Link::Dirty(Dependency::Overwrite) => {
                write!(out, "{to} overwrote {item} while {from}’s write to it was not committed.")
            }
            Link::Dirty(_) => {
                write!(out, "{to} read {item} while {from}’s write to it was not committed.")
            }
            Link::Disagrees([first, second]) if from.session == to.session => {
                write!(
                    out,
                    "{} was told {first}, and on asking the same question again, {second}.",
                    from.session
                )
            }
            Link::Disagrees([first, second]) => {
                write!(
                    out,
                    "On the same contradiction, {from} was told {first} and {to} was told {second}."
                )
            }
            Link::Erases(value) => {
                write!(out, "{from} dropped {value} from {item}, and no audit row keeps it.")
            }
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Begun => out.write_str("begun"),
            Self::LevelSet => out.write_str("level set"),
            Self::Rows(rows) if rows.is_empty() => out.write_str("no rows"),
            Self::Rows(rows) => out.write_str(&rows.iter().map(row).collect::<Vec<_>>().join(", ")),
            Self::Count(1) => out.write_str("1 row"),
            Self::Count(count) => write!(out, "{count} rows"),
            Self::Committed => out.write_str("committed"),
            Self::RolledBack => out.write_str("rolled back"),
            Self::Crashed => out.write_str("crashed"),
            Self::Replaying => out.write_str("replaying"),
            Self::Found(Finding::Asked) => out.write_str("question sent"),
            Self::Found(Finding::Uncontested) => out.write_str("no contradiction"),
            Self::Found(Finding::Judged(winner)) => write!(out, "verdict: {winner}"),
            Self::Found(Finding::Logged(winner)) => write!(out, "from the log: {winner}"),
            Self::Found(Finding::Weighed(winner)) => write!(out, "strongest: {winner}"),
            Self::Found(Finding::Believed(winner)) => write!(out, "now {winner}"),
            Self::Found(Finding::Kept(winner)) => write!(out, "stays {winner}"),
            Self::Failed(failure) => write!(out, "error {}: {failure}", failure.sqlstate()),
        }
    }
}

fn row(row: &Row) -> String {
    match &row[..] {
        [only] => only.to_string(),
        _ => format!("({})", row.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")),
    }
}
