//! What every widget shares: mounting, language, controls, measuring and files.

mod controls;
mod example;
mod fields;
mod files;
mod focus;
mod geometry;
mod json;
mod lang;
mod live;
mod localized;
mod mount;
mod problems;
mod scenario;
mod text_file;
mod unicode;
pub mod words;
mod zones;

pub use controls::{
    alert, button, chip, data_table, fold, headline, note, section, segmented, select, switch,
};
pub use example::{Example, Stated};
pub use fields::{Slider, input};
pub use files::{download, drive, file_button, in_slices, next_task, reading_bar};
pub use geometry::{Scale, capture, drag_position, held_position, start_drag, width_of};
pub use json::{Json, Raw, ToJson};
pub use lang::Lang;
pub use live::{effect, fresh, live};
pub use localized::Localized;
pub use mount::{Mounted, Widget, Work, mount};
pub use problems::{describe_cause, describe_notice, describe_problems};
pub use scenario::{Source, parse_scenario, pick, preset_alone};
pub use text_file::TextFile;
pub use unicode::BrowserUnicode;
pub use zones::zone_question;
