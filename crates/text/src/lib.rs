//! What every reader of English and Korean text shares: dates, numbers in words, and sentences.
//!
//! ```
//! use palimpsest_text::{Moment, sentences};
//!
//! let moment = Moment::parse("2023년 5월 26일 오전 5시 21분 KST").unwrap();
//! assert_eq!(moment.iso(), "2023-05-25 20:21");
//!
//! let said = Vec::from_iter(sentences("Dr. Kim moved. She lives in York!"));
//! assert_eq!(said, ["Dr. Kim moved.", "She lives in York!"]);
//! ```

#![warn(missing_docs)]

pub mod calendar;
mod dates;
mod language;
mod letters;
mod moment;
pub mod numbers;
mod sentences;
mod tokens;

pub use dates::{Clock, Readings, Zone, read_date};
pub use language::Language;
pub use letters::{fold, has_hangul};
pub use moment::Moment;
pub use sentences::sentences;
pub use tokens::{end_of_part, estimate_tokens};
