use leptos::prelude::*;
use palimpsest_agent::{Game, Stage};
use palimpsest_text::Language;

use crate::rival::Rival;
use crate::scenario::Choice;

#[derive(Clone, Copy)]
pub struct Notepad {
    pub choice: RwSignal<Choice>,
    pub game: RwSignal<Game>,
    /// The story's language, which stays once the game has begun, and the reader's.
    pub told_in: RwSignal<Language>,
    pub reader: StoredValue<Language>,
    /// The question and the conversation being replayed. `None` is where it first went wrong.
    pub moment: RwSignal<Option<(usize, usize)>>,
    pub rival: Rival,
    /// The pad as typed so far, which may be over the limit.
    pub pad: RwSignal<String>,
    pub answers: RwSignal<Vec<String>>,
    /// Counts fresh starts, each of which needs an empty field.
    pub round: RwSignal<u32>,
    /// The reader has acted, so a new stage may take the focus without stealing it from the page.
    pub is_engaged: StoredValue<bool>,
}

impl Notepad {
    pub fn new(choice: Choice, game: Game, told_in: Language, reader: Language) -> Self {
        Self {
            told_in: RwSignal::new(told_in),
            reader: StoredValue::new(reader),
            moment: RwSignal::new(None),
            choice: RwSignal::new(choice),
            pad: RwSignal::new(game.pads().last().map_or("", |pad| pad.text()).to_owned()),
            answers: RwSignal::new(vec![String::new(); game.story().questions.len()]),
            rival: Rival::new(&game),
            game: RwSignal::new(game),
            round: RwSignal::new(0),
            is_engaged: StoredValue::new(false),
        }
    }

    pub fn start(self, choice: Choice, lang: Language) {
        let story =
            choice.story(lang).unwrap_or_else(|| self.game.read_untracked().story().clone());
        self.answers.set(vec![String::new(); story.questions.len()]);
        self.game.set(Game::new(story));
        self.rival.follow(&self.game.read_untracked());
        self.choice.set(choice);
        self.told_in.set(lang);
        self.moment.set(None);
        self.pad.set(String::new());
        self.round.update(|round| *round += 1);
    }

    pub fn has_begun(self) -> bool {
        self.position() > 0 || !self.pad.read().is_empty() || self.rival.has_begun()
    }

    /// The position of the conversation being read, or the number of them once all are read.
    pub fn position(self) -> usize {
        self.game.read().pads().len()
    }

    pub fn length(self) -> usize {
        self.game.read().story().conversations.len()
    }

    /// Moves on, unless the pad is over the limit.
    pub fn turn_page(self) {
        self.game.maybe_update(|game| game.write_pad(&self.pad.read_untracked()).is_ok());
        self.is_engaged.set_value(self.game.read_untracked().stage() == Stage::Answering);
    }

    pub fn submit_answers(self) {
        self.is_engaged.set_value(true);
        self.game.maybe_update(|game| game.answer(self.answers.get_untracked()).is_ok());
    }

    /// Whether the stage now appearing should take the focus. True once for each change of stage.
    pub fn take_focus(self) -> bool {
        self.is_engaged.try_update_value(std::mem::take).unwrap_or_default()
    }
}
