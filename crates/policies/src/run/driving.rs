//! Hands a run to its policy, and takes the model's replies.

use palimpsest_agent::{Call, Purpose, Reply, TooLong};

use crate::record::place_after;
use crate::{Backlog, Run, Step, Tools, Work};

impl Run {
    /// Goes as far as it can without a model, and gives the call that it then needs, if any. What does not
    /// fit the context is read in parts. What cannot be split is refused, and nothing is ever cut.
    pub fn advance(&mut self, tools: &Tools) -> Result<Option<Call>, TooLong> {
        let policy = self.settings.policy;
        policy.advance(&mut self.work(), tools)?.map(|call| call.within(tools.context)).transpose()
    }

    /// Takes the reply to the call that [`Self::advance`] gave.
    pub fn resume(&mut self, purpose: Purpose, reply: Reply) {
        if let Some(scan) = &mut self.scan {
            scan.resume(reply.clone());
        }
        match purpose {
            Purpose::Notes { .. } if self.scan.is_some() => {}
            Purpose::Notes { chat, upto } => {
                self.steps.push(Step { chat, upto, reply, edit: None, entries: Vec::new() })
            }
            Purpose::Line(_) => self.proposals.push(reply),
            Purpose::Answer(at) => {
                if let Some(asked) = self.questions.get_mut(at) {
                    let text = self.settings.policy.answer_in(&reply.text).into();
                    asked.reply = Some(Reply { text, ..reply });
                }
            }
        }
    }

    /// The context to try next, when a model has refused a call as too long without saying by how much.
    pub fn context_after_refusal(&self, call: &Call) -> usize {
        // Most of a scan's call is not the chunk, so the guess comes down gently.
        if self.scan.is_some() { call.tokens() * 9 / 10 } else { call.tokens() * 2 / 3 }
    }

    /// The texts whose embeddings would help with the open questions.
    pub fn texts_to_embed(&self) -> Vec<&str> {
        let policy = self.settings.policy;
        let open = self.questions.iter().filter(|asked| asked.reply.is_none());
        let open = Vec::from_iter(open.map(|asked| &*asked.question));
        if open.is_empty() || !policy.profile().uses_embeddings {
            return Vec::new();
        }
        [policy.searched_texts(&self.chats), open].concat()
    }

    /// A guess at the tokens still to be read and to be written.
    pub fn work_left(&self) -> (usize, usize) {
        if self.is_finished() {
            return (0, 0);
        }
        let read = self.scan.as_ref().map_or(place_after(&self.steps).0, |scan| scan.turns.len());
        self.settings.policy.tokens_left(&Backlog {
            unread: self.chats.get(read..).unwrap_or_default(),
            unanswered: self.questions.iter().filter(|asked| asked.reply.is_none()).count(),
            budget: self.settings.budget,
        })
    }

    fn work(&mut self) -> Work<'_> {
        Work {
            budget: self.settings.budget,
            prompt: self.settings.prompt,
            chats: &self.chats,
            steps: &mut self.steps,
            proposals: &mut self.proposals,
            questions: &mut self.questions,
            scan: self.scan.as_mut(),
        }
    }
}
