//! Conversations in which facts change: written stories, and endless generated ones.

mod book;
pub(crate) mod dice;
mod difficulty;
mod episode;
mod generator;
mod library;
mod phrasebook;
mod story;
mod story_generator;
mod timeline;
mod weaver;

pub use difficulty::{Difficulty, DifficultyError};
pub use episode::{Chat, Episode};
pub use generator::generate_episode;
pub use library::stories;
pub use story::{Conversation, Mention, Question, Story, StoryError, Turn};
pub use story_generator::generate;
pub use timeline::{in_sittings, timeline};
