//! Grammar which shows that a sentence gives the value that is asked for.

use palimpsest_reading::lexicon::DETERMINERS;
use palimpsest_reading::{Cue, Form, Kind, Word};

use super::statement::Statement;

impl Statement<'_> {
    /// Whether the question's matter is the thing that is told of, as in "my desk is…".
    pub fn tells(&self) -> bool {
        let mut asked = self.sentence.whole().filter(|&at| self.topic.share(self.word(at)) > 0.0);
        asked.any(|at| match self.word(at) {
            word if word.has_colon() => true,
            word if word.is_korean() => self.tells_in_korean(at),
            _ => self.tells_in_english(at),
        })
    }

    fn tells_in_english(&self, at: usize) -> bool {
        let (words, clause) = (&self.sentence.words, self.sentence.assertion(at));
        let links = |word: &Word| Cue::COPULA.has(word) || Cue::CHANGE.has(word);
        let is_auxiliary =
            |word: &&Word| word.is_in("will has have had just now got gets went gone goes still");
        let is_article = |word: &&Word| {
            word.is_in(DETERMINERS) || word.is_in("new now current") || word.is_possessive()
        };
        let next = words[at + 1..clause.end].iter().find(|word| !is_auxiliary(word));
        let before = words[clause.start..at].iter().rfind(|word| !is_article(word));
        next.is_some_and(|next| links(next) || words[at].is_verb())
            || before.is_some_and(|before| links(before) || before.is_in("as"))
            || self.has_formed_value(at + 1)
            || self.has_formed_value(at + 2)
    }

    fn tells_in_korean(&self, at: usize) -> bool {
        let (word, rest) = (self.word(at), at..self.sentence.words.len());
        word.text.ends_with(['은', '는', '이', '가']) && rest.len() > 1
            || word.is_verb() && at > 0
            || Cue::CHANGE.find(&self.sentence, &rest).is_some()
            || self.has_formed_value(at + 1)
    }

    fn has_formed_value(&self, at: usize) -> bool {
        self.value_at(at).is_some_and(|value| value.form.is_some())
    }

    /// Whether the clause opens with a word of the question's, so that nothing narrows it.
    pub fn opens_with_the_matter(&self) -> bool {
        let opener = self.clause.clone().find(|&at| self.word(at).is_topical());
        opener.is_some() && opener == self.first_asked()
    }

    /// Whether the matter goes over to a value, by any verb: "set the code to 5726".
    pub fn goes_to_a_value(&self) -> bool {
        let words = &self.sentence.words;
        self.values.iter().any(|value| {
            let clause = self.sentence.assertion(value.at);
            let is_matter = |at| Some(at) == self.pivot || self.topic.share(self.word(at)) > 0.0;
            let is_target = match self.word(value.at) {
                word if word.is_korean() => word.text.ends_with('로') && value.at + 1 < clause.end,
                _ => {
                    let lead = words[clause.start..value.at].iter().rev().take(3);
                    let mut lead = lead.take_while(|word| self.topic.share(word) == 0.0);
                    let is_put = self.topic.asks_where() && self.is_a_deed();
                    lead.any(|word| {
                        value.form.is_some() && word.is_in("to")
                            || is_put && word.is_in("to in into under behind")
                    })
                }
            };
            is_target && (clause.start..value.at).any(is_matter)
        })
    }

    /// How well its best value has the form that is asked for, from 0 to 1.
    pub fn fit(&self) -> f64 {
        let question = &self.topic.question;
        let has_form =
            self.values.iter().filter_map(|value| value.form).any(|it| self.topic.wants(it));
        if question.wants.is_empty() {
            // Where nothing has a capital, any word may be a name.
            let may_be_name = self.topic.forms == [Form::Name]
                && !self.sentence.text.starts_with(char::is_uppercase);
            return f64::from(has_form || may_be_name);
        }
        let measures = self.sentence.values.iter().filter(|value| value.kind != Kind::Phrase);
        let fits = measures.map(|value| question.fit(&self.sentence, value));
        fits.fold(0.5 * f64::from(has_form), f64::max)
    }

    /// Whether the speaker has done something, which may have changed anything.
    pub fn is_a_deed(&self) -> bool {
        let words = &self.sentence.words;
        let is_done = |word: &Word| word.is_past() && !word.is_in("was were");
        // A note often leaves its "I" out.
        self.sentence.is_about_user() && words.iter().any(is_done)
            || words.iter().find(|word| !word.is_in("just finally")).is_some_and(is_done)
    }

    /// Whether it opens with a deed on something that was named before: "traded it in".
    pub fn refers_back(&self) -> bool {
        let mut pairs = self.sentence.words.windows(2).take(3);
        pairs.any(|it| it[0].is_past() && it[1].is_in("it that them"))
    }
}
