//! A script's sessions side by side, one event at a time: what the stepper and the matrix share.
//!
//! A [`SavedSchedule`] is the JSON, and a [`Story`] is one whose scripts can be run. A [`Playback`]
//! adds what the reader has done to it, and a [`Scene`] is the picture that this gives. All are
//! plain data. [`Playing`] puts them behind signals, for [`ScheduleView`] and
//! [`ScheduleFigure`].

mod editing;
mod file;
mod glance;
mod grounds;
mod narration;
mod playback;
mod playing;
mod prediction;
pub mod presets;
mod saved;
mod scene;
mod story;
mod tables;
mod view;
pub mod words;

pub use file::read_script_file;
pub use playback::{Draft, Playback};
pub use playing::Playing;
pub use saved::{SavedSchedule, level_named};
pub use scene::Scene;
pub use story::Story;
pub use view::{Badge, ScheduleFigure, ScheduleView, Stage};

pub const STYLE: &str = concat!(include_str!("../schedule.css"), include_str!("../presenting.css"));
/// What [`ScheduleFigure`] needs besides.
pub const FIGURE_STYLE: &str = include_str!("../figure.css");
