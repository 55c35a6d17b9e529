//! The model picks the line that a question is about, and answers from it.

use palimpsest_agent::{Call, Purpose};
use palimpsest_reading::{Question, Tense, lexicon};

use super::passage::plain;
use super::shortlist::shortlist;
use super::{Line, view};
use crate::answering::grammar::{any_of, quoted};

const MOST_TOKENS: usize = 64;
const AFTER_THE_KEY: &str = " = ";

/// What may be said of a line. A reply names the line first, as in `loaves baked = 19`: a small model
/// finds a key more surely than a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Current,
    Earlier,
    Both,
    Yes,
    No,
    /// The line is only like what was asked.
    Unknown,
}

impl Answer {
    const ALL: [Self; 6] =
        [Self::Current, Self::Earlier, Self::Both, Self::Yes, Self::No, Self::Unknown];
    /// The reply when no line comes near.
    pub const NO_LINE: &str = lexicon::UNKNOWN;

    /// Asks the question at this place of a run.
    pub fn call(lines: &[Line], question: &str, at: usize) -> Call {
        let lines = view::nearest(lines, question);
        let asked = Question::new(question);
        let shortlist = shortlist(&lines, &asked);
        let of_line = |line: &&Line| {
            let fitting = Self::ALL.iter().filter(|answer| answer.fits(&asked, line));
            let fitting = fitting.filter(|&&answer| answer != Self::Unknown || !shortlist.is_sure);
            let texts = Vec::from_iter(fitting.filter_map(|answer| answer.text(line)));
            format!("{} ({})", quoted(&(plain(&line.key) + AFTER_THE_KEY)), any_of(&texts))
        };
        let no_line = (!shortlist.is_sure).then(|| quoted(Self::NO_LINE));
        let choices =
            Vec::from_iter(no_line.into_iter().chain(shortlist.lines.iter().map(of_line)));
        Call {
            messages: view::messages(&lines, &format!("Question: {}", plain(question))),
            max_tokens: MOST_TOKENS,
            grammar: Some(format!("root ::= {}", choices.join(" | "))),
            purpose: Purpose::Answer(at),
        }
    }

    /// What a model should reply, to say this of a line. `None` if the line has no earlier value to give.
    pub fn reply(self, line: &Line) -> Option<String> {
        Some(format!("{}{AFTER_THE_KEY}{}", plain(&line.key), self.text(line)?))
    }

    /// As the asker is told it.
    pub fn text(self, line: &Line) -> Option<String> {
        Some(plain(&match self {
            // A reader may have typed a line with no colon.
            Self::Current if line.value.is_empty() => line.key.clone(),
            Self::Current => line.value.clone(),
            Self::Earlier => line.was.clone()?,
            Self::Both => format!("first {}, now {}", line.was.as_ref()?, line.value),
            Self::Yes => "Yes".into(),
            Self::No => "No".into(),
            Self::Unknown => lexicon::UNKNOWN.into(),
        }))
    }

    /// Which time a question is about is the program's to say.
    fn fits(self, question: &Question, line: &Line) -> bool {
        match self {
            Self::Current => question.tense == Tense::Now || line.was.is_none(),
            Self::Earlier => question.tense == Tense::Before,
            Self::Both => question.tense != Tense::Now,
            Self::Yes | Self::No => question.is_polar && question.tense != Tense::Both,
            Self::Unknown => true,
        }
    }

    pub(super) fn text_of(reply: &str) -> &str {
        reply.split_once(AFTER_THE_KEY).map_or(reply, |(_, text)| text)
    }
}
