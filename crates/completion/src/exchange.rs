//! One call, from its first request to its reply or its fault.

use std::time::Duration;

use palimpsest_agent::Reply;

use crate::completion::Completion;
use crate::refusal::Refusal;
use crate::response::Failure;
use crate::truncation::{Finding, Trial};
use crate::{Cause, Client, Fault, Field, Measures, Prompt, Response, thought};

const TRIES: u32 = 5;
/// Each of these has already taken all the time that is allowed.
const TIMEOUTS: u32 = 2;
/// A server that asks for more is given up on.
const LONGEST_WAIT: Duration = Duration::from_secs(600);
const WIDENING: usize = 4;

pub struct Exchange {
    prompt: Prompt,
    /// The request that is under way, and the reply that is held until its count is explained.
    trial: Option<(Trial, Completion)>,
    /// Whether the server has taken the prompt, and been checked on it.
    was_read: bool,
    widenings: u32,
    /// In bytes, of the last reply that was cut off.
    longest: usize,
    failures: u32,
    timeouts: u32,
}

pub enum Next {
    /// Wait so long, and then send [`Exchange::request`].
    Again(Duration, Retry),
    Done(Done),
    Failed(Fault),
}

#[derive(Debug, PartialEq)]
pub enum Retry {
    /// The fault may pass.
    Passing(Fault),
    /// The server will not have this field as it was.
    Reworded(Field),
    /// The model thinks regardless, and from now on has this many more tokens for that.
    Thinks(usize),
    /// The reply was cut off, and now has this many tokens.
    MoreRoom(usize),
    /// The server may not have read the whole prompt.
    Checking,
}

pub struct Done {
    pub reply: Reply,
    /// The model filled all the room that it was given, time after time, and the reply is what it wrote.
    pub runs_on: bool,
    pub measures: Measures,
}

impl Exchange {
    pub fn new(prompt: Prompt) -> Self {
        let (trial, was_read, widenings, longest, failures, timeouts) = Default::default();
        Self { prompt, trial, was_read, widenings, longest, failures, timeouts }
    }

    /// The JSON to post to `/chat/completions`.
    pub fn request(&self, client: &Client) -> String {
        let Some((trial, _)) = self.trial else {
            return client.dialect.word(&self.prompt, self.room(client));
        };
        let prompt = trial.of(&self.prompt);
        client.dialect.word(&prompt, prompt.max_tokens)
    }

    /// Whether the request is only a check, whose text is not to be shown.
    pub fn is_checking(&self) -> bool {
        self.trial.is_some()
    }

    /// Takes the response to the last request, or why there was none.
    pub fn take(&mut self, client: &mut Client, response: Result<Response, Fault>) -> Next {
        let (wait, read) = match response {
            Ok(response) => (response.wait, response.finish()),
            Err(lost) => return self.fail(client.fault(lost.cause, &lost.detail), None),
        };
        match read {
            Ok(completion) => self.check(client, completion),
            Err(Failure::Said(refusal)) => self.take_refusal(client, &refusal, wait),
            Err(Failure::Seen(cause)) => self.fail(cause.into(), None),
        }
    }

    fn room(&self, client: &Client) -> usize {
        let thinking = if client.thinks { client.room_to_think } else { 0 };
        self.prompt.max_tokens * WIDENING.pow(self.widenings) + thinking
    }

    fn take_refusal(&mut self, client: &mut Client, it: &Refusal, wait: Option<Duration>) -> Next {
        let cause = match it.cause() {
            _ if it.is_out_of_room() => return self.check(client, Completion::cut_off()),
            // A server that refuses a longer prompt did not cut this one.
            Cause::TooLong if self.is_checking() => {
                return self.check(client, Completion::default());
            }
            // The prompt fitted before, so it is the added room that does not.
            Cause::TooLong if self.widenings > 0 => Cause::ReplyCut,
            Cause::TooLong if self.was_read => Cause::Thinking,
            Cause::Refused => match client.dialect.mend(&self.prompt, it) {
                Some(field) => return at_once(Retry::Reworded(field)),
                None => Cause::Refused,
            },
            cause => cause,
        };
        self.fail(client.fault(cause, &it.words()), wait)
    }

    fn fail(&mut self, fault: Fault, asked_wait: Option<Duration>) -> Next {
        let first_wait = match fault.cause {
            Cause::RateLimit => Duration::from_secs(2),
            Cause::Unreachable | Cause::TimedOut | Cause::BrokeOff | Cause::Failed => {
                Duration::from_millis(500)
            }
            _ => return Next::Failed(fault),
        };
        let wait = asked_wait.unwrap_or(first_wait * (1 << self.failures));
        self.failures += 1;
        self.timeouts += u32::from(fault.cause == Cause::TimedOut);
        if wait > LONGEST_WAIT {
            let detail = format!("Retry-After: {}; {}", wait.as_secs(), fault.detail);
            Next::Failed(Fault { detail, ..fault })
        } else if self.failures == TRIES || self.timeouts == TIMEOUTS {
            Next::Failed(fault)
        } else {
            Next::Again(wait, Retry::Passing(fault))
        }
    }

    /// How many of its requests have met a fault that might have passed.
    pub fn failures(&self) -> u32 {
        self.failures
    }

    /// Makes sure of the prompt before anything is made of the reply.
    fn check(&mut self, client: &mut Client, latest: Completion) -> Next {
        client.dialect.is_accepted = true;
        let count = latest.reply.prompt_tokens as usize;
        let (finding, held) = match self.trial.take() {
            Some((trial, held)) => {
                let counted = held.reply.prompt_tokens as usize;
                (client.counting.weigh(&self.prompt, counted, trial, count), held)
            }
            None if !self.was_read && client.counting.doubts(&self.prompt, count) => {
                (Finding::Try(Trial::Longer), latest)
            }
            None => (Finding::Whole, latest),
        };
        self.was_read = true;
        match finding {
            Finding::Whole => self.judge(client, held),
            Finding::Cut => Next::Failed(Cause::PromptCut(held.reply.prompt_tokens).into()),
            Finding::Try(trial) => {
                self.trial = Some((trial, held));
                at_once(Retry::Checking)
            }
        }
    }

    fn judge(&mut self, client: &mut Client, completion: Completion) -> Next {
        let is_cut_off = completion.is_cut_off();
        let Completion { mut reply, reasoning, measures, .. } = completion;
        let text = thought::split(&reply.text).1;
        let keeps_thought = thought::is_asked_for(&self.prompt);
        // A gated reader that ends inside its own first tag has only replied badly.
        let is_own_thought = keeps_thought && !is_cut_off && !reply.text.is_empty();
        let has_thought = !reasoning.trim().is_empty()
            || thought::is_all_thought(&reply)
            || is_cut_off && self.prompt.used > 0;
        if text.is_empty() && has_thought && !is_own_thought {
            return self.let_think(client, is_cut_off);
        }
        let runs_on = is_cut_off && text.trim().chars().count() < self.prompt.used;
        if runs_on && text.len() <= self.longest {
            return Next::Failed(Cause::ReplyCut.into());
        } else if runs_on && self.widenings < client.widenings {
            (self.longest, self.widenings) = (text.len(), self.widenings + 1);
            return at_once(Retry::MoreRoom(self.room(client)));
        }
        reply.text =
            if keeps_thought { thought::restore(&reply.text, &reasoning) } else { text.into() };
        Next::Done(Done { reply, runs_on, measures })
    }

    fn let_think(&self, client: &mut Client, is_cut_off: bool) -> Next {
        // llama.cpp holds the thinking to a grammar, so the model can never end it.
        if !is_cut_off && client.dialect.leave_out(Field::Grammar, &self.prompt) {
            at_once(Retry::Reworded(Field::Grammar))
        } else if client.thinks || self.prompt.wants_chances {
            Next::Failed(Cause::Thinking.into())
        } else {
            client.thinks = true;
            at_once(Retry::Thinks(client.room_to_think))
        }
    }
}

fn at_once(why: Retry) -> Next {
    Next::Again(Duration::ZERO, why)
}
