//! The worksheet of `static/lessons/worksheet.json`, in numbered variants.

mod problem;
mod variant;

pub use problem::{ANSWERS, Part, Problem, WORKSHEET};
pub use variant::Variant;
