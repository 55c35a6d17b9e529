//! The page's one language model, as the widgets see it, and how they show conversations and notes.

mod bridge;
mod driver;
pub mod embedder;
mod panel;
mod status;
pub mod transcript;
pub mod words;

pub use bridge::{Fault, Model, Stop};
pub use driver::drive;
pub use panel::{ModelPanel, panel};
pub use status::{Phase, Status};

pub const STYLE: &str = include_str!("../model.css");
