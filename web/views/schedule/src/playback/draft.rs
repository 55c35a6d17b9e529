//! What the reader has typed over a story's script.

use std::sync::atomic::{AtomicU32, Ordering};

use palimpsest_schedule::{Problem, Script};

use crate::saved::SavedSchedule;

pub struct Draft {
    /// Stays the same while it is typed over, and tells it from every other draft.
    pub number: u32,
    pub text: String,
    /// The last text that could be run, so that the picture stays while a line is half typed.
    pub script: Script,
    pub problems: Vec<Problem>,
    /// That script, with those of the story's words that still fit it.
    pub framing: SavedSchedule,
    /// It is still mostly the story's script.
    pub is_edit: bool,
}

impl Draft {
    pub(super) fn new(text: String, previous: Script, original: &SavedSchedule) -> Self {
        static BEGUN: AtomicU32 = AtomicU32::new(0);
        let number = BEGUN.fetch_add(1, Ordering::Relaxed);
        let (runnable, script, problems) = match Script::parse(&text) {
            Ok(script) => (text.clone(), script, Vec::new()),
            Err(problems) => (previous.to_string(), previous, problems),
        };
        let (framing, is_edit) =
            (original.edited(&runnable), original.edited_in(&runnable).is_some());
        Self { number, text, script, problems, framing, is_edit }
    }
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.script == other.script
    }
}
