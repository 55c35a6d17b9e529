//! Two graders: the strict one, which compares values in English and Korean, and Supersede's.
//!
//! ```text
//! gold   -> what is asked for: a value, several, a side, or nothing at all     gold.rs
//! answer -> terms, in which every spelling of a value is the same              terms.rs
//!        -> mentions of values, less the denied, the past and the asides       mentions.rs
//!        -> a verdict on what is left                                          strict.rs
//! ```
//!
//! It shares tables of words with the policies, and none of their reading, so that a mistake of
//! theirs cannot be marked right by the same mistake.

mod compounds;
mod cues;
mod dates;
mod gold;
mod key;
mod matching;
mod mcnemar;
mod measures;
mod mentions;
mod numbers;
mod phrase;
mod ruling;
mod sides;
mod strict;
mod supersede;
mod term;
mod terms;

pub use key::Key;
pub use mcnemar::McNemar;
pub use ruling::{Named, Reading, Reason, Ruling, Standing, Verdict};
pub use strict::{explain_strict, grade, grade_text};
pub use supersede::{SupersedeReason, SupersedeRuling, grade_supersede};
