//! Runs of words, and matching them against patterns.

use std::ops::Range;

use palimpsest_reading::{Sentence, lexicon::IRREGULAR_PASTS};

use crate::predicates::is_listed;

/// "We" is taken for "I", so that one pattern serves for both.
const LONG_FORMS: [(&str, &str); 14] = [
    ("i'm im we're", "i am"),
    ("i've ive we've", "i have"),
    ("i'd we'd", "i would"),
    ("i'll we'll", "i will"),
    ("we", "i"),
    ("our", "my"),
    ("don't dont", "do not"),
    ("didn't didnt", "did not"),
    ("haven't havent", "have not"),
    ("isn't isnt", "is not"),
    ("aren't arent", "are not"),
    ("can't cant cannot", "can not"),
    ("won't wouldn't couldn't shouldn't", "would not"),
    ("name's", "name is"),
];

#[derive(Clone, Debug)]
pub struct Token {
    /// In lower case. A contraction is two tokens with one span.
    pub plain: String,
    pub span: Range<usize>,
    /// It has a capital that says something.
    pub is_capitalised: bool,
    /// The marks between it and the next word, without spaces.
    pub after: String,
}

#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    sentence: &'a str,
    all: &'a [Token],
    start: usize,
    end: usize,
}

pub fn tokens(sentence: &str) -> Vec<Token> {
    let words = Sentence::new(sentence, 0).words;
    let is_shouted = !sentence.contains(char::is_lowercase);
    let mut tokens = Vec::new();
    for (at, word) in words.iter().enumerate() {
        let gap = &sentence[word.end()..words.get(at + 1).map_or(sentence.len(), |it| it.start)];
        // As in "C++", and in "St. Ives" or "J. Smith".
        let is_short = word.is_in("dr mr mrs ms st mt prof") && gap.starts_with(". ");
        let marks = gap.trim_start_matches(if is_short { &['.'][..] } else { &['+', '#'] });
        let span = word.start..word.end() + gap.len() - marks.len();
        let is_capitalised = !is_shouted && at > 0 && word.text.contains(char::is_uppercase);
        let long = LONG_FORMS.iter().find(|(short, _)| word.is_in(short));
        let parts = Vec::from_iter(long.map_or(&*word.plain, |it| it.1).split(' '));
        tokens.extend(parts.iter().enumerate().map(|(part, &plain)| Token {
            plain: plain.into(),
            span: span.clone(),
            is_capitalised: is_capitalised && long.is_none() && plain != "i",
            after: if part + 1 < parts.len() { "" } else { marks }.replace(is_idle, ""),
        }));
    }
    tokens
}

/// Marks that do not part two words.
fn is_idle(mark: char) -> bool {
    mark.is_whitespace() || "*_\"“”'‘’`".contains(mark)
}

impl Token {
    /// The list has a space between each two words.
    pub fn is(&self, list: &str) -> bool {
        is_listed(&self.plain, list)
    }

    pub fn has_digit(&self) -> bool {
        self.plain.contains(|c: char| c.is_ascii_digit())
    }

    pub fn is_past(&self) -> bool {
        !self.is_capitalised && (self.plain.ends_with("ed") || self.is(IRREGULAR_PASTS))
    }

    /// Whether the next word may belong to the same phrase.
    pub fn runs_on(&self) -> bool {
        self.after.is_empty() || self.after == "&"
    }
}

impl<'a> Phrase<'a> {
    pub fn new(sentence: &'a str, all: &'a [Token]) -> Self {
        Self { sentence, all, start: 0, end: all.len() }
    }

    pub fn iter(self) -> std::slice::Iter<'a, Token> {
        self.all[self.start..self.end].iter()
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub fn get(self, at: usize) -> Option<&'a Token> {
        self.iter().nth(at)
    }

    pub fn take(self, count: usize) -> Self {
        Self { end: self.end.min(self.start + count), ..self }
    }

    pub fn skip(self, count: usize) -> Self {
        Self { start: self.end.min(self.start + count), ..self }
    }

    /// Without the listed words at its start.
    pub fn past(self, list: &str) -> Self {
        self.skip(self.iter().take_while(|it| it.is(list)).count())
    }

    /// What follows its start, if that is one of the patterns. These are separated by commas, and a
    /// `|` gives a choice of words.
    pub fn after(self, patterns: &str) -> Option<Self> {
        patterns.split(", ").find_map(|pattern| {
            let mut words = self.iter();
            let mut is_next =
                |part: &str| words.next().is_some_and(|it| part.split('|').any(|p| p == it.plain));
            let fits = pattern.split(' ').all(&mut is_next);
            fits.then(|| self.skip(pattern.split(' ').count()))
        })
    }

    /// What follows the first of the patterns anywhere in it.
    pub fn beyond(self, patterns: &str) -> Option<Self> {
        (0..self.len()).find_map(|at| self.skip(at).after(patterns))
    }

    pub fn starts_with(self, list: &str) -> bool {
        self.get(0).is_some_and(|it| it.is(list))
    }

    pub fn has(self, list: &str) -> bool {
        self.iter().any(|it| it.is(list))
    }

    /// The words at its start that belong, up to a mark.
    pub fn run(self, mut belongs: impl FnMut(usize, &Token) -> bool) -> Self {
        let is_joined = |at: usize| at == 0 || self.all[self.start + at - 1].runs_on();
        let words = self.iter().enumerate();
        self.take(words.take_while(|&(at, it)| is_joined(at) && belongs(at, it)).count())
    }

    /// What comes after `part`, which lies within it.
    pub fn rest(self, part: Self) -> Self {
        Self { start: part.end, ..self }
    }

    /// From its start to the start of a later phrase.
    pub fn until(self, later: Self) -> Self {
        Self { end: later.start, ..self }
    }

    pub fn rest_of_sentence(self) -> Self {
        Self { end: self.all.len(), ..self }
    }

    /// The marks that stand just before it.
    pub fn marks_before(self) -> &'a str {
        self.start.checked_sub(1).map_or("", |at| &self.all[at].after)
    }

    pub fn opens_sentence(self) -> bool {
        self.start == 0
    }

    /// Whether the writer's capitals, or lack of them, say nothing.
    pub fn is_caseless(self) -> bool {
        !self.sentence.contains(char::is_uppercase) || !self.sentence.contains(char::is_lowercase)
    }

    /// As it was written.
    pub fn spell(self) -> &'a str {
        let ends = self.iter().next().zip(self.iter().last());
        ends.map_or("", |(first, last)| &self.sentence[first.span.start..last.span.end])
    }
}
