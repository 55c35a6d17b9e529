//! Two graders: the strict one, which compares values in English and Korean, and Supersede's.
//!
//! ```text
//! gold   -> what is asked for: a value, several, a side, or nothing at all     gold.rs
//! answer -> terms, in which each value is one term whatever its spelling       reading/
//!        -> the gold, the old values and their rivals                          search.rs, rivals.rs
//!        -> what is said of each: denied, past, a reason, the conclusion       cues/
//!        -> those that the answer stands by                                    mentions.rs
//!        -> a verdict on them                                                  strict.rs
//! ```
//!
//! It shares tables of words with the policies, and none of their reading, so that a mistake of
//! theirs cannot be marked right by the same mistake.

mod answer;
mod clauses;
mod cues;
mod gold;
mod key;
mod matching;
mod mcnemar;
mod mentions;
mod phrase;
mod question;
mod reading;
mod refusals;
mod regions;
mod rivals;
mod ruling;
mod search;
mod sides;
mod slips;
mod strict;
mod supersede;
mod vocabulary;

pub use key::Key;
pub use mcnemar::McNemar;
pub use ruling::{Named, Reading, Reason, Ruling, Standing, Verdict};
pub use slips::Slip;
pub(crate) use slips::find_slip;
pub use strict::{explain_strict, grade, grade_text};
pub use supersede::{SupersedeReason, SupersedeRuling, grade_supersede};
