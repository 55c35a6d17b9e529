//! What the reader has typed over a scenario's script.

use palimpsest_schedule::{Problem, Script};

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub text: String,
    /// The last text that could be run, so that the picture stays while a line is half typed.
    pub script: Script,
    pub problems: Vec<Problem>,
    /// Stays the same as it is typed over, and tells it from every other draft.
    pub slot: u32,
}

impl Draft {
    pub fn new(text: String, previous: Script, slot: u32) -> Self {
        match Script::parse(&text) {
            Ok(script) => Self { text, script, problems: Vec::new(), slot },
            Err(problems) => Self { text, script: previous, problems, slot },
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
