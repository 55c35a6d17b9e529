//! What a run holds, which is also its format in a file. `docs/models.md` describes it.

use palimpsest_agent::gates::Scan;
use palimpsest_agent::{Chat, Episode, Reply};
use palimpsest_text::has_hangul;
use serde::{Deserialize, Serialize};

use crate::record::{notes_after, place_after};
use crate::{Asked, Settings, Step};

pub(super) const VERSION: u32 = 1;

/// It is also its own checkpoint and its export.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub(super) version: u32,
    #[serde(default)]
    pub model: String,
    /// How it was recorded, if not in a browser.
    #[serde(default)]
    pub command: String,
    pub settings: Settings,
    /// What a server's refusals have brought the context down to, so that a resumed run splits alike.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub context: Option<usize>,
    pub chats: Vec<Chat>,
    #[serde(default)]
    pub steps: Vec<Step>,
    /// The lines that the model has proposed for the conversation that a ledger is part-way through.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub proposals: Vec<Reply>,
    /// In place of the steps, for a policy that reads a chunk at a time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scan: Option<Scan>,
    #[serde(default)]
    pub questions: Vec<Asked>,
}

impl Run {
    /// Takes one of [`Settings::groups`]. The conversations are those of the first episode.
    pub fn new(episodes: &[Episode], settings: Settings) -> Self {
        let ask = |episode: &Episode| {
            let Episode { id, question, answer, stale, asked_on, .. } = episode.clone();
            Asked { id, question, gold: answer, stale, asked_on, ..Asked::default() }
        };
        let scan = episodes.first().zip(settings.of_scan()).map(|(first, it)| Scan::new(first, it));
        let questions = match scan {
            Some(_) => vec![ask(&episodes[0])],
            None => episodes.iter().filter(|it| !it.question.is_empty()).map(ask).collect(),
        };
        Self {
            version: VERSION,
            model: String::new(),
            command: String::new(),
            settings,
            context: None,
            chats: episodes.first().map(|episode| episode.chats.clone()).unwrap_or_default(),
            steps: Vec::new(),
            proposals: Vec::new(),
            scan,
            questions,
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
        (self.model, self.command, self.context) = Default::default();
    }

    /// Whether both are about the same conversations, under the same settings, with the same set questions.
    pub fn is_attempt_at(&self, other: &Self) -> bool {
        let set = |run: &Self| {
            Vec::from_iter(
                run.questions.iter().filter(|asked| !asked.gold.is_empty()).map(Asked::unanswered),
            )
        };
        self.reads_as(other) && set(self) == set(other)
    }

    /// Whether both read the same conversations under the same settings.
    pub fn reads_as(&self, other: &Self) -> bool {
        let has_same_text = self.scan.iter().zip(&other.scan).all(|(a, b)| a.is_attempt_at(b));
        self.settings == other.settings && self.chats == other.chats && has_same_text
    }

    pub fn has_begun(&self) -> bool {
        self.replies_while_reading().next().is_some()
            || !self.proposals.is_empty()
            || self.questions.iter().any(|asked| asked.reply.is_some())
    }

    pub fn is_korean(&self) -> bool {
        self.chats.iter().filter_map(|chat| chat.turns.first()).any(|turn| has_hangul(turn.text()))
    }

    /// Goes back to just after so many steps. No answer outlives the notes that it was given from.
    fn rewind(&mut self, steps: usize) {
        self.steps.truncate(steps);
        self.proposals.clear();
        if let Some(scan) = &mut self.scan {
            scan.turns.truncate(steps);
            scan.answer = None;
        }
        self.questions.iter_mut().for_each(|asked| *asked = asked.unanswered());
    }

    /// One more conversation to read. Every question is then asked again.
    pub fn add_chat(&mut self, chat: Chat) {
        self.chats.push(chat);
        self.command.clear();
        self.questions.iter_mut().for_each(|asked| *asked = asked.unanswered());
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
        match &self.scan {
            Some(scan) => scan.unread().is_none(),
            None => {
                !self.settings.policy.profile().keeps_notes()
                    || place_after(&self.steps).0 >= self.chats.len()
            }
        }
    }

    /// The transcript or chunk that is to be read now.
    pub fn unread_text(&self) -> Option<String> {
        match &self.scan {
            Some(scan) => scan.unread().map(String::from),
            None if self.has_read_all() => None,
            None => {
                let (chat, from) = place_after(&self.steps);
                Some(self.chats[chat].transcript().split_off(from))
            }
        }
    }

    pub fn is_finished(&self) -> bool {
        self.has_read_all() && self.questions.iter().all(|asked| asked.reply.is_some())
    }

    /// The notes after so many steps, and the tail that the budget cut off.
    pub fn notes(&self, steps: usize) -> (&str, &str) {
        notes_after(&self.steps[..steps.min(self.steps.len())], self.settings.budget)
    }

    /// What it remembers now.
    pub fn latest_notes(&self) -> &str {
        self.scan.as_ref().map_or_else(|| self.notes(self.steps.len()).0, Scan::memory)
    }

    /// One for each step or chunk, with what it cost.
    pub fn replies_while_reading(&self) -> impl Iterator<Item = &Reply> {
        let of_chunks = self.scan.iter().flat_map(|scan| &scan.turns);
        self.steps.iter().map(|step| &step.reply).chain(of_chunks)
    }

    /// How many steps it took to read up to the end of a conversation, if that has been done.
    pub fn steps_through(&self, chat: usize) -> Option<usize> {
        self.steps.iter().position(|step| step.chat == chat && step.upto.is_none()).map(|at| at + 1)
    }
}
