//! One call: from messages to writes, all or none.

use palimpsest_completion::Prompt;
use palimpsest_memory::{Answers, Ask, Error, Instant, Memory};

use crate::reader::Reading;
use crate::seen::{self, Seen, Standing};
use crate::writer::{Said, Writer};
use crate::{Part, Reader, Replies, Written};

/// What one user has said, oldest first.
#[derive(Clone, Debug)]
pub struct Chat<'a> {
    /// The user.
    pub subject: &'a str,
    /// The source of every write.
    pub source: &'a str,
    /// Only the user's own.
    pub messages: Vec<Message>,
}

/// One of the user's messages.
#[derive(Clone, Debug, Default)]
pub struct Message {
    /// Its position in the caller's list, by which it is named in results. No two may share one.
    pub place: usize,
    /// As it was written.
    pub text: String,
    /// What the assistant had said just before. It helps a model with a short answer.
    pub asked: String,
    /// When it was said. By default, now.
    pub at: Option<Instant>,
    /// The caller's name for it, which tells a repeat from a new message in the same words.
    pub id: Option<String>,
}

/// Who reads, and all that has been asked for so far.
#[derive(Clone, Debug, Default)]
pub struct Help {
    /// What finds the facts.
    pub reader: Reader,
    /// To the prompts of [`Halt::Unread`].
    pub replies: Replies,
    /// To the questions of [`Halt::Undecided`].
    pub answers: Answers,
    /// Whether a person can be asked at once. If not, a claim that needs one is left pending.
    pub confirms: bool,
}

/// Why nothing has been written.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Halt {
    /// Try again with a model's replies to these.
    #[error("a model has yet to read the messages")]
    Unread(Vec<(Part, Prompt)>),
    /// Try again with answers. The number is that of the claims, each of which may need a round.
    #[error("a contradiction has yet to be decided")]
    Undecided(Vec<Ask>, usize),
    /// About the message at this place.
    #[error("messages[{0}]: the model's reply is not the list of facts that was asked for")]
    Unreadable(usize),
    /// The memory refused a write.
    #[error(transparent)]
    Refused(#[from] Error),
}

impl Message {
    /// With no date, at place 0.
    pub fn new(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl Chat<'_> {
    /// Writes what the messages say, leaving out those that have been read before.
    ///
    /// `started` is the date of undated messages, and should be the same at each try.
    pub fn remember(
        &self,
        memory: &mut Memory,
        help: &Help,
        started: Instant,
        now: Instant,
    ) -> Result<Vec<Written>, Halt> {
        let (mut said, marks) = self.read(memory, help, started)?;
        if marks.is_empty() {
            return Ok(Vec::new());
        }
        said.sort_by_key(|it| it.from);
        let written = memory.atomically(|memory| {
            let written = Writer::new(self, help, now).write_all(memory, &said)?;
            memory.write(&seen::claim_of(&marks, memory, self, started), now)?;
            Ok(written)
        });
        written.map_err(|error| match error {
            Error::Undecided(asks) => Halt::Undecided(asks, said.len()),
            error => error.into(),
        })
    }

    /// What is news, and the marks of the messages that it is in.
    fn read(
        &self,
        memory: &Memory,
        help: &Help,
        started: Instant,
    ) -> Result<(Vec<Said>, Vec<String>), Halt> {
        let mut seen = Seen::new(memory, self);
        let (mut news, mut marks, mut unread) = (Vec::new(), Vec::new(), Vec::new());
        let readings = self.messages.iter().map(|message| Reading::new(help.reader, message));
        for (at, reading) in readings.enumerate().filter(|(_, it)| it.may_hold_a_fact()) {
            let (standing, mark) = seen.meet(at);
            if standing == Standing::Read {
                continue;
            }
            let statements = match reading.statements(&help.replies) {
                Err(Halt::Unread(prompts)) => {
                    unread.extend(prompts);
                    continue;
                }
                read => read?,
            };
            let mut said = Said::all_of(statements, reading.message, memory, started);
            if standing == Standing::SaidAgain {
                said.retain(|it| it.from == started && it.is_a_return(memory, self.subject));
            }
            if standing == Standing::New || !said.is_empty() {
                marks.push(mark);
            }
            news.extend(said);
        }
        if unread.is_empty() { Ok((news, marks)) } else { Err(Halt::Unread(unread)) }
    }
}
