//! The six levels, and which of them can run the pipeline.

use palimpsest_memory::{Isolation, Level, Operator, Strategy};

use crate::outcome::is_refused;
use crate::scenario::Case;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    Refused,
    JustEnough,
    Runs,
}

pub struct Node {
    pub level: Level,
    pub fit: Fit,
    /// How many pipelines of the same length it can run.
    pub covered: usize,
}

pub struct Lattice {
    pub needed: Level,
    /// How many pipelines there are of the same length.
    pub total: usize,
    /// From the strongest isolation down.
    pub nodes: Vec<Node>,
}

impl Lattice {
    pub fn of(case: &Case) -> Self {
        let strategy = Strategy::pipeline(&case.pipeline);
        let needed = strategy.needs();
        let all = pipelines(case.pipeline.len().clamp(1, Operator::TOKI.len()));
        let node = |level: Level| {
            let fit = match is_refused(case, strategy, level.isolation) || !level.covers(needed) {
                true => Fit::Refused,
                false if level == needed => Fit::JustEnough,
                false => Fit::Runs,
            };
            let covered = all.iter().filter(|other| level.covers(other.needs())).count();
            Node { level, fit, covered }
        };
        let levels = Isolation::REAL
            .into_iter()
            .rev()
            .flat_map(|isolation| [false, true].map(|callback| Level { isolation, callback }));
        Self { needed, total: all.len(), nodes: levels.map(node).collect() }
    }
}

/// Counts in base four, with an operator for each digit.
fn pipelines(length: usize) -> Vec<Strategy> {
    let nth = |code: usize| {
        let operators = (0..length).map(|place| Operator::TOKI[code >> (2 * place) & 3]);
        Strategy::pipeline(&Vec::from_iter(operators))
    };
    (0..1 << (2 * length)).map(nth).collect()
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::Fit::{JustEnough, Refused, Runs};
    use super::*;
    use crate::names;

    #[test]
    fn each_level_counts_the_pipelines_that_it_covers() {
        let Lattice { total, nodes, .. } = Lattice::of(&Case::preset(1, English).unwrap());
        assert_eq!(total, 16);
        assert_eq!(Vec::from_iter(nodes.iter().map(|node| node.covered)), [9, 16, 4, 9, 1, 4]);
    }

    #[test]
    fn a_pipeline_needs_the_join_of_its_levels() {
        let mut case = Case::preset(1, English).unwrap();
        case.pipeline = vec![Operator::EvidenceWeighted, Operator::AwaitConfirmation];
        let Lattice { needed, nodes, .. } = Lattice::of(&case);
        assert_eq!(names::level(needed, English), "snapshot + callback");
        assert_eq!(
            Vec::from_iter(nodes.iter().map(|node| node.fit)),
            [Refused, Runs, Refused, JustEnough, Refused, Refused]
        );
    }
}
