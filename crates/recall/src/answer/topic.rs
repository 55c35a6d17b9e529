//! What a question is about, and how much of that a sentence covers.

use palimpsest_reading::{Form, Question, Word};

use crate::search::Visible;

/// What a word counts for when only a related one is said.
const RELATED: f64 = 0.8;

/// One word of the question.
pub struct Part {
    pub terms: Vec<String>,
    pub related: Vec<String>,
    /// A verb is easily swapped for another, and a noun is not.
    pub is_noun: bool,
    /// All the parts' add up to 1.
    pub weight: f64,
}

pub struct Topic<'a> {
    pub question: Question<'a>,
    pub parts: Vec<Part>,
    /// Empty if a value of any form may answer.
    pub forms: &'static [Form],
}

impl Part {
    /// From 0 to 1. A Korean word's first pair of syllables is most of it: the rest may be an ending.
    pub fn presence(&self, has: impl Fn(&String) -> bool) -> f64 {
        let own = match self.terms.iter().filter(|term| has(term)).count() {
            found if found == self.terms.len() => 1.0,
            _ if has(&self.terms[0]) => 0.9,
            found => found as f64 / self.terms.len() as f64,
        };
        if own < RELATED && self.related.iter().any(has) { RELATED } else { own }
    }
}

impl<'a> Topic<'a> {
    pub fn new(text: &'a str, visible: &Visible) -> Self {
        let question = Question::new(text);
        let mut parts: Vec<Part> = Vec::new();
        for word in question.subject_words() {
            if parts.iter().any(|part| part.terms == word.terms) {
                continue;
            }
            let related = word.related_terms();
            let holders =
                |terms: &[String]| terms.iter().map(|it| visible.holding(it).count()).max();
            let rarity = match holders(&word.terms).max(holders(&related).map(|it| it.min(1))) {
                // A word that no note has may be a paraphrase, so it counts for little.
                Some(0) | None => 1.0,
                Some(holders) => 1.0 + 4.0 / (4.0 + holders as f64),
            };
            let is_noun = !question.is_dispensable(word);
            // Whose it is goes without saying more often than what it is.
            let is_slight = !is_noun || word.is_possessive();
            let weight = rarity * if is_slight { 0.5 } else { 1.0 };
            parts.push(Part { terms: word.terms.clone(), related, is_noun, weight });
        }
        let total: f64 = parts.iter().map(|part| part.weight).sum();
        parts.iter_mut().for_each(|part| part.weight /= total);
        Self { forms: question.forms(), question, parts }
    }

    /// From 0 to 1.
    pub fn cover(&self, presence: impl Fn(&Part) -> f64) -> f64 {
        self.parts.iter().map(|part| part.weight * presence(part)).sum()
    }

    /// How much of the question this one word is.
    pub fn share(&self, word: &Word) -> f64 {
        self.cover(|part| part.presence(|term| word.terms.contains(term)))
    }

    pub fn wants(&self, form: Form) -> bool {
        self.forms.iter().any(|wanted| wanted.is_like(form))
    }

    /// Whether it asks how many. A count may be given inside a question, or as what has been done.
    pub fn wants_a_count(&self) -> bool {
        self.forms == [Form::Number]
    }

    pub fn asks_where(&self) -> bool {
        self.question.sentence.words.first().is_some_and(|word| word.is_in("where where's"))
    }

    pub fn is_in_the_past(&self) -> bool {
        self.question.sentence.words.iter().any(|word| word.is_in("was were did"))
    }

    /// Whether the question itself has the word, so that it cannot be the answer.
    pub fn says(&self, word: &Word) -> bool {
        word.terms.first().is_some_and(|term| self.question.sentence.terms().any(|it| it == term))
    }
}
