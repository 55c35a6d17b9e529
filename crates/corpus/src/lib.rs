//! Labelled messages, and what the note-taker is trained on: [`examples`] to imitate, and [`episodes`]
//! to be rewarded for. `training/corpus/README.md` has the format.
//!
//! An example's prompt is made by the policy itself, so the two cannot drift apart.

mod episodes;
mod examples;
mod parse;
mod thread;

pub use episodes::episodes;
pub use examples::{Example, examples};
pub use parse::{Cause, Problem, parse};
pub use thread::Thread;
