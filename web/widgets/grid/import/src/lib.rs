//! Makes out a file of facts for the grid, and words what its reader is told and asked.
//!
//! The reading runs in `web/lazy/importer`, which the grid fetches with the first file. The grid
//! itself uses only the types that cross over.

mod attempt;
mod fact;
mod menus;
mod question;
mod report;

pub use attempt::Attempt;
pub use fact::{Fact, Facts, read_cells, read_file};
pub use report::{Answer, Menu, Outcome, Question, Report};
