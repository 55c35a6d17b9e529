//! Schedules in order behind one link, for students to predict. `docs/teaching.md` has the format.

mod first_version;
mod import;
mod links;
mod list;
mod played;
mod schedule;

pub use import::import;
pub use links::{Codec, Links};
pub use list::{Class, MOST_SCHEDULES, Unreadable};
pub use played::Played;
pub use schedule::{Flag, Schedule};
