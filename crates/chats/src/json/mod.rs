//! Conversations in JSON, read an item at a time.

mod exports;
mod items;
mod longmemeval;
mod messages;
mod pieces;
mod tree;
mod value;

pub use items::{Item, Items, stream_episodes};
pub use longmemeval::to_longmemeval;
