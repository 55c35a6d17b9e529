//! Plays recorded notes back as if they were being written.

use crate::scenario::AgentScenario;

pub const TICK_MILLISECONDS: u32 = 40;
/// In characters.
const PER_TICK: usize = 5;
const PAUSE: usize = 300;

/// The page, and how many characters of its notes show after one more tick: `None` once it is over.
pub fn tick(scenario: &AgentScenario, shown: usize) -> (usize, Option<usize>) {
    let page = scenario.page;
    let lengths = scenario
        .runs
        .iter()
        .filter_map(|run| Some(run.steps[run.steps_through(page)? - 1].reply.text.chars().count()));
    if shown + PER_TICK < lengths.max().unwrap_or(0) + PAUSE {
        return (page, Some(shown + PER_TICK));
    }
    let last = scenario.answers_page();
    ((page + 1).min(last), (page + 1 < last).then_some(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_turns_every_page_and_ends_on_the_answers() {
        let (mut scenario, mut shown) = (AgentScenario::named("compare"), Some(0));
        let mut pages = vec![0];
        scenario.page = 0;
        while let Some(so_far) = shown {
            (scenario.page, shown) = tick(&scenario, so_far);
            pages.push(scenario.page);
        }
        pages.dedup();
        assert_eq!(pages, Vec::from_iter(0..=scenario.answers_page()));
    }
}
