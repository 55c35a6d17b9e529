use palimpsest_agent::Reply;
use palimpsest_policies::{Asked, Run, Step};
use serde::{Deserialize, Serialize};

/// Brings a copy of a run in another bundle up to date. A run that is being driven only gains steps,
/// so neither the earlier ones nor the conversations are sent again. It is not for a scan.
#[derive(Serialize, Deserialize)]
pub struct Update {
    new_steps: Vec<Step>,
    proposals: Vec<Reply>,
    questions: Vec<Asked>,
}

impl Update {
    /// For a copy that has the first `shared` steps.
    pub fn since(shared: usize, run: &Run) -> Self {
        Self {
            new_steps: run.steps[shared..].to_vec(),
            proposals: run.proposals.clone(),
            questions: run.questions.clone(),
        }
    }

    pub fn apply(self, run: &mut Run) {
        run.steps.extend(self.new_steps);
        (run.proposals, run.questions) = (self.proposals, self.questions);
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_agent::stories;
    use palimpsest_policies::{PolicyName, Settings, Tools};
    use palimpsest_text::Language;

    use super::*;

    #[test]
    fn a_run_that_is_advanced_through_a_copy_ends_as_one_that_is_not() {
        let episodes = stories(Language::English)[0].1.episodes("party");
        let reply = || Reply { text: "cake: lemon".into(), ..Reply::default() };
        for policy in PolicyName::blind() {
            let mut direct = Run::new(&episodes, Settings::new(policy, 300));
            let (mut run, mut copy) = (direct.clone(), direct.clone());
            while let Some(call) = direct.advance(&Tools::default()).unwrap() {
                direct.resume(call.purpose, reply());
            }
            loop {
                Update::since(copy.steps.len(), &run).apply(&mut copy);
                let next = copy.advance(&Tools::default()).unwrap();
                Update::since(run.steps.len(), &copy).apply(&mut run);
                let Some(call) = next else { break };
                run.resume(call.purpose, reply());
            }
            assert_eq!(run, direct);
        }
    }
}
