//! What a playback shows at its cursor.

use palimpsest_schedule::{Event, Run, Session};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::playback::Playback;
use crate::{narration, words};

pub struct Scene {
    pub playback: Playback,
    pub lang: Language,
    /// The run up to the cursor.
    pub run: Run,
    /// The run to its end, which shows what is still to come.
    pub whole_run: Run,
}

impl Scene {
    pub fn new(playback: Playback, lang: Language) -> Self {
        Self { run: playback.run(lang), whole_run: playback.whole_run(lang), playback, lang }
    }

    /// How many events have happened.
    pub fn position(&self) -> usize {
        self.run.events().len()
    }

    pub fn length(&self) -> usize {
        self.whole_run.events().len()
    }

    pub fn is_at_end(&self) -> bool {
        self.position() == self.length()
    }

    /// How the whole run ends, wherever the cursor is: a sentence and its detail.
    pub fn ending(&self) -> (String, String) {
        narration::ending::tell(&self.playback, &self.whole_run, self.lang)
    }

    /// The title, the level and the defence, for a picture that has no controls to tell them.
    pub(crate) fn caption(&self) -> String {
        let (framing, lang) = (self.playback.framing(), self.lang);
        let defence = framing.defence.as_ref().filter(|_| self.playback.is_defended());
        let defence = defence.map(|it| t!(lang, caption.defence, label = it.label.get(lang)));
        let parts = [
            framing.title.get(lang).clone(),
            words::levels_in_force(&self.whole_run, lang),
            defence.unwrap_or_default(),
        ];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
    }

    /// The introduction. An edit may have changed what it speaks of, so it says that there was one.
    pub fn story(&self) -> String {
        let playback = &self.playback;
        match playback.framing().story(playback.is_defended(), self.lang) {
            story if story.is_empty() || playback.draft().is_none() => story.to_owned(),
            story => t!(self.lang, caption.edited, story),
        }
    }

    /// The latest event, and the nearest step of another session that it could change places with.
    pub(crate) fn neighbour(&self, is_earlier: bool) -> Option<[usize; 2]> {
        let from = self.position().checked_sub(1)?;
        let events = self.whole_run.events();
        let sender = |event: &Event| {
            event.is_first_sending().then(|| self.run.script().steps()[event.step].session)
        };
        let mover = sender(&events[from])?;
        let is_other = |at: &usize| sender(&events[*at]).is_some_and(|it| it != mover);
        let to = match is_earlier {
            true => (0..from).rfind(is_other),
            false => (from..events.len()).find(is_other),
        };
        Some([from, to?])
    }

    /// The order in which `session` goes next, if that is another order.
    pub(crate) fn branch(&self, session: Session) -> Option<Vec<Session>> {
        let turns = self.whole_run.turns_after_branch(self.position(), session)?;
        (turns != self.whole_run.turns_taken() && !self.playback.predicts).then_some(turns)
    }
}
