//! The engine's values in the reader's language.

mod anomalies;
mod levels;
pub mod locks;
mod outcomes;
mod problems;
mod sessions;
pub mod written;

pub use anomalies::{anomaly, edge, found, item, meaning, summary};
pub use levels::{level, level_heading, levels_in_force, levels_of};
pub use outcomes::{failure, happening, outcome};
pub use problems::problems;
pub use sessions::{as_object, as_subject, colour, state};
