//! Bounded notes: stories in which facts change, a pad too small for them, and a grader.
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

mod episode;
mod episodes;
mod game;
pub mod gates;
mod generator;
mod grader;
mod library;
mod mcnemar;
mod moment;
mod pad;
mod review;
mod run;
mod story;

pub use episode::{Chat, Episode};
pub use episodes::{Difficulty, DifficultyError, generate_episode};
pub use game::{Game, GameError, Stage};
pub use generator::generate;
pub use grader::{
    Key, Named, Reading, Reason, Ruling, Standing, SupersedeReason, SupersedeRuling, Verdict,
    explain_strict, grade, grade_supersede, grade_text,
};
pub use library::stories;
pub use mcnemar::McNemar;
pub use moment::Moment;
pub use pad::{PAD_CHARACTERS, Pad, PadError, count_characters};
pub use review::{Fate, Holding, Review};
pub use run::parts::transcript;
pub use run::{
    Asked, Call, Entry, Message, Policy, Prompting, Purpose, Reply, Run, RunError, Settings, Step,
    TooLong, Trace,
};
pub use story::{Conversation, Mention, Question, Story, StoryError, Turn};
