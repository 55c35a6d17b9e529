//! The page's one language model, as the widgets see it, and how they show conversations and notes.

mod bridge;
mod driver;
pub mod embedder;
mod fault;
pub mod pad;
mod panel;
mod policies;
mod status;
pub mod transcript;
mod unaided;
mod update;
pub mod words;

pub use bridge::{Model, Stop};
pub use driver::drive;
pub use fault::{Code, Fault};
pub use panel::{LateModelPanel, ModelPanel, Needs};
pub use policies::{Policies, Runner, pack, unpack};
pub use status::{Phase, Skill, Status};
pub use unaided::without_model;
pub use update::Update;

pub const STYLE: &str = include_str!("../model.css");
