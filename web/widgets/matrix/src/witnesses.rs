//! Each anomaly's witness, run at every level.

use std::sync::{Arc, LazyLock};

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Code, Run};
use palimpsest_schedule_view::{Playback, Story, presets, words};
use palimpsest_text::Language;

/// The presets that are the matrix's rows.
pub const ROWS: [&str; 11] =
    ["p0", "p1", "p2", "p3", "p4", "a5a", "a5b", "n1-race", "n2", "p3-reread", "n1"];
/// The first so many rows are the paper's. The rest stand beside them, and are left out of the count.
pub const PUBLISHED: usize = 9;

/// In the order of [`ROWS`].
pub static WITNESSES: LazyLock<[Witness; ROWS.len()]> = LazyLock::new(|| ROWS.map(Witness::run));

#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Admitted,
    /// By what each transaction sees, or by making one wait.
    Prevented,
    PreventedByAbort,
    /// Not this anomaly, but the run has others.
    Masked,
}

impl Finding {
    pub fn of(run: Run, code: Code) -> Self {
        match run.verdict() {
            verdict if verdict.find(code).is_some() => Self::Admitted,
            verdict if !verdict.anomalies.is_empty() => Self::Masked,
            _ if run.transactions().iter().any(|t| t.failure.is_some()) => Self::PreventedByAbort,
            _ => Self::Prevented,
        }
    }

    pub fn is_prevented(self) -> bool {
        matches!(self, Self::Prevented | Self::PreventedByAbort)
    }
}

pub struct Witness {
    pub story: Arc<Story>,
    pub code: Code,
    /// In the order of [`Isolation::ALL`].
    findings: [Finding; 4],
}

impl Witness {
    fn run(preset: &str) -> Self {
        let story = presets::named(preset);
        let code = story.anomaly().expect("a witness names its anomaly");
        let runs = Playback::new(story.clone()).at_every_level(Language::English);
        Self { story, code, findings: runs.map(|run| Finding::of(run, code)) }
    }

    pub fn at(&self, level: Isolation) -> Finding {
        self.findings[level as usize]
    }

    pub fn name(&self, lang: Language) -> String {
        match self.code {
            // Each has two rows, which their titles tell apart.
            Code::P3 | Code::N1 => self.story.title.get(lang).clone(),
            code => words::anomaly(code, lang),
        }
    }
}

/// How many of the paper's anomalies a level prevents.
pub fn prevented(level: Isolation) -> usize {
    WITNESSES[..PUBLISHED].iter().filter(|witness| witness.at(level).is_prevented()).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_computed_cells_equal_the_published_table() {
        let row = |witness: &Witness| {
            let signs = Isolation::REAL.map(|level| match witness.at(level) {
                Finding::Admitted => '✗',
                Finding::Masked => '!',
                Finding::Prevented | Finding::PreventedByAbort => '✓',
            });
            format!("{} {}", witness.code.label(), String::from_iter(signs))
        };
        let toki = "P0 ✓✓✓, P1 ✓✓✓, P2 ✗✓✓, P3 ✗✗✓, P4 ✗✓✓, A5A ✗✓✓, A5B ✗✗✓, N1 ✗✗✓, N2 ✗✗✓";
        assert_eq!(WITNESSES.each_ref().map(row).join(", "), format!("{toki}, P3 ✗✓✓, N1 ✗✗✗"));
        assert!(WITNESSES[..2].iter().all(|it| it.at(Isolation::None) == Finding::Admitted));
    }
}
