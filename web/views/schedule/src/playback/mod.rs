//! A script, an order, a level and a cursor. Going back is running the script again, less far.

mod draft;
mod guesses;
mod orders;
mod place;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use draft::Draft;
pub use guesses::Guess;
use guesses::Guesses;
use orders::Order;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Run, Script, Session, Verdict};
use palimpsest_text::Language;

use crate::saved::SavedSchedule;
use crate::story::Story;

/// Change a public setting through [`Self::rerun`].
#[derive(Clone, PartialEq)]
pub struct Playback {
    /// What it was opened on, whether or not a draft has taken its script's place.
    pub original: Arc<Story>,
    pub isolation: Isolation,
    pub retries: bool,
    pub predicts: bool,
    /// Of the story's own script. A draft has the defence in its text.
    is_story_defended: bool,
    draft: Option<Arc<Draft>>,
    /// `None` is the order as written.
    pub(crate) turns: Option<Vec<Session>>,
    pub(crate) orders: Vec<Order>,
    pub(crate) guesses: Guesses,
    /// Which of the run's anomalies is drawn. `None` is the one that the story is about.
    pub(crate) finding: Option<usize>,
    /// How many events are wanted. It may be more than there are.
    cursor: usize,
}

impl Playback {
    /// At its start, with the story's own settings.
    pub fn new(story: Arc<Story>) -> Self {
        Self {
            isolation: story.isolation(),
            retries: story.retry == Some(true),
            original: story,
            is_story_defended: false,
            predicts: false,
            draft: None,
            turns: None,
            orders: Vec::new(),
            guesses: Guesses::default(),
            finding: None,
            cursor: 0,
        }
    }

    /// The title, the introduction, the names and the defence, where they fit what is run.
    pub fn framing(&self) -> &SavedSchedule {
        self.draft.as_ref().map_or(&self.original, |draft| &draft.framing)
    }

    /// The story, until its script is edited. Only then do its words on the ending hold.
    pub fn story(&self) -> Option<&Story> {
        self.draft.is_none().then_some(&self.original)
    }

    pub fn draft(&self) -> Option<&Arc<Draft>> {
        self.draft.as_ref()
    }

    pub fn written(&self, lang: Language) -> Script {
        match &self.draft {
            Some(draft) => draft.script.clone(),
            None => self.original.script(self.is_story_defended, lang),
        }
    }

    /// The written script in the chosen order.
    pub fn script(&self, lang: Language) -> Script {
        self.written(lang).with_turns(self.turns.as_deref().unwrap_or_default())
    }

    /// The script as an editor shows it.
    pub fn text(&self, lang: Language) -> String {
        match (&self.draft, &self.turns) {
            (Some(draft), turns) if turns.is_none() || !draft.problems.is_empty() => {
                draft.text.clone()
            }
            (_, Some(_)) => self.script(lang).to_string().trim_end().to_owned(),
            (_, None) => self.original.text(self.is_story_defended, lang),
        }
    }

    /// The run up to the cursor.
    pub fn run(&self, lang: Language) -> Run {
        let mut run = Run::new(self.script(lang), self.isolation).retrying(self.retries);
        while run.events().len() < self.cursor && run.advance().is_some() {}
        run
    }

    pub fn whole_run(&self, lang: Language) -> Run {
        self.finish(self.script(lang), self.isolation)
    }

    /// The whole run at each of [`Isolation::ALL`].
    pub fn at_every_level(&self, lang: Language) -> [Run; 4] {
        Isolation::ALL.map(|level| self.finish(self.script(lang), level))
    }

    /// The same order and level, with the defence the other way.
    pub(crate) fn with_other_defence(&self, lang: Language) -> Option<Run> {
        self.framing().defence.as_ref()?;
        let mut other = self.clone();
        other.defend(!self.is_defended(), lang);
        Some(other.whole_run(lang))
    }

    /// Another script or level, run to its end with the same settings.
    pub(crate) fn finish(&self, script: Script, level: Isolation) -> Run {
        Run::new(script, level).retrying(self.retries).finish()
    }

    /// The anomaly that the story is about if it did occur, or else the gravest.
    pub(crate) fn leading_anomaly(&self, verdict: &Verdict) -> Option<usize> {
        let meant = self.framing().anomaly();
        let at = verdict.anomalies.iter().position(|found| Some(found.code) == meant);
        at.or((!verdict.anomalies.is_empty()).then_some(0))
    }

    /// Whether the reader has yet to predict the end. Until then, nothing may show how the run goes.
    pub fn is_sealed(&self) -> bool {
        self.predicts && self.guesses.is_sound.is_none()
    }

    /// What is run, without how far the reader has got.
    pub(crate) fn rewound(&self) -> Self {
        Self { cursor: 0, guesses: Guesses::default(), finding: None, ..self.clone() }
    }

    pub fn go_to(&mut self, position: usize, lang: Language) {
        self.cursor = match position {
            _ if self.is_sealed() => 0,
            // A reader at the end stays there under a level that has more events.
            _ if position >= self.whole_run(lang).events().len() => usize::MAX,
            _ => position,
        };
    }

    /// Keeps a first guess at an event, and goes on to show it.
    pub(crate) fn guess(&mut self, guess: Guess, lang: Language) {
        self.go_to(guess.event + 1, lang);
        if self.guesses.at(guess.event).is_none() {
            self.guesses.events.push(guess);
        }
    }

    /// Changes what is run. A reader who is predicting starts again, or the end would be given away.
    pub fn rerun(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        (self.guesses, self.finding) = Default::default();
        if self.predicts {
            self.cursor = 0;
        }
    }
}
