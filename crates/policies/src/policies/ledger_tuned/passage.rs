//! The stretches of a conversation that the model is shown.

use palimpsest_agent::{Chat, Turn};
use palimpsest_reading::{Cue, Sentence, lexicon};
use palimpsest_text::sentences;

use crate::policies::ledger::weight::weigh;

/// In bytes. Sentences are read together up to this. In more, a small model overlooks facts.
pub(super) const TOGETHER: usize = 170;
/// In bytes. A passage this short may mean nothing without what came just before it.
const BRIEF: usize = 100;
/// In bytes. Of what came before, a longer sentence is not worth its time.
const LONGEST_LEAD: usize = 200;

/// A sentence or a few, from one message of the user's.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage<'a> {
    pub text: &'a str,
    /// The user's sentence before it, or the assistant's question.
    lead: Option<&'a str>,
    /// In bytes, of the whole message.
    message_length: usize,
}

impl<'a> Passage<'a> {
    /// Those that may hold a fact, in order.
    pub fn all_in(chat: &'a Chat) -> Vec<Self> {
        let mut passages = Vec::new();
        for (at, turn) in chat.turns.iter().enumerate() {
            let Turn::User(message) = turn else { continue };
            let mut lead = match chat.turns[..at].last() {
                Some(Turn::Assistant(said)) if message.len() <= BRIEF => {
                    sentences(said).last().filter(|last| last.ends_with('?'))
                }
                _ => None,
            };
            for text in split(message) {
                passages.push(Self { text, lead, message_length: message.len() });
                lead = sentences(text).last();
            }
        }
        passages.retain(Self::may_hold_a_fact);
        passages
    }

    /// As the model reads it. A second line has what the rules would note, as a hint.
    pub(super) fn shown(&self) -> String {
        let lead = self.lead.filter(|lead| self.text.len() <= BRIEF && lead.len() <= LONGEST_LEAD);
        let lead = lead.map(|lead| format!("({}) ", plain(lead)));
        let hints =
            self.candidates().into_iter().map(|(value, weight)| format!("{value} #{weight}"));
        let hints = Vec::from_iter(hints).join(" | ");
        format!("{}{}\n{hints}", lead.unwrap_or_default(), plain(self.text)).trim_end().into()
    }

    /// With what came just before it.
    pub(super) fn in_context(&self) -> String {
        plain(&format!("{} {}", self.lead.unwrap_or_default(), self.text))
    }

    /// The terms that say what it is about.
    pub(super) fn topic(&self) -> Vec<String> {
        let text = self.in_context();
        let words = Sentence::new(&text, 0).words.into_iter();
        words.filter(|word| word.is_topical()).flat_map(|word| word.terms).collect()
    }

    pub(super) fn tells_of_a_change(&self) -> bool {
        let said = Sentence::new(self.text, 0);
        [Cue::CHANGE, Cue::END].iter().any(|cue| cue.find(&said, &said.whole()).is_some())
    }

    pub(super) fn is_in_a_brief_message(&self) -> bool {
        self.message_length <= BRIEF
    }

    pub(super) fn is_a_whole_message(&self) -> bool {
        self.message_length <= TOGETHER
    }

    /// Whether a value can be copied from it, in whole words.
    pub fn says(&self, value: &str) -> bool {
        let (text, value) = (plain(self.text), plain(value));
        text.match_indices(&value).any(|(at, _)| {
            !text[..at].ends_with(char::is_alphanumeric)
                && !text[at + value.len()..].starts_with(char::is_alphanumeric)
        })
    }

    /// What the rules would give a line with this value, from 0 to 8.
    pub(super) fn weight_by_rules(&self, value: &str) -> u8 {
        let overlaps = |(found, _): &(String, u8)| found.contains(value) || value.contains(found);
        self.candidates().into_iter().filter(overlaps).map(|(_, weight)| weight).max().unwrap_or(0)
    }

    pub(super) fn sentence_with(&self, value: &str) -> &'a str {
        sentences(self.text).find(|text| plain(text).contains(value)).unwrap_or(self.text)
    }

    fn candidates(&self) -> Vec<(String, u8)> {
        let of_sentence = |text| {
            let sentence = Sentence::new(text, 0);
            let weighed =
                |value| Some((sentence.spell_value(value).to_owned(), weigh(&sentence, value)?));
            Vec::from_iter(sentence.values.iter().filter_map(weighed))
        };
        sentences(&plain(self.text)).flat_map(of_sentence).collect()
    }

    /// A question tells nothing, unless it has a value of the user's or takes something of theirs for granted.
    fn may_hold_a_fact(&self) -> bool {
        let tells = |text| {
            let words = Sentence::new(text, 0).words;
            let grants =
                words.iter().any(|word| word.is_in("my our i'm i've we're we've since that"));
            let is_own = words.iter().any(|word| word.is_in(lexicon::FIRST_PERSON));
            !words.is_empty() && (grants && is_own || !text.ends_with('?'))
        };
        sentences(self.text).any(tells) || !self.candidates().is_empty()
    }
}

/// On one line, with one kind of apostrophe, and without Markdown's emphasis, which would split a
/// number from its unit.
pub(super) fn plain(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ").replace('’', "'").replace("**", "")
}

/// As many whole sentences to a part as fit.
fn split(message: &str) -> Vec<&str> {
    let mut parts: Vec<std::ops::Range<usize>> = Vec::new();
    for sentence in sentences(message) {
        let start = sentence.as_ptr().addr() - message.as_ptr().addr();
        let end = start + sentence.len();
        match parts.last_mut() {
            Some(part) if end - part.start <= TOGETHER => part.end = end,
            _ => parts.push(start..end),
        }
    }
    parts.into_iter().map(|part| &message[part]).collect()
}
