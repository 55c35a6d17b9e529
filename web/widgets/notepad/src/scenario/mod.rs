//! Which story to play, how far the game has got, and the story that the reader is writing.

mod rules;
mod saved;

pub use rules::{Choice, Moment, NotepadScenario, turning_point};
