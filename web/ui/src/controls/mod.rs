//! Components that look and behave the same in every widget. Styled by `controls.css`.

mod buttons;
mod choices;
mod fields;
mod keyed;
mod layout;

pub use buttons::*;
pub use choices::*;
pub use fields::*;
pub use keyed::*;
pub use layout::*;
