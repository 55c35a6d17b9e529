//! What every widget shares: mounting, language, controls, measuring and files.

mod controls;
mod files;
mod geometry;
mod lang;
mod mount;
mod scenario;

pub use controls::{alert, button, data_table, headline, segmented};
pub use files::{download, read_file};
pub use geometry::{Scale, drag_position, start_drag, width_of};
pub use lang::{Lang, Localized};
pub use mount::{Mounted, Widget, mount};
pub use scenario::{Source, parse_scenario, pick};
