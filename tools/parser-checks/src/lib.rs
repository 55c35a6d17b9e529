//! What must hold of each parser, whatever it is given. The tests here feed these checks seeded
//! damage to the sample files, and the targets in `fuzz/` feed them what a fuzzer finds.
//!
//! A check panics on a fault. Otherwise it says whether the input was accepted, so that a test can
//! tell that it got past the parser.

mod files;
mod memory;
mod replies;
mod scripts;

pub use files::{chats, dates, tables};
pub use memory::{exports, polynomials};
pub use replies::{answers, gates, ledger, runs};
pub use scripts::scripts;
