//! One policy at work on one set of conversations.

mod check;
mod driving;
mod settings;
mod state;
mod trace;

pub use check::RunError;
pub use settings::Settings;
pub use state::Run;
pub use trace::{Mark, Trace};
