use std::sync::Arc;

use palimpsest_agent::{Fate, Game, PAD_CHARACTERS, Review, Story, stories};
use palimpsest_policies::{PolicyName, Run, Settings};
use palimpsest_text::Language;

use crate::late::generated;

/// A question and a conversation, by position.
pub type Moment = (usize, usize);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// A position in the library.
    Written(usize),
    Generated(u32),
    /// The story that the page's author supplied.
    Supplied,
    /// The story that the reader wrote.
    Own,
}

#[derive(Clone, PartialEq)]
pub struct NotepadScenario {
    pub choice: Choice,
    /// Each language has stories of its own, so a game that has begun keeps to one.
    pub(super) told_in: Language,
    pub game: Game,
    /// The pad as typed so far, which may be over the limit.
    pub pad: String,
    pub answers: Vec<String>,
    /// What is being replayed. `None` is where it first went wrong.
    pub moment: Option<Moment>,
    /// The model's play of the same story.
    pub rival: Arc<Run>,
    /// What is in the editor. It need not be playable.
    pub draft: Option<Story>,
    /// Never without a draft.
    pub is_editing: bool,
}

impl Choice {
    /// `None` for a story that only its scenario holds, or if the generator has not been fetched.
    pub(super) fn story(self, lang: Language) -> Option<Story> {
        match self {
            Self::Written(at) => Some(stories(lang).swap_remove(at).1),
            Self::Generated(seed) => generated(seed, lang),
            Self::Supplied | Self::Own => None,
        }
    }
}

impl NotepadScenario {
    pub(super) fn new(choice: Choice, story: Story, told_in: Language) -> Self {
        let settings = Settings::new(PolicyName::Rewrite, PAD_CHARACTERS);
        Self {
            choice,
            told_in,
            pad: String::new(),
            answers: vec![String::new(); story.questions.len()],
            moment: None,
            rival: Arc::new(Run::new(&story.episodes(""), settings)),
            game: Game::new(story),
            draft: None,
            is_editing: false,
        }
    }

    /// A new game. A story that is not in the library is this one's. The same story keeps its draft.
    pub fn started(&self, choice: Choice, lang: Language) -> Self {
        let story = choice.story(lang).unwrap_or_else(|| self.game.story().clone());
        let draft = self.own_draft().filter(|_| choice == self.choice).cloned();
        Self { draft, ..Self::new(choice, story, lang) }
    }

    /// A new game of this story, which is the reader's own unless it is the one on show.
    pub fn with_story(&self, story: Story) -> Self {
        let choice = if story == *self.game.story() { self.choice } else { Choice::Own };
        Self::new(choice, story, self.told_in)
    }

    /// What the reader has written, finished or not.
    pub fn own_story(&self) -> Option<&Story> {
        self.own_draft().or((self.choice == Choice::Own).then(|| self.game.story()))
    }

    /// On the reader's own story, or else on one that they `left` earlier, or else on the story on show.
    pub fn open_editor(&mut self, left: Option<Story>) {
        let own = self.own_story().cloned().or(left);
        self.draft = Some(own.unwrap_or_else(|| self.game.story().clone()));
        self.is_editing = true;
    }

    pub fn close_editor(&mut self) {
        (self.draft, self.is_editing) = (self.own_draft().cloned(), false);
    }

    /// The tuned note-taker keeps its ledger, and any other model rewrites its pad. One that has begun stays.
    pub fn choose_rival(&mut self, is_tuned: bool) {
        if !self.rival.has_begun() {
            let policy = if is_tuned { PolicyName::LedgerTuned } else { PolicyName::Rewrite };
            Arc::make_mut(&mut self.rival).settings.policy = policy;
        }
    }

    /// Moves on, unless the pad is over the limit.
    pub fn turn_page(&mut self) {
        _ = self.game.write_pad(&self.pad);
    }

    pub fn hand_in(&mut self) {
        _ = self.game.answer(self.answers.clone());
    }

    /// Reverses the grader's mark for a question, or gives it back.
    pub fn overrule(&mut self, question: usize) {
        if let Some(review) = self.game.review().get(question) {
            _ = self.game.mark(question, (!review.is_overruled).then_some(!review.is_right()));
        }
    }

    /// The draft, unless it is only a copy of the story on show.
    pub(super) fn own_draft(&self) -> Option<&Story> {
        self.draft.as_ref().filter(|draft| *draft != self.game.story())
    }

    pub(super) fn has_begun(&self) -> bool {
        !self.game.pads().is_empty() || !self.pad.is_empty() || self.rival.has_begun()
    }

    pub(super) fn has_answered(&self) -> bool {
        self.answers.iter().any(|answer| !answer.is_empty())
    }

    pub(super) fn last_pad(&self) -> &str {
        self.game.pads().last().map_or("", |pad| pad.text())
    }
}

/// Where a fact first went wrong or, if all were kept, where the first one last changed.
pub fn turning_point(reviews: &[Review]) -> Moment {
    let question = reviews.iter().position(|review| review.fate != Fate::Kept).unwrap_or(0);
    match reviews[question].fate {
        Fate::Stale(at) | Fate::Lost(at) | Fate::NeverNoted(at) => (question, at),
        Fate::Kept => (question, reviews[question].history.last().map_or(0, |(at, _)| *at)),
    }
}
