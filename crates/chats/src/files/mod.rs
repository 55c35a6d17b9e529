//! From files, as people are given them, to conversations.

mod archive;
mod collection;
mod names;
mod reader;

pub use collection::{Collected, Collection, Contents, Fault, read};
pub use names::is_worth_opening;
pub use reader::File;
