//! A scenario is everything that a widget shows, as plain data. This is its life cycle.

mod current;
mod definition;
mod example;
mod history;
mod merging;
mod reading;
mod rows;

pub use current::Current;
pub use definition::*;
pub use example::Example;
pub use merging::{merge_fields, updated};
pub use reading::*;
pub use rows::Rows;
