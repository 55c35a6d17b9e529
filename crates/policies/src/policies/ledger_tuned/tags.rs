//! The words around a value. The model's key often lacks the very word that is later asked for.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use palimpsest_agent::{Chat, Turn};
use palimpsest_reading::terms::terms;
use palimpsest_reading::{Sentence, lexicon};
use palimpsest_text::sentences;

use super::{Line, Passage};

const MOST_TAGS: usize = 6;
/// Distances are in words. In the value's own sentence none is farther than this.
const FAR: isize = 12;
/// That of a word in another sentence.
const ELSEWHERE: isize = 16;
/// A word that still seems farther than this is no tag.
const TOO_FAR: isize = 9;
/// Those of a conversation's two main topics, which a passage often takes for granted.
const MAIN_TOPICS: [isize; 2] = [3, 6];

/// Finds tags in one conversation.
pub struct Tagger {
    /// The nouns that it keeps coming back to, the commonest first.
    topics: Vec<String>,
    topic_terms: BTreeSet<String>,
}

impl Tagger {
    pub fn new(chat: &Chat) -> Self {
        let messages = chat.turns.iter().filter(|turn| matches!(turn, Turn::User(_)));
        let mut nouns = BTreeMap::new();
        for said in messages.flat_map(|turn| sentences(turn.text())).map(|it| Sentence::new(it, 0))
        {
            for at in said.whole().filter(|&at| is_telling(&said, at) && said.is_noun(at)) {
                let (word, place) = (&said.words[at], nouns.len());
                nouns.entry(word.terms.clone()).or_insert((0, place, word.text)).0 += 1;
            }
        }
        let mut nouns = Vec::from_iter(nouns.into_values().filter(|&(count, ..)| count > 1));
        nouns.sort_by_key(|&(count, place, _)| (Reverse(count), place));
        let topics = Vec::from_iter(nouns.into_iter().map(|(.., word)| word.to_owned()));
        Self { topic_terms: terms(&topics.join(" ")).into_iter().collect(), topics }
    }

    /// The best first.
    pub fn around(&self, value: &str, passage: &Passage) -> Vec<String> {
        let mut found = Vec::new();
        let text = passage.in_context();
        for said in sentences(&text).map(|it| Sentence::new(it, 0)) {
            let telling = said.whole().filter(|&at| is_telling(&said, at));
            found.extend(telling.map(|at| {
                (distance(&said, at, value) - self.appeal(&said, at), said.words[at].text)
            }));
        }
        found.extend(MAIN_TOPICS.into_iter().zip(self.topics.iter().map(String::as_str)));
        found.retain(|&(distance, _)| distance <= TOO_FAR);
        found.sort_by_key(|&(distance, _)| distance);
        found.into_iter().map(|(_, word)| word.into()).collect()
    }

    /// How much nearer a word seems, for being of the sort that questions use.
    fn appeal(&self, said: &Sentence, at: usize) -> isize {
        let word = &said.words[at];
        let is_owned = said.words[at.saturating_sub(3)..at].iter().any(|it| it.is_in("my our"));
        7 * isize::from(said.is_noun(at))
            + 3 * isize::from(is_owned || word.is_name())
            + 4 * isize::from(word.terms.iter().any(|term| self.topic_terms.contains(term)))
    }
}

fn distance(said: &Sentence, at: usize, value: &str) -> isize {
    let Some(start) = said.text.find(value) else { return ELSEWHERE };
    let first = said.words.partition_point(|word| word.end() <= start);
    let end = said.words.partition_point(|word| word.start < start + value.len());
    let words = first.saturating_sub(at).max((at + 1).saturating_sub(end)) as isize;
    words.min(FAR) + 3 * isize::from(!said.clause(at).contains(&first))
}

fn is_telling(said: &Sentence, at: usize) -> bool {
    let word = &said.words[at];
    word.is_topical()
        && !word.is_in(lexicon::PERIODS)
        && !said.is_in_a_quantity(at)
        && word.text.chars().all(|c| c.is_alphabetic() || "-'’&".contains(c))
}

/// For a line that is told of again. What both tellings have is surest to be its matter.
pub fn merged(old: &Line, new: Vec<String>) -> Vec<String> {
    let known = terms_of(old);
    let (mut words, once): (Vec<_>, Vec<_>) =
        new.into_iter().partition(|word| terms(word).iter().any(|term| known.contains(term)));
    for at in 0..old.tags.len().max(once.len()) {
        words.extend([old.tags.get(at), once.get(at)].into_iter().flatten().cloned());
    }
    words
}

/// The line with the first few words that add something to it.
pub fn tagged(line: Line, words: Vec<String>) -> Line {
    let mut known = BTreeSet::from_iter(terms(&line.told()));
    let adds = |word: &String| {
        let before = known.len();
        known.extend(terms(word));
        known.len() > before
    };
    Line { tags: words.into_iter().filter(adds).take(MOST_TAGS).collect(), ..line }
}

/// All that a line can be found by.
pub fn terms_of(line: &Line) -> Vec<String> {
    terms(&format!("{} {}", line.told(), line.tags.join(" ")))
}
