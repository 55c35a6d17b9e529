//! What the reader has typed over a story's script.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Notation, Problem, Script};
use palimpsest_text::Language;

use super::Playback;
use crate::saved::SavedSchedule;

pub struct Draft {
    /// Stays the same while it is typed over, and tells it from every other draft.
    pub number: u32,
    pub text: String,
    /// The last text that could be run, so that the picture stays while a line is half typed.
    pub script: Script,
    pub problems: Vec<Problem>,
    /// That script, with those of the story's words that still fit it.
    pub framing: SavedSchedule,
    /// It is still mostly the story's script.
    pub is_edit: bool,
}

impl Draft {
    fn new(text: String, previous: Script, original: &SavedSchedule) -> Self {
        static BEGUN: AtomicU32 = AtomicU32::new(0);
        let number = BEGUN.fetch_add(1, Ordering::Relaxed);
        let (runnable, script, problems) = match Script::parse(&text) {
            Ok(script) => (text.clone(), script, Vec::new()),
            Err(problems) => (previous.to_string(), previous, problems),
        };
        let (framing, is_edit) =
            (original.edited(&runnable), original.edited_in(&runnable).is_some());
        Self { number, text, script, problems, framing, is_edit }
    }
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.script == other.script
    }
}

impl Playback {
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
}
