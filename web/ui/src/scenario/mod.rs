//! A scenario is everything that a widget shows, as plain data. This is its life cycle.

mod current;
mod definition;
mod example;
mod history;
mod merging;
mod reading;
mod rows;
#[cfg(feature = "schema")]
mod schema;

pub use current::Current;
pub use definition::*;
pub use example::Example;
pub use merging::{merge_fields, read_given, updated};
pub use reading::*;
pub use rows::Rows;
#[cfg(feature = "schema")]
pub use schema::assert_schema_is_current;
