//! The only part of the site that stores a reader's work.

mod keeping;
mod shelf;
mod tab;

pub use keeping::{KEPT, Saved};
pub use shelf::{Item, Shelf, WidgetElement};
pub use tab::TabWork;
