//! What rules can see in a user's words: sentences, the values in them, and what a question is after.
//!
//! The grader has a reading of its own, and must not use this one.

mod cues;
mod form;
pub mod lexicon;
mod party;
mod phrases;
mod question;
mod related;
mod sentence;
pub mod terms;
mod value;
mod values;
mod words;

pub use cues::Cue;
pub use form::Form;
pub use question::{Question, Tense};
pub use sentence::Sentence;
pub use value::{Kind, Value};
pub use words::Word;
