//! Each anomaly's witness, run at every level.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Code, Run};
use palimpsest_schedule_view::presets;
use palimpsest_text::Language;

/// The presets that are the matrix's rows.
pub const WITNESSES: [&str; 10] =
    ["p0", "p1", "p2", "p3", "p4", "a5a", "a5b", "n1-race", "n2", REREAD];
/// Shown beside the paper's nine, and left out of their count.
pub const REREAD: &str = "p3-reread";

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Admitted,
    /// By what each transaction sees, or by making one wait.
    Prevented,
    PreventedByAbort,
    /// Not this anomaly, but the run has others.
    Masked,
}

impl Cell {
    pub fn is_prevented(self) -> bool {
        matches!(self, Self::Prevented | Self::PreventedByAbort)
    }
}

pub struct Witness {
    pub preset: &'static str,
    pub code: Code,
    /// In the order of [`Isolation::ALL`].
    cells: [Cell; 4],
}

impl Witness {
    pub fn run(preset: &'static str) -> Self {
        let scenario = presets::named(preset);
        let (code, script) = (
            scenario.anomaly().expect("a witness names its anomaly"),
            scenario.script(false, Language::English),
        );
        let cell = |level| {
            let run =
                Run::new(script.clone(), level).retrying(scenario.retry == Some(true)).finish();
            match run.verdict() {
                verdict if verdict.find(code).is_some() => Cell::Admitted,
                verdict if !verdict.anomalies.is_empty() => Cell::Masked,
                _ if run.transactions().iter().any(|t| t.failure.is_some()) => {
                    Cell::PreventedByAbort
                }
                _ => Cell::Prevented,
            }
        };
        Self { preset, code, cells: Isolation::ALL.map(cell) }
    }

    pub fn at(&self, level: Isolation) -> Cell {
        self.cells[level as usize]
    }
}
