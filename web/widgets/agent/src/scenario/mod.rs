//! One run, or two on the same conversations, and where the reader is looking.

mod rules;
mod saved;

pub use rules::{AgentScenario, Origin, Recipe, restarted, turning_point, work_ahead};
pub use saved::{check_size, needs_grader, needs_stories};
