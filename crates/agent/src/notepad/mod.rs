//! The notepad game: a person reads a story, with a pad too small for it.

mod game;
mod pad;
mod review;

pub use game::{Game, GameError, Stage};
pub use pad::{PAD_CHARACTERS, Pad, PadError, count_characters};
pub use review::{Fate, Holding, Review};
