//! What the reader has typed over a story's script.

use palimpsest_schedule::{Problem, Script};

#[derive(PartialEq)]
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
