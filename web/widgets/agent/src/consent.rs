//! The reader's own conversations go to a server only once they have said so, for those
//! conversations and that server. It is in no scenario, so no file, link or undo can bring it along.

use std::sync::Arc;

use palimpsest_policies::Run;
use palimpsest_ui::Current;

use crate::scenario::{AgentScenario, Origin};

#[derive(Default)]
pub struct Consent {
    asked: Option<Sending>,
    given: Option<Sending>,
}

struct Sending {
    host: String,
    /// For its conversations.
    run: Arc<Run>,
}

impl Consent {
    /// Call before each request to a server. If it may not go, the reader is now being asked.
    pub fn allows(&mut self, scenario: &AgentScenario, host: &str) -> bool {
        let covers = |given: &Sending| given.host == host && given.run.chats == scenario.chats();
        let is_allowed = scenario.origin != Origin::Own || self.given.as_ref().is_some_and(covers);
        let sending = || Sending { host: host.into(), run: scenario.runs[0].clone() };
        self.asked = (!is_allowed).then(sending);
        is_allowed
    }

    /// The host that the reader is being asked about.
    pub fn question(&self) -> Option<&str> {
        self.asked.as_ref().map(|asked| &*asked.host)
    }

    pub fn agree(&mut self) {
        self.given = self.asked.take();
    }

    pub fn drop_question(&mut self) {
        self.asked = None;
    }
}

/// Work that was resumed as private need not say whose its conversations are. Unless they are a
/// story's they count as the reader's, and the scenario then says so through every later change.
pub fn claim_resumed(current: Current<AgentScenario>) {
    let is_resumed = *current.read_untracked() != current.opening();
    if is_resumed && current.is_private() && current.read_untracked().story().is_none() {
        current.adjust(|scenario| scenario.origin = Origin::Own);
    }
}

#[cfg(test)]
mod tests {
    use leptos::prelude::Owner;
    use palimpsest_policies::PolicyName;
    use palimpsest_text::Language::English;
    use palimpsest_ui::write_scenario;

    use super::*;

    fn own(text: &str) -> AgentScenario {
        AgentScenario::pasted(&[text], PolicyName::Rewrite)
    }

    fn open() -> (Owner, Current<AgentScenario>) {
        let owner = Owner::new();
        let current = owner.with(|| Current::new(AgentScenario::named("rewrite"), English));
        (owner, current)
    }

    #[test]
    fn it_is_for_one_server_and_one_set_of_conversations() {
        let (mut consent, bees) = (Consent::default(), own("4 beehives"));
        assert!(consent.allows(&AgentScenario::named("party"), "a"));
        assert!(!consent.allows(&bees, "a"));
        assert_eq!(consent.question(), Some("a"));
        consent.drop_question();
        consent.agree();
        assert!(!consent.allows(&bees, "a"));
        consent.agree();
        assert!(consent.allows(&AgentScenario::pasted(&["4 beehives"], PolicyName::Full), "a"));
        assert!(!consent.allows(&bees, "b"));
        assert!(!consent.allows(&own("6 goats"), "a"));
    }

    #[test]
    fn undo_and_redo_do_not_carry_it_to_other_conversations() {
        let ((_owner, current), mut consent) = (open(), Consent::default());
        for text in ["4 beehives", "6 goats", "9 hens"] {
            current.load(own(text));
        }
        current.undo();
        assert!(!consent.allows(&current.read_untracked(), "a"));
        consent.agree();
        let mut allows = || consent.allows(&current.read_untracked(), "a");
        assert!(allows());
        current.redo();
        assert!(!allows());
        current.undo();
        current.undo();
        assert!(!allows());
        current.undo();
        assert!(allows(), "the story needs none");
        current.redo();
        assert!(!allows());
    }

    #[test]
    fn resumed_work_is_asked_about_even_if_only_the_tab_knew_it_was_private() {
        let marked = write_scenario(&own("4 beehives"), English);
        for saved in [marked, own("4 beehives").runs_as_json()] {
            let (_owner, current) = open();
            current.resume(saved.as_bytes(), true).unwrap();
            claim_resumed(current);
            let allows = || Consent::default().allows(&current.read_untracked(), "a");
            assert!(!allows());
            current.undo();
            current.redo();
            assert!(!allows());
            current.edit(|scenario| scenario.ask("How many?"));
            let restarted = current.read_untracked().restarted();
            current.load(restarted);
            assert!(!allows() && current.is_private());
        }
    }

    #[test]
    fn a_question_typed_about_a_story_needs_none() {
        let ((_owner, current), mut asked) = (open(), AgentScenario::named("party"));
        asked.ask("Who am I?");
        current.resume(write_scenario(&asked, English).as_bytes(), true).unwrap();
        claim_resumed(current);
        assert!(Consent::default().allows(&current.read_untracked(), "a"));
    }
}
