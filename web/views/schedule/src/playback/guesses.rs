//! What the reader has predicted.

use palimpsest_schedule::Happening;

#[derive(Clone, Default, PartialEq)]
pub struct Guesses {
    /// Whether the reader expects the run to be sound.
    pub is_sound: Option<bool>,
    /// The first guess at each event.
    pub events: Vec<Guess>,
}

#[derive(Clone, PartialEq)]
pub struct Guess {
    pub event: usize,
    /// A saved schedule does not keep it.
    pub said: Option<Happening>,
    pub is_right: bool,
}

impl Guesses {
    pub fn resumed(is_sound: Option<bool>, right: &[usize], wrong: &[usize]) -> Self {
        let guess = |&event| Guess { event, said: None, is_right: right.contains(&event) };
        Self { is_sound, events: right.iter().chain(wrong).map(guess).collect() }
    }

    /// The events that were guessed rightly, or those that were not.
    pub fn marked(&self, is_right: bool) -> Vec<usize> {
        self.events.iter().filter(|it| it.is_right == is_right).map(|it| it.event).collect()
    }

    pub fn at(&self, event: usize) -> Option<&Guess> {
        self.events.iter().find(|guess| guess.event == event)
    }
}
