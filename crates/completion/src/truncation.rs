//! Finds out whether a server read the whole prompt. Ollama drops what does not fit, answers as usual,
//! and counts only what was left.
//!
//! A low count proves nothing: tokenizers differ threefold on Korean, and some servers leave out what
//! they had cached. So it only raises a doubt, which an experiment settles. The prompt is sent again with
//! a few more words at its start. If the count does not rise, the server is dropping text.

use palimpsest_agent::Message;
use palimpsest_text::estimate_tokens;

use crate::Prompt;

/// No context is smaller, so a lower count is of something else.
const SMALLEST_CONTEXT: usize = 64;
const PADDING: &str = "one two three four five six seven eight nine ten eleven twelve\n";
/// A server that cuts keeps a few tokens more or fewer than its round number.
const SLACK: usize = 4;

/// What is known of a server's counts.
pub(crate) struct Counting {
    /// The longest prompt that it has been shown to read whole, in likely tokens.
    whole: usize,
    /// `Some(false)` if they do not follow the prompt at all.
    is_real: Option<bool>,
}

/// A request that is sent only for its count.
#[derive(Clone, Copy)]
pub(crate) enum Trial {
    Longer,
    /// A server that gives every prompt one count has not cut any.
    Tiny,
}

pub(crate) enum Finding {
    Whole,
    Cut,
    Try(Trial),
}

impl Default for Counting {
    fn default() -> Self {
        Self { whole: 2 * SMALLEST_CONTEXT, is_real: None }
    }
}

impl Counting {
    pub fn unchecked() -> Self {
        Self { is_real: Some(false), ..Self::default() }
    }

    pub fn doubts(&self, prompt: &Prompt, counted: usize) -> bool {
        let likely = total(prompt, likely_tokens);
        // Ollama first drops whole messages, other than the system's and the last.
        let dropped = prompt.messages.iter().rev().skip(1).filter(|it| it.role != "system");
        let dropped = dropped.map(|it| 8 + estimate_tokens(&it.content)).max().unwrap_or(0);
        let is_just_short = counted.max(2048).next_multiple_of(1024) <= counted + dropped;
        let is_low = likely > self.whole && counted < likely * 9 / 10;
        self.is_real != Some(false)
            && (SMALLEST_CONTEXT..total(prompt, |it| 8 + estimate_tokens(it))).contains(&counted)
            && (is_low || is_round(counted) || is_just_short)
    }

    /// `counted` is the prompt's own count, and `tried` the trial's, or 0 if it has none.
    pub fn weigh(
        &mut self,
        prompt: &Prompt,
        counted: usize,
        trial: Trial,
        tried: usize,
    ) -> Finding {
        match trial {
            Trial::Longer if tried == 0 => Finding::Whole,
            Trial::Longer if tried > counted + SLACK && tried >= total(prompt, fewest_tokens) => {
                self.whole = self.whole.max(total(prompt, likely_tokens));
                Finding::Whole
            }
            Trial::Longer if self.is_real.is_some() || is_near(counted, 1024) => Finding::Cut,
            Trial::Longer => Finding::Try(Trial::Tiny),
            Trial::Tiny if *self.is_real.insert(tried < counted) => Finding::Cut,
            Trial::Tiny => Finding::Whole,
        }
    }
}

impl Trial {
    pub fn of(self, prompt: &Prompt) -> Prompt {
        let mut messages = match self {
            Self::Longer => prompt.messages.clone(),
            Self::Tiny => vec![Message::new("user", "")],
        };
        // This is the first to be dropped, and a change here defeats a cache of the prompt's start.
        if let Some(first) = messages.iter_mut().find(|message| message.role != "system") {
            first.content.insert_str(0, PADDING);
        }
        Prompt { messages, max_tokens: 16, ..Prompt::default() }
    }
}

/// For a reply whose server can no longer be asked: whether its count is that of a full context, and
/// too low for a prompt with this text in it.
pub fn is_plainly_cut(text: &str, prompt_tokens: u32) -> bool {
    let counted = prompt_tokens as usize;
    is_round(counted) && counted < likely_tokens(text) * 9 / 10
}

fn is_round(count: usize) -> bool {
    is_near(count, 512) || is_near(count, 1000)
}

fn is_near(count: usize, step: usize) -> bool {
    count + SLACK >= step && (count + SLACK) % step <= 2 * SLACK
}

fn total(prompt: &Prompt, tokens: impl Fn(&str) -> usize) -> usize {
    prompt.messages.iter().map(|message| tokens(&message.content)).sum()
}

/// A token seldom spans a space.
fn fewest_tokens(text: &str) -> usize {
    text.split_whitespace().count() * 3 / 4
}

/// What a large vocabulary would make of it: a token for a word, for a run of punctuation, for three
/// digits, or for two letters of a script other than ASCII's.
fn likely_tokens(text: &str) -> usize {
    let longest_token = |c: char| match c {
        _ if c.is_whitespace() => None,
        _ if c.is_ascii_alphabetic() => Some(12),
        _ if c.is_ascii_digit() => Some(3),
        _ if c.is_ascii() => Some(8),
        _ => Some(2),
    };
    let (mut tokens, mut kind, mut left) = (0, None, 0);
    for next in text.chars().map(longest_token) {
        if let Some(longest) = next {
            if next != kind || left == 0 {
                (tokens, left) = (tokens + 1, longest);
            }
            left -= 1;
        }
        kind = next;
    }
    tokens
}
