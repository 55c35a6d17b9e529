//! A file of conversations as the widgets get it, and what they say of one that cannot be read.

mod causes;
mod conversations;
mod turns;

pub use causes::explain;
pub use conversations::Conversations;
pub use turns::{Turns, TurnsRead};
