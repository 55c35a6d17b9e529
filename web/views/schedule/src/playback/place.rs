//! A reader's place in a saved schedule.

use palimpsest_schedule::Session;
use palimpsest_text::Language;

use super::{Guesses, Playback};
use crate::saved::SavedSchedule;

impl Playback {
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
}
