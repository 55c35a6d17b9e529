//! What every reader of English and Korean text shares.

mod language;

pub use language::Language;
