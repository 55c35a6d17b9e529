//! The model's part: one line, for one value that the rules have found.

use palimpsest_agent::{Call, Message, Purpose, Reply};

use super::key;
use super::line::Line;
use crate::answering::grammar::one_of;

const ATTEMPTS: usize = 2;

/// Reading a conversation is replayed from its start after each reply, with the replies so far.
pub struct Proposer<'a> {
    pub chat: usize,
    pub replies: std::slice::Iter<'a, Reply>,
}

impl Proposer<'_> {
    /// The key that the model gives the value, or `None` if it gives no usable line.
    pub fn name(
        &mut self,
        said: &str,
        value: &str,
        keys: &[String],
    ) -> Result<Option<String>, Call> {
        let lines = Vec::from_iter(keys.iter().map(|key| format!("{key}: {value}")));
        for attempt in 0..ATTEMPTS {
            let Some(reply) = self.replies.next() else {
                return Err(self.call(said, value, &lines, attempt));
            };
            // A server that takes no grammar may say anything.
            let line = Line::parse(
                reply
                    .text
                    .trim()
                    .lines()
                    .next()
                    .unwrap_or_default()
                    .trim_matches(['`', '"', '*', '-', ' ', '.']),
            );
            if line.value.contains(value)
                && (1..=key::MOST_CHARACTERS).contains(&line.key.chars().count())
            {
                return Ok(Some(line.key));
            }
        }
        Ok(None)
    }

    fn call(&self, said: &str, value: &str, lines: &[String], attempt: usize) -> Call {
        let again = if attempt > 0 {
            format!(" Be very short, as in: {}", lines[0])
        } else {
            String::new()
        };
        let request = format!(
            "{said}\n\nSay in three words what {value} is, as one line of topic: value.{again}"
        );
        Call {
            messages: vec![
                Message::new("system", "You label facts."),
                Message::new("user", &request),
            ],
            max_tokens: lines.iter().map(String::len).max().unwrap_or(0) + 1,
            grammar: Some(one_of(lines)),
            purpose: Purpose::Line(self.chat),
        }
    }
}
