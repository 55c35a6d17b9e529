//! Files in and out. Nothing leaves the reader's machine.

mod buttons;
mod drop_zone;
mod problems;
mod slices;
mod text_file;
mod unicode;
mod zones;

pub use buttons::*;
pub use drop_zone::*;
pub use problems::*;
pub use slices::*;
pub use text_file::*;
pub use unicode::*;
pub use zones::*;
