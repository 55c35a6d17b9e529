use palimpsest_text::{end_of_part, estimate_tokens};
use serde::{Deserialize, Serialize};

use super::output::{LONGEST_THOUGHT, grammar};
use super::{Gate, NeedleTask, Output, Reader, Settings, prompts};
use crate::{Call, Chat, Episode, Purpose, Reply, TooLong, Turn, Verdict, grade_text};

/// In estimated tokens. The paper's 5,000 are more than a small model can use.
const CHUNK: usize = 512;
/// A chunk that is smaller than this is not split again to fit a context.
const SMALLEST_CHUNK: usize = 64;
const TAG_TOKENS: usize = 48;
const ANSWER_TOKENS: usize = 48;

/// One reading of one episode. It holds no gold, and it is its own checkpoint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Scan {
    /// How it reads.
    pub settings: Settings,
    /// Shown with every chunk.
    pub question: String,
    /// The whole text, in order.
    pub chunks: Vec<String>,
    /// One for each chunk that has been read.
    pub turns: Vec<Reply>,
    /// `None` until it has answered.
    pub answer: Option<Reply>,
}

/// What came of one chunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passed<'a> {
    /// What the update gate did.
    pub gate: Gate,
    /// Whether it asked to end, obeyed or not.
    pub ends: bool,
    /// Afterwards.
    pub memory: &'a str,
}

impl Scan {
    /// Each chat is a chunk, or several if it is long.
    pub fn new(episode: &Episode, settings: Settings) -> Self {
        let mut chunks = Vec::new();
        for text in episode.chats.iter().map(text_of) {
            let mut rest = text.as_str();
            while !rest.is_empty() {
                let chunk;
                (chunk, rest) = rest.split_at(end_of_part(rest, CHUNK));
                chunks.push(chunk.to_owned());
            }
        }
        Self {
            settings,
            question: episode.question.clone(),
            chunks,
            turns: Vec::new(),
            answer: None,
        }
    }

    /// The next call that is needed, if any. A chunk that does not fit in `context` tokens is split.
    pub fn next(&mut self, context: usize) -> Result<Option<Call>, TooLong> {
        loop {
            let Some(call) = self.call() else { return Ok(None) };
            let (needed, at) = (call.tokens(), self.turns.len());
            if needed <= context {
                return Ok(Some(call));
            }
            let size = self.unread().map_or(0, estimate_tokens);
            if size < SMALLEST_CHUNK {
                return Err(TooLong { needed, context });
            }
            let middle = end_of_part(&self.chunks[at], size / 2);
            let rest = self.chunks[at].split_off(middle);
            self.chunks.insert(at + 1, rest);
        }
    }

    /// Takes the reply to the call that [`Self::next`] gave.
    pub fn resume(&mut self, reply: Reply) {
        if self.unread().is_some() {
            self.turns.push(reply);
        } else {
            self.answer.get_or_insert(reply);
        }
    }

    /// The chunk to read now. `None` once it is time to answer.
    pub fn unread(&self) -> Option<&str> {
        let has_exited =
            self.settings.exit && self.trail().last().is_some_and(|passed| passed.ends);
        self.chunks.get(self.turns.len()).filter(|_| !has_exited).map(String::as_str)
    }

    /// What came of each chunk so far. A turn that does not parse keeps the memory and goes on.
    pub fn trail(&self) -> Vec<Passed<'_>> {
        let (mut trail, mut memory) = (Vec::new(), "");
        for Reply { text, .. } in &self.turns {
            let output = match self.settings.reader {
                Reader::Recurrent => {
                    Some(Output { thought: "", updates: true, candidate: text.trim(), ends: false })
                }
                Reader::Gated => Output::parse(text),
            };
            if let Some(Output { updates: true, candidate, .. }) = output {
                let end = candidate.char_indices().nth(self.settings.budget);
                memory = end.map_or(candidate, |(end, _)| &candidate[..end]);
            }
            trail.push(Passed {
                gate: Gate::of(output),
                ends: output.is_some_and(|output| output.ends),
                memory,
            });
        }
        trail
    }

    /// The memory as it stands now.
    pub fn memory(&self) -> &str {
        self.trail().last().map_or("", |passed| passed.memory)
    }

    /// Prompt and generated tokens so far, the answer's included.
    pub fn tokens(&self) -> (u64, u64) {
        let sum = |count: fn(&Reply) -> u32| {
            self.turns.iter().chain(&self.answer).map(|reply| u64::from(count(reply))).sum()
        };
        (sum(|reply| reply.prompt_tokens), sum(|reply| reply.generated_tokens))
    }

    /// The strict grader's. `None` until it has answered, or if the right answer is not known.
    pub fn verdict(&self, episode: &Episode) -> Option<Verdict> {
        let answer = self.answer.as_ref().filter(|_| !episode.answer.is_empty())?;
        Some(grade_text(&episode.question, &episode.answer, &episode.stale, &answer.text))
    }

    /// On how many of the chunks that were read the update gate opened exactly for evidence.
    pub fn right_gates(&self, task: &NeedleTask) -> usize {
        let is_right = |(passed, chunk): &(Passed, &String)| {
            passed.gate == Gate::right_for(task.is_evidence(chunk))
        };
        self.trail().into_iter().zip(&self.chunks).filter(is_right).count()
    }

    /// Whether both read the same text for the same question, however it was split.
    pub fn is_attempt_at(&self, other: &Self) -> bool {
        (self.settings, &self.question, self.chunks.concat())
            == (other.settings, &other.question, other.chunks.concat())
    }

    fn call(&self) -> Option<Call> {
        if self.answer.is_some() {
            return None;
        }
        let Settings { reader, budget, .. } = self.settings;
        let Some(chunk) = self.unread() else {
            let messages = prompts::to_answer(&self.question, self.memory());
            return Some(Call {
                messages,
                max_tokens: ANSWER_TOKENS,
                grammar: None,
                purpose: Purpose::Answer(0),
            });
        };
        // Room to fill the budget in the chunk's own script.
        let room = |characters: usize| {
            (characters * estimate_tokens(chunk)).div_ceil(chunk.chars().count().max(1))
        };
        let is_gated = reader == Reader::Gated;
        Some(Call {
            messages: prompts::to_read(self.settings, &self.question, self.memory(), chunk),
            max_tokens: room(budget)
                + if is_gated { room(LONGEST_THOUGHT) + TAG_TOKENS } else { 0 },
            grammar: is_gated.then(|| grammar(budget)),
            purpose: Purpose::Notes { chat: self.turns.len(), upto: None },
        })
    }
}

/// A lone turn of the user's is a document, and needs no speaker.
fn text_of(chat: &Chat) -> String {
    let text =
        if let [Turn::User(text)] = &chat.turns[..] { text.clone() } else { chat.transcript() };
    if chat.date.is_empty() || text.is_empty() { text } else { format!("({})\n{text}", chat.date) }
}
