//! A reader's file on its way in. The facts on show change only once all of it has been read.

mod importer;
mod question;
mod report;

pub use importer::Importer;
pub use question::Question;
pub use report::{Outcome, Report};
