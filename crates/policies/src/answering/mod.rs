//! The two ways in which a blind policy puts a question to the model.

pub mod from_evidence;
pub mod from_text;
pub mod grammar;
