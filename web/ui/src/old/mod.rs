//! What the widgets that have yet to move still use.

mod controls;
mod example;
mod fields;
mod files;
mod json;
mod lang;
mod live;
mod mount;
mod scenario;
mod zones;

pub use controls::*;
pub use example::*;
pub use fields::*;
pub use files::*;
pub use json::*;
pub use live::*;
pub use mount::*;
pub use zones::*;
