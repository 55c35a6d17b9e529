//! One sentence of a note, read with the question in mind.

use std::ops::Range;

use palimpsest_reading::lexicon::TITLES;
use palimpsest_reading::{Cue, Form, Sentence, Word};

use super::topic::Topic;
use crate::Id;

/// A sentence that covers less of the question than this is in other words.
const IN_OTHER_WORDS: f64 = 0.3;
/// How much of the question a clause may lack and still be the main one, if it tells of a change.
const TURNING: f64 = 0.4;

pub struct Statement<'a> {
    pub id: Id,
    pub topic: &'a Topic<'a>,
    pub sentence: Sentence<'a>,
    /// How much of the question it covers, from 0 to 1.
    pub cover: f64,
    /// The word that is most of the question, or else the one that tells of a change.
    pub pivot: Option<usize>,
    /// The words that say one thing with the pivot.
    pub clause: Range<usize>,
    pub values: Vec<Value>,
}

/// A word that could be the answer.
#[derive(Clone, Copy, PartialEq)]
pub struct Value {
    pub at: usize,
    /// None for an ordinary word.
    pub form: Option<Form>,
}

impl Value {
    /// Whether it could say which thing is meant, as a number could not.
    pub fn is_a_label(&self) -> bool {
        matches!(self.form, None | Some(Form::Name | Form::Code))
    }
}

impl<'a> Statement<'a> {
    pub fn new(id: Id, text: &'a str, cover: f64, topic: &'a Topic) -> Self {
        let sentence = Sentence::new(text, 0);
        let shares = Vec::from_iter(sentence.words.iter().map(|word| topic.share(word)));
        let weight = |at: usize| {
            let clause = sentence.assertion(at);
            let turns =
                [Cue::CHANGE, Cue::NOW].iter().any(|cue| cue.find(&sentence, &clause).is_some());
            shares[clause].iter().sum::<f64>() + shares[at] + TURNING * f64::from(turns)
        };
        let turns = [Cue::CHANGE, Cue::END, Cue::START];
        let turn =
            || turns.iter().find_map(|cue| Some(cue.find(&sentence, &sentence.whole())?.start));
        let asked = sentence.whole().filter(|&at| shares[at] > 0.0);
        let pivot = asked.max_by(|&a, &b| weight(a).total_cmp(&weight(b))).or_else(turn);
        let clause = pivot.map_or(sentence.whole(), |at| sentence.assertion(at));
        let value = |at: usize| {
            let (word, form) = (&sentence.words[at], Form::of(&sentence, at));
            let is_noun =
                || word.is_topical() && !word.is_verb() && !turns.iter().any(|it| it.has(word));
            let is_value = form.is_some() || shares[at] == 0.0 && is_noun();
            (is_value && !topic.says(word) && !word.is_in(TITLES)).then_some(Value { at, form })
        };
        let values = sentence.whole().filter_map(value).collect();
        Self { id, topic, cover, pivot, clause, values, sentence }
    }

    pub fn word(&self, at: usize) -> &Word<'a> {
        &self.sentence.words[at]
    }

    pub fn clause_words(&self) -> &[Word<'a>] {
        &self.sentence.words[self.clause.clone()]
    }

    pub fn value_at(&self, at: usize) -> Option<Value> {
        self.values.iter().copied().find(|value| value.at == at)
    }

    pub fn has_term(&self, term: &String) -> bool {
        self.sentence.terms().any(|own| own == term)
    }

    /// A time of day is compared whole, or 9:45 would be 9.
    pub fn has_word(&self, word: &Word) -> bool {
        match word.text.contains(':') {
            true => self.sentence.words.iter().any(|own| own.plain == word.plain),
            false => word.terms.first().is_some_and(|term| self.has_term(term)),
        }
    }

    pub fn is_in_other_words(&self) -> bool {
        self.cover < IN_OTHER_WORDS
    }

    /// Where the clause first has a word of the question's.
    pub fn first_asked(&self) -> Option<usize> {
        self.clause.clone().find(|&at| self.topic.share(self.word(at)) > 0.0)
    }

    /// How this cue is worded, if it bears on the matter and is not the question's own word.
    pub fn cue(&self, cue: Cue) -> Option<&'a str> {
        let sentence = &self.sentence;
        let anywhere =
            || cue.find(sentence, &sentence.whole()).filter(|_| self.is_in_other_words());
        let found = cue.find(sentence, &self.clause).or_else(anywhere)?;
        let is_asked = sentence.words[found.clone()].iter().any(|word| self.topic.says(word));
        (!is_asked).then(|| sentence.spell(&found))
    }

    /// The values that say most: of the form that is asked for, or of any form, and in the clause.
    pub fn main_values(&self) -> impl Iterator<Item = Value> {
        let rank = |value: &Value| {
            let is_exact = value.form.is_some_and(|form| self.topic.forms.contains(&form));
            let is_wanted = value.form.is_some_and(|form| self.topic.wants(form));
            (is_exact, is_wanted, value.form.is_some(), self.clause.contains(&value.at))
        };
        let best = self.values.iter().map(rank).max();
        self.values.iter().copied().filter(move |value| Some(rank(value)) == best)
    }
}
