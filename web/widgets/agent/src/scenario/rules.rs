use std::sync::Arc;

use palimpsest_agent::{Chat, Difficulty, Fate};
use palimpsest_policies::{Asked, Mark, Run, Settings};
use palimpsest_text::Language;
use palimpsest_ui::Rows;

use crate::library::STORIES;
use crate::marks::marks;

#[derive(Clone, Debug, PartialEq)]
pub struct AgentScenario {
    /// One, or two to compare. A run's position is its side.
    pub runs: Rows<Run>,
    pub origin: Origin,
    /// The conversation on show. One past the last is the answers.
    pub page: usize,
    /// The question that the sentence is about.
    pub question: usize,
    /// Whether the reader is typing the conversations, a sentence at a time.
    pub is_talk: bool,
}

/// Where the conversations came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// A story, or whatever a page or a link supplied.
    Published,
    /// The recipe is not saved, since its episode is.
    Generated(Recipe),
    /// The reader's own.
    Own,
}

/// What the generator is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub seed: u32,
    pub language: Language,
    pub difficulty: Difficulty,
}

impl Default for Recipe {
    fn default() -> Self {
        let difficulty =
            Difficulty { conversations: Some(8), values: Some(2), ..Difficulty::default() };
        Self { seed: 1, language: Language::English, difficulty }
    }
}

impl AgentScenario {
    /// Opens on the first thing that went wrong, if anything did.
    pub fn new(runs: impl IntoIterator<Item = Arc<Run>>, origin: Origin) -> Self {
        let mut rows = Rows::<Run>::default();
        rows.to_mut().extend(runs);
        let first = &rows[0];
        let fault = |(at, mark): (usize, Mark)| Some((at, turning_point(mark.trace?.fate?)?));
        let start =
            if first.settings.policy.profile().keeps_notes() { 0 } else { first.chats.len() };
        let (question, page) =
            marks(first).into_iter().flatten().enumerate().find_map(fault).unwrap_or((0, start));
        Self { runs: rows, origin, page, question, is_talk: false }
    }

    pub fn chats(&self) -> &[Chat] {
        &self.runs[0].chats
    }

    /// The page after the last conversation.
    pub fn answers_page(&self) -> usize {
        self.chats().len()
    }

    pub fn settings(&self) -> Vec<Settings> {
        self.runs.iter().map(|run| run.settings).collect()
    }

    /// The position in [`STORIES`] of the one with these conversations.
    pub fn story(&self) -> Option<usize> {
        STORIES.iter().position(|story| story.tells(self.chats()))
    }

    pub fn is_finished(&self) -> bool {
        self.runs.iter().all(|run| run.is_finished())
    }

    pub fn add_chat(&mut self, chat: Chat) {
        self.runs.to_mut().iter_mut().for_each(|run| Arc::make_mut(run).add_chat(chat.clone()));
    }

    pub fn ask(&mut self, question: &str) {
        for run in self.runs.to_mut() {
            let asked = Asked { question: question.into(), ..Asked::default() };
            Arc::make_mut(run).questions.push(asked);
        }
    }

    /// Forgets the answers to these questions, so that they are asked again.
    pub fn reopen(&mut self, is_meant: impl Fn(&Asked) -> bool) {
        for run in self.runs.to_mut() {
            for asked in Arc::make_mut(run).questions.iter_mut().filter(|asked| is_meant(asked)) {
                *asked = asked.unanswered();
            }
        }
    }

    /// Puts the reader's notes after a conversation, if they fit, and drops what followed.
    pub fn edit_notes(&mut self, side: usize, chat: usize, notes: &str) {
        if let Some(steps) = self.runs[side].steps_through(chat) {
            Arc::make_mut(&mut self.runs.to_mut()[side]).edit(steps - 1, notes);
        }
    }
}

/// With every reply forgotten.
pub fn restarted(run: &Arc<Run>) -> Arc<Run> {
    let mut run = Run::clone(run);
    run.restart();
    Arc::new(run)
}

/// The tokens to read and to write if the model is set to work on these now: afresh, once all are finished.
pub fn work_ahead(runs: &[Arc<Run>]) -> (usize, usize) {
    let is_afresh = runs.iter().all(|run| run.is_finished());
    let left =
        runs.iter().map(|run| if is_afresh { restarted(run).work_left() } else { run.work_left() });
    left.fold((0, 0), |sum, (read, written)| (sum.0 + read, sum.1 + written))
}

/// The conversation at which an answer went wrong.
pub fn turning_point(fate: Fate) -> Option<usize> {
    match fate {
        Fate::Stale(at) | Fate::Lost(at) | Fate::NeverNoted(at) => Some(at),
        Fate::Kept => None,
    }
}

#[cfg(test)]
impl AgentScenario {
    pub fn named(preset: &str) -> Self {
        let source = palimpsest_ui::Source::Preset(preset.into());
        palimpsest_ui::open_scenario(&source, Language::English).unwrap()
    }

    pub fn restarted(&self) -> Self {
        Self::new(self.runs.iter().map(restarted), self.origin.clone())
    }

    /// The reader's own conversations, one for each text, not yet begun.
    pub fn pasted(texts: &[&str], policy: palimpsest_policies::PolicyName) -> Self {
        use palimpsest_agent::{Episode, Turn};

        let chat = |&text: &&str| Chat { turns: vec![Turn::User(text.into())], ..Chat::default() };
        let episode = Episode { chats: texts.iter().map(chat).collect(), ..Episode::default() };
        Self::new([Arc::new(Run::new(&[episode], Settings::new(policy, 300)))], Origin::Own)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_of_the_notes_drops_what_followed_and_leaves_the_other_run_shared() {
        let before = AgentScenario::named("compare");
        let mut after = before.clone();
        after.edit_notes(0, 1, &"x".repeat(301));
        assert_eq!(after, before);
        after.edit_notes(0, 1, "Mine");
        assert_eq!((after.runs[0].steps.len(), after.runs[0].latest_notes()), (2, "Mine"));
        assert!(!after.is_finished() && Arc::ptr_eq(&after.runs[1], &before.runs[1]));
    }

    #[test]
    fn a_question_goes_to_both_runs() {
        let mut scenario = AgentScenario::named("compare");
        scenario.ask("Who am I?");
        assert!(scenario.runs.iter().all(|run| run.questions[3].question == "Who am I?"));
    }

    #[test]
    fn only_the_reopened_question_loses_its_answer() {
        let mut scenario = AgentScenario::named("rewrite");
        let second = scenario.runs[0].questions[1].question.clone();
        scenario.reopen(|asked| asked.question == second);
        let answered = scenario.runs[0].questions.iter().map(|asked| asked.reply.is_some());
        assert_eq!(Vec::from_iter(answered), [true, false, true]);
    }

    #[test]
    fn the_work_ahead_of_a_finished_run_is_all_of_it() {
        let mut scenario = AgentScenario::named("rewrite");
        let whole = work_ahead(&scenario.runs);
        assert!(!scenario.restarted().runs[0].has_begun());
        assert_eq!(whole, work_ahead(&scenario.restarted().runs));
        scenario.edit_notes(0, 5, "Mine");
        assert!((1..whole.0).contains(&work_ahead(&scenario.runs).0));
    }
}
