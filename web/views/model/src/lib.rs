//! The page's one language model, as the widgets see it, and how they show conversations and notes.

mod bridge;
mod driver;
pub mod embedder;
mod fault;
mod panel;
mod status;
pub mod transcript;
mod update;
pub mod words;

pub use bridge::{Model, Stop};
pub use driver::drive;
pub use fault::{Code, Fault};
pub use panel::ModelPanel;
pub use status::{Phase, Status};
pub use update::Update;

pub const STYLE: &str = include_str!("../model.css");
