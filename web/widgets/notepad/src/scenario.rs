//! Which story to play, and how far the game has got.

use std::sync::Arc;

use palimpsest_agent::{Fate, Game, PAD_CHARACTERS, Review, Stage, Story, generate, stories};
use palimpsest_policies::{PolicyName, Run, Settings};
use palimpsest_text::Language;
use palimpsest_ui::{Scenario, preset_position};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

use crate::faults;

/// A question and a conversation, by position.
pub type Moment = (usize, usize);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// A position in the library.
    Written(usize),
    Generated(u32),
    /// The story that the page's author supplied.
    Supplied,
}

#[derive(Clone, PartialEq)]
pub struct NotepadScenario {
    pub choice: Choice,
    /// Each language has stories of its own, so a game that has begun keeps to one.
    told_in: Language,
    pub game: Game,
    /// The pad as typed so far, which may be over the limit.
    pub pad: String,
    pub answers: Vec<String>,
    /// What is being replayed. `None` is where it first went wrong.
    pub moment: Option<Moment>,
    /// The model's play of the same story.
    pub rival: Arc<Run>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Saved {
    #[serde(skip_serializing_if = "Option::is_none")]
    preset: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    story: Option<Story>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lang: Option<Language>,
    /// The pad after each conversation already read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pads: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<Run>,
    /// This and `typed` are what is typed but not yet handed in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pad: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    typed: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<Vec<String>>,
    /// The player's own marks, and null where the grader's stands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Option<bool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moment: Option<Moment>,
}

impl Choice {
    /// `None` for a supplied story, which only its scenario holds.
    fn story(self, lang: Language) -> Option<Story> {
        match self {
            Self::Written(at) => Some(stories(lang).swap_remove(at).1),
            Self::Generated(seed) => Some(generate(seed, lang)),
            Self::Supplied => None,
        }
    }
}

macro_rules! presets {
    ($($name:literal),+) => { &[$(($name, concat!(r#"{"preset": ""#, $name, r#""}"#))),+] };
}

impl Scenario for NotepadScenario {
    type Saved = Saved;

    /// In the order of [`stories`].
    const PRESETS: &[(&str, &str)] = presets!("party", "moving", "trip", "shop", "pet", "stage");

    fn from_saved(saved: Saved, lang: Language) -> Result<Self, String> {
        let choice = match (&saved.preset, saved.seed) {
            (Some(name), _) => Choice::Written(preset_position::<Self>(name, lang)?),
            (None, seed) => seed.map_or(Choice::Supplied, Choice::Generated),
        };
        let told_in = saved.lang.unwrap_or(lang);
        let story = (saved.story.xor(choice.story(told_in)))
            .filter(|_| saved.preset.is_none() || saved.seed.is_none())
            .ok_or(t!(lang, scenario.one_story))?;
        story.check().map_err(|error| faults::story(&error, lang))?;
        let last = (story.questions.len() - 1, story.conversations.len() - 1);

        let mut now = Self::new(choice, story, told_in);
        for (at, pad) in saved.pads.iter().enumerate() {
            let refused = |error| faults::refused_move(&format!("pads[{at}]"), error, lang);
            now.game.write_pad(pad).map_err(refused)?;
        }
        if let Some(answers) = saved.answers.clone() {
            now.game
                .answer(answers)
                .map_err(|error| faults::refused_move("answers", error, lang))?;
        }
        for (at, &mark) in saved.marks.iter().enumerate() {
            let refused = |error| faults::refused_move(&format!("marks[{at}]"), error, lang);
            now.game.mark(at, mark).map_err(refused)?;
        }
        now.pad = saved.pad.unwrap_or_else(|| now.last_pad().into());
        let typed = saved.answers.unwrap_or(saved.typed);
        now.answers.iter_mut().zip(typed).for_each(|(answer, text)| *answer = text);
        now.moment = saved.moment.map(|(question, at)| (question.min(last.0), at.min(last.1)));
        if let Some(run) = saved.rival {
            now.choose_rival(run.settings.policy == PolicyName::LedgerTuned);
            if run.check().is_err() || !run.is_attempt_at(&now.rival) {
                return Err(t!(lang, scenario.rival).into());
            }
            now.rival = Arc::new(run);
        }
        Ok(now)
    }

    fn to_saved(&self, lang: Language) -> Saved {
        let is_pinned =
            self.choice != Choice::Supplied && (self.has_begun() || self.told_in != lang);
        let mut saved = Saved {
            lang: is_pinned.then_some(self.told_in),
            pads: self.game.pads().iter().map(|pad| pad.text().into()).collect(),
            rival: self.rival.has_begun().then(|| Run::clone(&self.rival)),
            ..Saved::default()
        };
        match self.choice {
            Choice::Written(at) => saved.preset = Some(Self::PRESETS[at].0.into()),
            Choice::Generated(seed) => saved.seed = Some(seed),
            Choice::Supplied => saved.story = Some(self.game.story().clone()),
        }
        match self.game.stage() {
            Stage::Reading(_) => {
                saved.pad = Some(self.pad.clone()).filter(|it| it != self.last_pad())
            }
            Stage::Answering if self.has_answered() => saved.typed = self.answers.clone(),
            Stage::Answering => {}
            Stage::Reviewing => {
                (saved.answers, saved.moment) = (Some(self.answers.clone()), self.moment);
                if self.game.marks().iter().any(Option::is_some) {
                    saved.marks = self.game.marks().to_vec();
                }
            }
        }
        saved
    }

    fn translate(&mut self, _: Language, to: Language) {
        if !self.has_begun() {
            *self = self.started(self.choice, to);
        }
    }

    fn is_private(&self) -> bool {
        let is_written = self.game.pads().iter().any(|pad| !pad.text().is_empty());
        is_written || !self.pad.is_empty() || self.has_answered()
    }
}

impl NotepadScenario {
    fn new(choice: Choice, story: Story, told_in: Language) -> Self {
        let settings = Settings::new(PolicyName::Rewrite, PAD_CHARACTERS);
        Self {
            choice,
            told_in,
            pad: String::new(),
            answers: vec![String::new(); story.questions.len()],
            moment: None,
            rival: Arc::new(Run::new(&story.episodes(""), settings)),
            game: Game::new(story),
        }
    }

    /// A new game. A supplied story is this one's.
    pub fn started(&self, choice: Choice, lang: Language) -> Self {
        Self::new(choice, choice.story(lang).unwrap_or_else(|| self.game.story().clone()), lang)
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

    fn has_begun(&self) -> bool {
        !self.game.pads().is_empty() || !self.pad.is_empty() || self.rival.has_begun()
    }

    fn has_answered(&self) -> bool {
        self.answers.iter().any(|answer| !answer.is_empty())
    }

    fn last_pad(&self) -> &str {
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
