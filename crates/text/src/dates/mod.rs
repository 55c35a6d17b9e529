//! The one reader of dates, as people and spreadsheets write them.

mod spelling;
mod tokens;
mod zone;

pub use spelling::{Readings, read_date};
pub use zone::{Clock, Zone};
