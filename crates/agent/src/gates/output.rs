//! GRU-Mem's tagged output: reading it, writing it, and the grammar that holds a model to it.

use std::fmt;

/// In characters.
pub(super) const LONGEST_THOUGHT: usize = 60;
/// llama.cpp unrolls a bounded repeat, and refuses a long one.
const LONGEST_REPEAT: usize = 1000;

/// What a gated policy says about one chunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Output<'a> {
    /// Its reasoning, which nothing reads.
    pub thought: &'a str,
    /// The update gate: whether the candidate replaces the memory.
    pub updates: bool,
    /// The draft of the new memory.
    pub candidate: &'a str,
    /// The exit gate: whether to answer now.
    pub ends: bool,
}

/// What one turn did with its update gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Gate {
    /// The draft replaced the memory.
    Updated,
    /// The draft was discarded.
    Kept,
    /// The reply was not in the four tags, so the memory was kept.
    Unparsable,
}

impl Gate {
    /// Open exactly on chunks with evidence.
    pub fn right_for(has_evidence: bool) -> Self {
        if has_evidence { Self::Updated } else { Self::Kept }
    }

    /// `None` is a turn that did not parse.
    pub fn of(output: Option<Output>) -> Self {
        output.map_or(
            Self::Unparsable,
            |output| if output.updates { Self::Updated } else { Self::Kept },
        )
    }
}

impl<'a> Output<'a> {
    /// The four tags must come once each, in order, with only white space between and around them.
    ///
    /// ```
    /// use palimpsest_agent::gates::Output;
    ///
    /// let text = "<think>A code.</think><check>yes</check><update>safe: 4821</update><next>end</next>";
    /// assert_eq!(Output::parse(text).map(|output| output.candidate), Some("safe: 4821"));
    /// assert_eq!(Output::parse("<check>yes</check>"), None);
    /// ```
    pub fn parse(text: &'a str) -> Option<Self> {
        let mut rest = text;
        let mut tagged = |open: &str, close: &str| {
            let inside;
            (inside, rest) = rest.trim_start().strip_prefix(open)?.split_once(close)?;
            Some(inside.trim())
        };
        let output = Self {
            thought: tagged("<think>", "</think>")?,
            updates: either(tagged("<check>", "</check>")?, "yes", "no")?,
            candidate: tagged("<update>", "</update>")?,
            ends: either(tagged("<next>", "</next>")?, "end", "continue")?,
        };
        rest.trim().is_empty().then_some(output)
    }
}

/// GBNF for an [`Output`] whose candidate has at most `budget` characters.
pub(super) fn grammar(budget: usize) -> String {
    let length = if budget > LONGEST_REPEAT { "*".into() } else { format!("{{0,{budget}}}") };
    format!(
        r#"root ::= "<think>" thought "</think><check>" ("yes" | "no") "</check><update>" memory "</update><next>" ("continue" | "end") "</next>"
thought ::= [^<\n]{{0,{LONGEST_THOUGHT}}}
memory ::= [^<]{length}
"#
    )
}

fn either(word: &str, on: &str, off: &str) -> Option<bool> {
    let is_on = word.eq_ignore_ascii_case(on);
    (is_on || word.eq_ignore_ascii_case(off)).then_some(is_on)
}

impl fmt::Display for Output<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { thought, candidate, .. } = self;
        let check = if self.updates { "yes" } else { "no" };
        let next = if self.ends { "end" } else { "continue" };
        write!(
            out,
            "<think>{thought}</think><check>{check}</check><update>{candidate}</update><next>{next}</next>"
        )
    }
}
