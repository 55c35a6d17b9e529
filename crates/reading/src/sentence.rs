//! A sentence, its clauses and its values.

use std::ops::Range;

use crate::value::{Kind, Value};
use crate::words::{self, Word};
use crate::{lexicon, values};

const CLAUSE_OPENERS: &str =
    "and but so which considering since because although while as if though especially";
const NOUN_OPENERS: &str = "of for in on at with from about into any every each many these those";
const UNSETTLED: &str = "thinking of, thinking about, considering, planning, might, would, could, should, want, looking, if, i'll, i'd, can you, do you, willing, heard, 생각, 할까, 고민, 계획";

pub struct Sentence<'a> {
    pub text: &'a str,
    pub words: Vec<Word<'a>>,
    pub values: Vec<Value>,
    /// Its turn's place in the conversation.
    pub turn: usize,
}

impl<'a> Sentence<'a> {
    pub fn new(text: &'a str, turn: usize) -> Self {
        let words = words::split(text);
        Self { text, values: values::find(&words), words, turn }
    }

    pub fn spell(&self, words: &Range<usize>) -> &'a str {
        &self.text[self.words[words.start].start..self.words[words.end - 1].end()]
    }

    /// Without the ending that Korean puts on it.
    pub fn spell_value(&self, value: &Value) -> &'a str {
        let text = self.spell(&value.words);
        lexicon::KOREAN_ENDINGS
            .split(' ')
            .find_map(|ending| text.strip_suffix(ending))
            .filter(|bare| !bare.is_empty())
            .unwrap_or(text)
    }

    /// The words of the clause that a word is in.
    pub fn clause(&self, word: usize) -> Range<usize> {
        let opens = |&at: &usize| {
            let (before, first) = (&self.words[at - 1], &self.words[at]);
            let has_subject =
                |at: usize| self.words.get(at).is_some_and(|word| word.is_in(lexicon::SUBJECTS));
            before.ends_clause()
                || before.has_comma()
                    && (first.is_in(CLAUSE_OPENERS)
                        || has_subject(at)
                        || first.is_in(lexicon::ASKING)
                        || first.is_korean())
                || first.is_in("and but so because") && has_subject(at + 1)
        };
        (1..=word).rfind(opens).unwrap_or(0)
            ..(word + 1..self.words.len()).find(opens).unwrap_or(self.words.len())
    }

    /// The words that say one thing with this one. It is narrower than a clause, so that the reason for
    /// a fact is apart from the fact.
    pub fn assertion(&self, word: usize) -> Range<usize> {
        let opens = |&at: &usize| {
            let (before, first) = (&self.words[at - 1], &self.words[at]);
            let next = self.words.get(at + 1);
            let has_subject =
                next.is_some_and(|it| it.is_in(lexicon::SUBJECTS) || it.is_in("my our"));
            before.has_comma()
                || before.ends_clause() && !before.has_colon()
                || first.is_in("but because although though")
                || first.is_in("so") && !next.is_some_and(|it| it.is_in("far"))
                || first.is_in("and since after while") && has_subject
                || before.joins_in_korean()
        };
        (1..=word).rfind(opens).unwrap_or(0)
            ..(word + 1..self.words.len()).find(opens).unwrap_or(self.words.len())
    }

    /// Whether any of these words begins one of the phrases, which are separated by commas.
    pub fn says(&self, within: &Range<usize>, phrases: &str) -> bool {
        let matches = |at: usize, phrase: &str| {
            phrase
                .split(' ')
                .zip(at..)
                .all(|(part, at)| at < within.end && self.words[at].is_in(part))
        };
        phrases.split(", ").any(|phrase| within.clone().any(|at| matches(at, phrase)))
    }

    /// Whether a value is only wished for, asked about or supposed. "My" takes what follows for granted,
    /// and so does "considering I".
    pub fn is_unsettled(&self, value: &Value) -> bool {
        let clause = self.clause(value.words.start);
        let grants = |&at: &usize| {
            self.words[at].is_in("my our")
                || at > 0
                    && self.words[at - 1].is_in("considering")
                    && self.words[at].is_in(lexicon::SUBJECTS)
        };
        let start = (clause.start..value.words.start).rfind(grants).unwrap_or(clause.start);
        // In Korean the verb comes last.
        let end =
            if self.words[value.words.start].is_korean() { clause.end } else { value.words.start };
        self.says(&(start..end), UNSETTLED)
    }

    /// The words for what a number counts: "short stories" in "7 short stories since May".
    pub fn counted(&self, value: &Value) -> Range<usize> {
        let ends = |&at: &usize| {
            !self.words[at - 1].runs_on()
                || self.words[at].terms.is_empty() && !self.words[at].is_in("of")
                || self.words[at].is_in("so since every each per")
        };
        value.words.end..(value.words.end..self.words.len()).find(ends).unwrap_or(self.words.len())
    }

    /// As far as the words before it show: it is a name, or in a phrase that an article, a number or a
    /// preposition opens.
    pub fn is_noun(&self, at: usize) -> bool {
        let opens = |at: usize| {
            let word = &self.words[at];
            word.is_in(lexicon::DETERMINERS) && !word.is_in("that")
                || word.is_in(NOUN_OPENERS)
                || self.is_in_a_quantity(at)
        };
        let is_grammar = |word: &Word| word.terms.is_empty() || word.is_in(lexicon::SUBJECTS);
        let mut lead = (0..at).rev().take(3).take_while(|&at| self.words[at].runs_on());
        let opener = lead.find(|&at| opens(at) || is_grammar(&self.words[at]));
        self.words[at].is_name() || !self.words[at].is_verb() && opener.is_some_and(opens)
    }

    pub fn is_in_a_quantity(&self, at: usize) -> bool {
        self.values.iter().any(|value| value.kind != Kind::Phrase && value.words.contains(&at))
    }

    pub fn whole(&self) -> Range<usize> {
        0..self.words.len()
    }

    /// Korean leaves its subjects out.
    pub fn is_about_user(&self) -> bool {
        self.words.iter().any(|word| word.is_in(lexicon::FIRST_PERSON) || word.is_korean())
    }

    pub fn terms(&self) -> impl Iterator<Item = &String> {
        self.words.iter().flat_map(|word| &word.terms)
    }
}
