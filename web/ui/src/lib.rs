//! What every widget shares: the scenario's life cycle, controls, measuring and files.

mod controls;
mod files;
mod focus;
mod geometry;
mod late;
mod localized;
mod mount;
mod mounted;
mod scenario;
pub mod spelling;

pub use controls::*;
pub use files::*;
pub use geometry::{
    Scale, capture, drag_position, held_position, px, size_of, start_drag, width_of,
};
pub use late::load_bundle;
pub use localized::Localized;
pub use mount::{Opening, Widget, mount};
pub use mounted::Mounted;
pub use scenario::*;
