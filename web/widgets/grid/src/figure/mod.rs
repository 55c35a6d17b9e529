//! The figure's geometry, in pixels.

mod axis;
mod drawing;
mod plane;

pub use drawing::{Caption, Drawing, Version};
pub use plane::Plane;
