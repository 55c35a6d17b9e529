//! What a memory policy is tested on, and how it is judged.
//!
//! | Part | Start at |
//! |---|---|
//! | episodes: conversations in which facts change | [`generate_episode`], [`stories`] |
//! | grading | [`grade_text`], [`grade_supersede`], [`McNemar`] |
//! | reading with gates | [`gates`] |
//! | the notepad game, in which a person is the policy | [`Game`] |
//!
//! The protocol is Supersede's. A reader sees one conversation at a time, rewrites the pad, never
//! looks back, and learns the questions only at the end.
//!
//! ```
//! use palimpsest_agent::{Game, Stage, Verdict, generate};
//! use palimpsest_text::Language;
//!
//! let mut game = Game::new(generate(7, Language::English));
//! while let Stage::Reading(_) = game.stage() {
//!     game.write_pad("nothing worth noting")?;
//! }
//! game.answer(vec!["I don't know".into(); 4])?;
//! assert!(game.review().iter().all(|review| review.verdict == Verdict::Missing));
//! # Ok::<(), palimpsest_agent::GameError>(())
//! ```

#![warn(missing_docs)]

mod call;
mod episodes;
pub mod gates;
mod grading;
mod notepad;

pub use call::{Call, Message, Purpose, Reply, TooLong};
pub use episodes::{
    Chat, Conversation, Difficulty, DifficultyError, Episode, Mention, Question, Story, StoryError,
    Turn, generate, generate_episode, in_sittings, stories, timeline,
};
pub use grading::{
    Key, McNemar, Named, Reading, Reason, Ruling, Slip, Standing, SupersedeReason, SupersedeRuling,
    Verdict, explain_strict, grade, grade_supersede, grade_text,
};
pub use notepad::{
    Fate, Game, GameError, Holding, PAD_CHARACTERS, Pad, PadError, Review, Stage, count_characters,
};
