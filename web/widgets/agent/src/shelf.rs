//! The recordings, and each run that the reader has left, so that going back to it loses nothing.

use std::sync::Arc;

use palimpsest_policies::{Run, Settings};

use crate::library::RECORDINGS;
use crate::scenario::AgentScenario;

/// The latest comes last.
pub struct Shelf(Vec<Arc<Run>>);

impl Shelf {
    pub fn new() -> Self {
        Self(RECORDINGS.clone())
    }

    /// A run of the reader's replaces their earlier attempt, but never a recording.
    pub fn keep(&mut self, scenario: &AgentScenario) {
        for run in scenario.runs.iter().filter(|run| run.has_begun()) {
            let is_live = |it: &Run| it.command.is_empty();
            let is_earlier = |it: &Run| is_live(it) && is_live(run) && it.is_attempt_at(run);
            self.0.retain(|other| other != run && !is_earlier(other));
            self.0.push(run.clone());
        }
    }

    /// The conversations and questions of `like` under these settings, as far as they have been run.
    pub fn attempt(&self, like: &Run, settings: Settings) -> Arc<Run> {
        let mut fresh = like.clone();
        fresh.restart();
        fresh.settings = settings;
        let found = self.0.iter().rfind(|run| run.is_attempt_at(&fresh));
        let Some(mut found) = found.cloned() else { return Arc::new(fresh) };
        // The reader's own questions go with them from run to run.
        for asked in fresh.questions {
            if found.questions.iter().all(|it| it.question != asked.question) {
                Arc::make_mut(&mut found).questions.push(asked);
            }
        }
        found
    }

    /// The recordings of these runs, if each has one and they are not what is on show.
    pub fn recordings(&self, runs: &[Arc<Run>]) -> Option<Vec<Arc<Run>>> {
        let recording = |run: &Arc<Run>| {
            self.0.iter().find(|it| !it.command.is_empty() && it.is_attempt_at(run)).cloned()
        };
        runs.iter().map(recording).collect::<Option<Vec<_>>>().filter(|found| found != runs)
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_policies::PolicyName;

    use super::*;

    #[test]
    fn a_question_of_the_readers_reaches_a_recording_that_is_shown_later() {
        let mut scenario = AgentScenario::named("rewrite");
        scenario.ask("Who am I?");
        let other = Shelf::new().attempt(&scenario.runs[0], Settings::new(PolicyName::Ledger, 300));
        assert!(other.has_read_all() && other.questions[3].question == "Who am I?");
    }

    #[test]
    fn the_readers_latest_attempt_comes_back_and_so_can_the_recording() {
        let (mut shelf, recorded) = (Shelf::new(), AgentScenario::named("rewrite"));
        assert_eq!(shelf.recordings(&recorded.runs), None);
        let mut mine = recorded.clone();
        for notes in ["First", "Second"] {
            mine.edit_notes(0, 0, notes);
            shelf.keep(&mine);
        }
        assert_eq!(shelf.0.len(), RECORDINGS.len() + 1);
        let under =
            |policy, budget| shelf.attempt(&recorded.runs[0], Settings::new(policy, budget));
        assert_eq!(under(PolicyName::Rewrite, 300).latest_notes(), "Second");
        assert_eq!(under(PolicyName::Ledger, 300), AgentScenario::named("ledger").runs[0]);
        assert!(!under(PolicyName::Rewrite, 70).has_begun());
        assert_eq!(shelf.recordings(&mine.runs), Some(recorded.runs.to_vec()));
    }
}
