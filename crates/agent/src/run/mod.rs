//! A model keeping notes, one call at a time. A call is a pause: [`Run::next`] says what is needed,
//! and [`Run::resume`] takes the reply. The run is also its own checkpoint and its export.

mod call;
pub(crate) mod parts;
mod policy;
mod prompts;
mod record;
mod trace;

pub use call::{Call, Message, Purpose, TooLong};
pub use policy::{Policy, Prompting, Settings};
use record::VERSION;
pub use record::{Asked, Entry, Reply, Run, RunError, Step};
pub use trace::Trace;

use crate::Episode;

const ANSWER_TOKENS: usize = 48;

impl Run {
    /// The episodes must share their conversations, since the notes know nothing of the questions.
    pub fn new(episodes: &[Episode], settings: Settings) -> Self {
        let ask = |episode: &Episode| {
            let Episode { id, question, answer, stale, asked_on, .. } = episode.clone();
            Asked { id, question, gold: answer, stale, asked_on, ..Asked::default() }
        };
        Self {
            version: VERSION,
            model: String::new(),
            command: String::new(),
            settings,
            chats: episodes.first().map(|episode| episode.chats.clone()).unwrap_or_default(),
            steps: Vec::new(),
            proposals: Vec::new(),
            questions: episodes
                .iter()
                .filter(|episode| !episode.question.is_empty())
                .map(ask)
                .collect(),
        }
    }

    /// The next call that is needed, if any. For the ledger and recall, ask `palimpsest-keeper`.
    /// A conversation that does not fit in `context` tokens is
    /// read in parts. What cannot be split is refused, and nothing is ever cut.
    pub fn next(&self, context: usize) -> Result<Option<Call>, TooLong> {
        let (chat, from) = self.place(self.steps.len());
        let call = if !self.has_read_all() {
            parts::call(self, chat, from, context)
        } else if let Some(at) = self.questions.iter().position(|asked| asked.reply.is_none()) {
            Call {
                messages: prompts::to_answer(self, &self.questions[at]),
                max_tokens: ANSWER_TOKENS,
                grammar: None,
                purpose: Purpose::Answer(at),
            }
        } else {
            return Ok(None);
        };
        call.within(context).map(Some)
    }

    pub fn resume(&mut self, purpose: Purpose, reply: Reply) {
        match purpose {
            Purpose::Notes { chat, upto } => {
                self.steps.push(Step { chat, upto, reply, edit: None, entries: Vec::new() })
            }
            Purpose::Line(_) => self.proposals.push(reply),
            Purpose::Answer(at) => self
                .questions
                .get_mut(at)
                .into_iter()
                .for_each(|asked| asked.reply = Some(reply.clone())),
        }
    }

    /// Notes who is replying. A recording that is carried on is no longer what its command gave.
    pub fn credit(&mut self, model: &str) {
        self.command.clear();
        if !self.has_begun() || self.model.is_empty() {
            self.model = model.to_owned();
        } else if !self.model.split(" + ").any(|known| known == model) {
            self.model = format!("{} + {model}", self.model);
        }
    }

    /// Forgets every reply.
    pub fn restart(&mut self) {
        self.rewind(0);
        (self.model, self.command) = Default::default();
    }

    /// Whether both are about the same conversations, under the same settings, with the same set questions.
    pub fn is_attempt_at(&self, other: &Self) -> bool {
        let set =
            |run: &Self| {
                Vec::from_iter(
                    run.questions.iter().filter(|asked| !asked.gold.is_empty()).map(|asked| {
                        Asked { reply: None, evidence: String::new(), ..asked.clone() }
                    }),
                )
            };
        self.settings == other.settings && self.chats == other.chats && set(self) == set(other)
    }

    pub fn has_begun(&self) -> bool {
        !self.steps.is_empty() || self.questions.iter().any(|asked| asked.reply.is_some())
    }

    pub fn is_korean(&self) -> bool {
        self.chats
            .iter()
            .filter_map(|chat| chat.turns.first())
            .any(|turn| turn.text().contains(|c| ('가'..='힣').contains(&c)))
    }

    /// Goes back to just after so many steps. No answer outlives the notes that it was given from.
    fn rewind(&mut self, steps: usize) {
        self.steps.truncate(steps);
        self.proposals.clear();
        self.questions
            .iter_mut()
            .for_each(|asked| (asked.reply, asked.evidence) = Default::default());
    }

    /// Puts the reader's notes in place of one step's, and drops what followed. They must fit the budget.
    pub fn edit(&mut self, step: usize, notes: &str) -> bool {
        let fits = step < self.steps.len() && self.settings.cut(notes).1.is_empty();
        if fits {
            self.rewind(step + 1);
            self.command.clear();
            self.steps[step].edit = Some(notes.to_owned());
        }
        fits
    }

    pub fn has_read_all(&self) -> bool {
        !self.settings.policy.keeps_notes() || self.place(self.steps.len()).0 >= self.chats.len()
    }

    pub fn is_finished(&self) -> bool {
        self.has_read_all() && self.questions.iter().all(|asked| asked.reply.is_some())
    }

    /// The notes after so many steps, and the tail that the budget cut off.
    pub fn notes(&self, steps: usize) -> (&str, &str) {
        let step = self.steps[..steps.min(self.steps.len())].last();
        self.settings.cut(step.map_or("", |step| step.edit.as_ref().unwrap_or(&step.reply.text)))
    }

    /// How many steps it took to read up to the end of a conversation, if that has been done.
    pub fn steps_through(&self, chat: usize) -> Option<usize> {
        self.steps.iter().position(|step| step.chat == chat && step.upto.is_none()).map(|at| at + 1)
    }

    /// A guess at the tokens still to be read and to be written. A repeated start of a prompt counts once.
    pub fn work_left(&self) -> (usize, usize) {
        let answers = self.questions.iter().filter(|asked| asked.reply.is_none()).count();
        let keeps_notes = self.settings.policy.keeps_notes();
        let lines = match self.settings.policy {
            Policy::Ledger => Some(self.chats.len().saturating_sub(self.steps.len())),
            Policy::LedgerRules | Policy::Recall | Policy::Empty => Some(0),
            _ => None,
        };
        if let Some(calls) = lines.map(|lines| lines + answers) {
            return (calls * 70, calls * 8);
        }
        let unread = &self.chats
            [if keeps_notes { self.place(self.steps.len()).0.min(self.chats.len()) } else { 0 }..];
        let notes = usize::from(keeps_notes) * self.settings.budget / 4;
        let text: usize =
            unread.iter().map(|chat| parts::tokens(&parts::transcript(chat)) * 3 / 4 + notes).sum();
        if self.is_finished() {
            (0, 0)
        } else {
            (200 + text + notes + answers * 20, unread.len() * notes + answers * 12)
        }
    }

    /// The conversation, and the place in its transcript, at which a step starts.
    fn place(&self, step: usize) -> (usize, usize) {
        match self.steps[..step].last() {
            None => (0, 0),
            Some(Step { chat, upto: Some(upto), .. }) => (*chat, *upto),
            Some(Step { chat, .. }) => (chat + 1, 0),
        }
    }
}
