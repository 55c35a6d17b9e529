//! What the reader has typed over a scenario's script.

use palimpsest_schedule::{Problem, Script};

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub text: String,
    /// The last text that could be run, so that the picture stays while a line is half typed.
    pub script: Script,
    pub problems: Vec<Problem>,
}

impl Draft {
    pub fn new(text: String, previous: Script) -> Self {
        match Script::parse(&text) {
            Ok(script) => Self { text, script, problems: Vec::new() },
            Err(problems) => Self { text, script: previous, problems },
        }
    }
}

/// One scenario's edits.
#[derive(Clone, Default)]
pub struct Edits {
    pub draft: Option<Draft>,
    /// What opening a file or restoring the original has put aside.
    pub shelved: Option<Draft>,
}
