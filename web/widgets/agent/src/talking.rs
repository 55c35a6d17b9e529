//! A talk: each sentence that the reader types is a conversation of its own.

use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_agent::{Chat, Episode, Turn};
use palimpsest_model_view::Skill;
use palimpsest_policies::{PolicyName, Run, Settings};
use palimpsest_text::{Language, has_hangul};

use crate::running;
use crate::scenario::{AgentScenario, Origin, check_size};
use crate::state::Agent;

/// Says whether the sentence was taken.
pub fn say(agent: Agent, sentence: &str, lang: Language) -> bool {
    let sentence = sentence.trim();
    if sentence.is_empty() {
        return false;
    }
    let chat = Chat { turns: vec![Turn::User(sentence.into())], ..Chat::default() };
    let mut next = agent.current.read_untracked().clone();
    if next.is_talk {
        next.add_chat(chat);
    } else {
        let mut settings = agent.settings()[0];
        if !agent.has_chosen_policy.get_value() {
            let has_note_taker = !has_hangul(sentence) && untrack(|| agent.may_use(Skill::Notes));
            settings.policy =
                if has_note_taker { PolicyName::LedgerTuned } else { PolicyName::LedgerRules };
        }
        next = opening(chat, settings);
    }
    if let Err(why) = check_size(&next.runs[0], lang) {
        agent.refusal.set(Some(why));
        return false;
    }
    let needs_no_model = !next.runs[0].settings.policy.profile().reads_with_model;
    agent.current.load(next);
    if needs_no_model {
        running::start(agent)
    } else {
        running::go_on_if_ready(agent)
    }
    true
}

fn opening(chat: Chat, settings: Settings) -> AgentScenario {
    let run = Run::new(&[Episode { chats: vec![chat], ..Episode::default() }], settings);
    AgentScenario { is_talk: true, ..AgentScenario::new([Arc::new(run)], Origin::Own) }
}

/// Which example to offer, for as long as the reader has said nothing but the examples.
pub fn next_example(scenario: &AgentScenario, examples: &[&str]) -> Option<usize> {
    let chats = if scenario.is_talk { scenario.chats() } else { &[] };
    let said = Vec::from_iter(chats.iter().flat_map(|chat| &chat.turns).map(Turn::text));
    examples.starts_with(&said).then_some(said.len())
}

#[cfg(test)]
mod tests {
    use palimpsest_agent::{Purpose, Reply};
    use palimpsest_policies::Tools;
    use palimpsest_ui::{Scenario, write_scenario};

    use super::*;

    fn chat(text: &str) -> Chat {
        Chat { turns: vec![Turn::User(text.into())], ..Chat::default() }
    }

    #[test]
    fn a_new_sentence_keeps_the_pad_reopens_the_questions_and_is_saved() {
        let mut talk =
            opening(chat("I have 4 beehives."), Settings::new(PolicyName::LedgerRules, 300));
        talk.ask("How many beehives do I have?");
        let run = Arc::make_mut(&mut talk.runs.to_mut()[0]);
        run.advance(&Tools::default()).unwrap();
        run.resume(Purpose::Answer(0), Reply { text: "4".into(), ..Reply::default() });
        assert!(talk.is_finished());
        talk.add_chat(chat("I have 6 beehives now."));
        assert_eq!(
            (talk.runs[0].latest_notes(), &talk.runs[0].questions[0].reply),
            ("5 beehives: 4", &None)
        );
        let saved = write_scenario(&talk, Language::English);
        assert!(talk.is_private());
        assert_eq!(AgentScenario::read(saved.as_bytes(), Language::English), Ok(talk));
    }

    #[test]
    fn examples_are_offered_until_the_reader_says_something_else() {
        let (examples, settings) = (["One", "Two"], Settings::new(PolicyName::LedgerTuned, 300));
        assert_eq!(next_example(&AgentScenario::named("party"), &examples), Some(0));
        assert_eq!(next_example(&opening(chat("One"), settings), &examples), Some(1));
        assert_eq!(next_example(&opening(chat("Mine"), settings), &examples), None);
    }
}
