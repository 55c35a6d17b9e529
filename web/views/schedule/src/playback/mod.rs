//! A script, an order, a level and a cursor. Going back is running the script again, less far.

mod draft;
mod guesses;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use draft::Draft;
pub use guesses::Guess;
use guesses::Guesses;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Event, Notation, Run, Script, Session, Verdict};
use palimpsest_text::Language;

use crate::saved::SavedSchedule;
use crate::story::Story;

const ORDERS_KEPT: usize = 5;

/// An order that the reader has tried.
#[derive(Clone, PartialEq)]
pub(crate) struct Order {
    pub number: usize,
    pub turns: Vec<Session>,
}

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

    /// Goes to where a reader left off. What `saved` leaves out is as the story has it.
    pub fn resume(&mut self, saved: &SavedSchedule, lang: Language) {
        self.isolation = saved.named_level().unwrap_or(self.isolation);
        self.retries = saved.retry.unwrap_or(self.retries);
        let turns = Vec::from_iter(saved.order.iter().map(|&it| Session(it.min(255) as u8)));
        self.reorder(self.written(lang).with_turns(&turns).turns(), lang);
        self.predicts = saved.predict;
        self.guesses = Guesses::resumed(saved.sound, &saved.right, &saved.wrong);
        self.finding = saved.finding;
        self.go_to(saved.step.or(self.original.step).unwrap_or(0), lang);
    }

    /// What [`Self::resume`] reads, added to `saved`.
    pub fn save_place(&self, saved: SavedSchedule, lang: Language) -> SavedSchedule {
        SavedSchedule {
            isolation: Some(self.isolation.name().into()),
            retry: self.retries.then_some(true).or(saved.retry),
            order: self.turns.iter().flatten().map(|session| session.0.into()).collect(),
            step: Some(self.run(lang).events().len()),
            finding: self.finding,
            predict: self.predicts,
            sound: self.guesses.is_sound.filter(|_| self.predicts),
            right: if self.predicts { self.guesses.marked(true) } else { Vec::new() },
            wrong: if self.predicts { self.guesses.marked(false) } else { Vec::new() },
            ..saved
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

    /// `None` is the story's own script.
    pub fn set_draft(&mut self, draft: Option<Arc<Draft>>) {
        let has_chosen_level = self.isolation != self.usual_level();
        self.rerun(|it| (it.draft, it.turns, it.orders) = (draft, None, Vec::new()));
        if !has_chosen_level {
            self.isolation = self.usual_level();
        }
    }

    /// The story's level, unless an exam's schedule has taken its script's place, or given it up.
    fn usual_level(&self) -> Isolation {
        let is_textbook = |script: &Script| script.notation() == Notation::Textbook;
        let was_textbook = is_textbook(&self.original.script(false, Language::English));
        match self.draft.as_ref().filter(|draft| !draft.is_edit) {
            Some(draft) if was_textbook || is_textbook(&draft.script) => {
                draft.script.default_isolation()
            }
            _ => self.original.isolation(),
        }
    }

    pub fn new_draft(&self, text: String, lang: Language) -> Draft {
        Draft::new(text, self.script(lang), &self.original)
    }

    pub fn is_defended(&self) -> bool {
        self.draft.as_ref().map_or(self.is_story_defended, |draft| draft.framing.defended)
    }

    /// Switches the defence, in a draft's text too. The order stays.
    pub fn defend(&mut self, is_on: bool, lang: Language) {
        let Some(draft) = self.draft.clone() else {
            let is_on = is_on && self.original.defence.is_some();
            return self.rerun(|it| it.is_story_defended = is_on);
        };
        let Some(defence) = draft.framing.defence.as_ref().filter(|_| is_on != self.is_defended())
        else {
            return;
        };
        let (off, on) = (defence.off.get(lang), defence.on.get(lang));
        let text = if is_on { draft.text.replace(off, on) } else { draft.text.replace(on, off) };
        let place = (self.turns.take(), std::mem::take(&mut self.orders));
        self.type_over(text, lang);
        (self.turns, self.orders) = place;
    }

    pub fn type_over(&mut self, text: String, lang: Language) {
        let mut draft = self.new_draft(text, lang);
        draft.number = self.draft().map_or(draft.number, |before| before.number);
        self.set_draft(Some(draft.into()));
    }

    /// Runs the steps in another order, and keeps it among those tried.
    pub fn reorder(&mut self, turns: Vec<Session>, lang: Language) {
        let is_new = turns != self.written(lang).turns();
        if is_new && self.orders.iter().all(|order| order.turns != turns) {
            let number = self.orders.last().map_or(2, |last| last.number + 1);
            self.orders.push(Order { number, turns: turns.clone() });
            self.orders.drain(..self.orders.len().saturating_sub(ORDERS_KEPT));
        }
        self.rerun(|it| it.turns = is_new.then_some(turns));
    }

    /// Moves one event's step to the place of another event. The cursor goes with it if it `follows`.
    pub(crate) fn move_step(&mut self, [from, to]: [usize; 2], follows: bool, lang: Language) {
        let before = self.whole_run(lang);
        let step = &before.script().steps()[before.events()[from].step];
        self.reorder(before.turns_after_move(from, to), lang);
        let after = self.whole_run(lang);
        let is_moved = |event: &Event| Arc::ptr_eq(&after.script().steps()[event.step], step);
        let moved = after.events().iter().position(is_moved);
        if let Some(moved) = moved.filter(|_| follows && !self.predicts) {
            self.go_to(moved + 1, lang);
        }
    }

    /// Keeps what has happened, and takes one step in an order from [`crate::Scene::branch`].
    pub(crate) fn branch(&mut self, turns: Vec<Session>, lang: Language) {
        let position = self.run(lang).events().len();
        self.reorder(turns, lang);
        self.go_to(position + 1, lang);
    }
}
