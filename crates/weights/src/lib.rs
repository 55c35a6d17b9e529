//! A llama model's weights as llama.cpp stores them, and adding a LoRA adapter to them.
//!
//! The browser's runtime cannot mount an adapter, so a [`Merge`] rewrites the matrices in the file.
//! Each keeps its size and place, and is done on its own, so that a tab can pause between them.

mod adapter;
mod header;
pub mod layout;
mod merge;
pub mod q8;

pub use merge::Merge;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the model is not a whole GGUF file")]
    NotGguf,
    #[error("the adapter is damaged: {0}")]
    Adapter(String),
    #[error("the adapter was made for another model: this one has no q8_0 matrix {0} of its shape")]
    Misfit(String),
}
