//! Grammar which shows that a sentence has the question's words, and yet does not answer it.

use palimpsest_reading::lexicon::{DETERMINERS, PERIODS};
use palimpsest_reading::terms::korean;
use palimpsest_reading::{Cue, Form, Word};

use super::statement::{Statement, Value};

const ASKING: &str =
    "is are was do does did can could should will would what how where when who which any";
const SPEAKER: &str = "i i'm i've we we're we've me us";

impl Statement<'_> {
    /// Whether the clause is a question.
    pub fn asks(&self) -> bool {
        let is_inverted = self.clause_words().first().is_some_and(|word| word.is_in(ASKING));
        // In Korean the last word decides for all.
        let is_whole =
            self.clause == self.sentence.whole() || self.clause_words().iter().any(Word::is_korean);
        self.sentence.text.ends_with('?') && (is_inverted || is_whole)
    }

    /// Whether the cue governs the pivot: in English it comes first or just after, and in Korean anywhere.
    pub fn is_under(&self, cue: Cue) -> bool {
        let end =
            self.pivot.filter(|&at| !self.word(at).is_korean()).map_or(usize::MAX, |at| at + 4);
        cue.find(&self.sentence, &(self.clause.start..self.clause.end.min(end))).is_some()
    }

    /// Whether the value is only wished for. "My" takes what follows for granted, unless "to" leads on from it.
    pub fn is_wished(&self) -> bool {
        let words = &self.sentence.words;
        let value = self.main_values().next().map(|value| value.at).or(self.pivot);
        let Some(at) = value.filter(|_| !words.iter().any(Word::is_korean)) else {
            return self.is_under(Cue::WISH);
        };
        let clause = self.sentence.assertion(at);
        let nearest =
            (clause.start..at).rev().find_map(|from| Cue::WISH.find(&self.sentence, &(from..at)));
        let Some(wish) = nearest else {
            return clause == self.clause && self.is_under(Cue::WISH);
        };
        let (cue, between) = (&words[wish.start], &words[wish.end..at]);
        let opens = |list| between.first().is_some_and(|word| word.is_in(list));
        let leads_on = between.iter().rev().take(2).any(|word| word.is_in("to for be with into"));
        let is_granted = opens("my our")
            || cue.is_in("considering") && opens(SPEAKER)
            || between.iter().any(|word| word.is_in("my our")) && !leads_on;
        !is_granted || cue.is_in("if whether maybe perhaps")
    }

    /// Whether "was" is near the pivot, with no "is" after it.
    pub fn was_so(&self) -> bool {
        let pivot = self.pivot.unwrap_or(self.clause.start);
        let mut near = self.clause.clone().filter(|at| at.abs_diff(pivot) < 4);
        near.any(|at| self.word(at).is_in("was were"))
            && Cue::CHANGE.find(&self.sentence, &self.clause).is_none()
            && !self.sentence.words[self.clause.start..]
                .iter()
                .any(|it| it.is_in("is are it's now"))
    }

    /// Whether it tells of something that happened, and not of how things are.
    pub fn is_an_event(&self) -> bool {
        let is_present = |word: &Word| word.is_in("is are am be been i've we've has have it's");
        self.clause_words().iter().any(Word::is_past) && !self.clause_words().iter().any(is_present)
    }

    /// Whether the thing belongs to a person whom the question is not about, such as "Mina's sister" for Mina.
    pub fn has_another_owner(&self) -> bool {
        let is_relative = |pair: &[Word]| {
            pair[0].is_possessive()
                && self.topic.says(&pair[0])
                && pair[1].is_person()
                && !self.topic.says(&pair[1])
        };
        let owner = self.first_asked().or(self.pivot).and_then(|at| self.sentence.owner(at));
        owner.is_some_and(|it| self.is_stranger(it))
            || self.other_doer().is_some_and(Word::is_person)
            || self.clause_words().windows(2).any(is_relative)
    }

    /// Whoever does it, if the question is not about them.
    pub fn other_doer(&self) -> Option<&Word<'_>> {
        let at = self.pivot.filter(|_| !self.is_predicate() && !self.is_the_speakers())?;
        self.sentence.doer(at).filter(|doer| self.is_stranger(doer))
    }

    /// As in "the doctor raised my dose".
    fn is_the_speakers(&self) -> bool {
        let lead = &self.sentence.words[..self.first_asked().unwrap_or(0)];
        lead.last().is_some_and(|word| word.is_in("my our"))
    }

    /// Whether the matter is what the subject is said to be, so that in "Kim is the warden" Kim is the answer.
    fn is_predicate(&self) -> bool {
        let lead = &self.sentence.words
            [self.clause.start..self.first_asked().unwrap_or(self.clause.start)];
        let mut near = lead.windows(2).rev().take(3);
        near.any(|it| it[0].is_in("is are been be as") && it[1].is_in("the my our"))
            || lead.last().is_some_and(|it| it.is_in("as"))
    }

    fn is_stranger(&self, person: &Word) -> bool {
        let question = &self.topic.question.sentence;
        if person.terms.is_empty() {
            let is_person = |it: &Word| it.is_person() || it.is_name() || it.is_possessive();
            return question.is_about_user() && !question.words.iter().any(is_person);
        }
        // "My friend Rachel" is Rachel.
        let next = self.sentence.words.iter().find(|word| word.start > person.start);
        !self.topic.says(person) && !next.is_some_and(|it| it.is_name() && self.topic.says(it))
    }

    /// Whether the clause is about some other thing, which has or does what the question asks.
    pub fn has_another_subject(&self) -> bool {
        let Some(first) = self.first_asked() else { return false };
        let is_new =
            |at| self.value_at(at).is_some_and(|it| matches!(it.form, None | Some(Form::Name)));
        let mut places = self.clause.start..first;
        if self.word(first).is_korean() {
            let is_theme =
                |text: &str| text.ends_with(['은', '는']) && korean::noun(text).is_some();
            return places.any(|at| is_new(at) && is_theme(self.word(at).text));
        }
        let lead = &self.sentence.words[places.clone()];
        let is_the_one =
            lead.iter().rfind(|it| !it.is_in("new")).is_some_and(|it| it.is_in("the my our as"));
        let subject = places
            .find(|&at| !self.word(at).is_in(DETERMINERS) && !self.word(at).is_in("so but and"));
        !is_the_one
            && !self.is_predicate()
            && !lead.iter().any(|word| word.is_in(SPEAKER))
            && !lead.last().is_some_and(|word| Cue::CHANGE.has(word))
            && subject.is_some_and(|at| is_new(at) && at + 1 < first)
    }

    /// The thing that it tells of, unless that is the speaker: "rent" in "my rent went up".
    pub fn own_matter(&self) -> Option<&Word<'_>> {
        let words = self.clause_words();
        let is_noun = |word: &&Word| {
            word.is_topical() && !word.is_past() && !Cue::TURNS.iter().any(|cue| cue.has(word))
        };
        if words.iter().any(Word::is_korean) {
            let is_subject = |word: &&Word| {
                word.text.ends_with(['은', '는', '이', '가']) && korean::noun(word.text).is_some()
            };
            return words.iter().filter(is_noun).find(is_subject);
        }
        let is_verb = |word: &Word| {
            word.is_past()
                || Cue::COPULA.has(word)
                || Cue::CHANGE.has(word)
                || word.is_in("has now")
        };
        let (subject, rest) = words.split_at(words.iter().position(is_verb)?);
        let is_about_speaker = subject.iter().any(|word| word.is_in(SPEAKER))
            || rest.iter().any(|word| word.is_in("me my us"));
        subject.iter().rfind(is_noun).filter(|_| !is_about_speaker)
    }

    /// Whether it tells where the speaker lives, works and so on, and the question asks something else.
    pub fn is_of_another_state(&self) -> bool {
        let is_speakers =
            self.sentence.words.iter().any(|it| it.is_in("i i'm i've") || it.is_korean());
        let asks_of_one = self.topic.parts.iter().any(|part| !part.related.is_empty());
        self.cover == 0.0
            && (is_speakers || asks_of_one)
            && self.clause_words().iter().any(Word::tells_of_a_state)
    }

    /// Whether the question's noun only narrows another, as "car" does in "car insurance".
    pub fn is_of_another_thing(&self) -> bool {
        let narrows = |at: usize| {
            let is_noun = |it: &Word| !it.plain.ends_with('s') && !it.plain.ends_with("ing");
            is_bare(self.word(at))
                && !self.word(at).is_verb()
                && self
                    .value_at(at + 1)
                    .is_some_and(|next| next.form.is_none() && is_noun(self.word(next.at)))
        };
        let heads = Vec::from_iter(
            self.sentence.whole().filter(|&at| self.is_asked(at) && !self.is_asked(at + 1)),
        );
        !heads.is_empty() && heads.into_iter().all(narrows)
    }

    /// A word that the question lacks and that narrows its noun, as "goal" does in "goal weight".
    pub fn other_sort(&self) -> Option<&Word<'_>> {
        let is_common_noun = |word: &Word| {
            !word.is_verb() && !word.is_name() && !self.topic.question.asks_which(word)
        };
        let narrows = |&at: &usize| {
            self.clause.contains(&at)
                && is_bare(self.word(at))
                && !self.word(at).is_in(PERIODS)
                && self.is_asked(at + 1)
                && is_common_noun(self.word(at + 1))
        };
        // A number is a label if the question has one, as "5k" is.
        let is_numbered = self.topic.forms.is_empty()
            && self.topic.question.sentence.text.contains(|c: char| c.is_ascii_digit());
        let labels = self.values.iter().filter(|value| is_numbered || value.is_a_label());
        labels.map(|value| value.at).find(narrows).map(|at| self.word(at))
    }

    /// Whether it has another name or number where the question has one, as "Year 3" for "Year 5".
    pub fn has_another_label(&self) -> bool {
        let question = &self.topic.question.sentence;
        let replaces = |asked: usize, value: &Value| {
            value.form == Form::of(question, asked)
                && self.clause.contains(&value.at)
                && value.at > 0
                && self.word(value.at - 1).plain == question.words[asked - 1].plain
        };
        let labels = (1..question.words.len()).filter(|&at| Form::of(question, at).is_some());
        let mut missing = labels.filter(|&at| !self.has_word(&question.words[at]));
        missing.any(|asked| self.values.iter().any(|value| replaces(asked, value)))
    }

    /// Whether it is one of its kind and not the one, as in "a manager whom I met".
    pub fn is_indefinite(&self) -> bool {
        let is_needed =
            |word: &Word| self.topic.says(word) && !self.topic.question.is_dispensable(word);
        let Some(first) = self.clause_words().iter().position(is_needed) else { return false };
        let mut lead = self.clause_words()[..first].iter().rev().take(3);
        lead.find(|it| it.is_in(DETERMINERS) || it.is_in("new")).is_some_and(|it| it.is_in("a an"))
    }

    /// Whether the matter is only where something else happened, as in "a stain on my car".
    pub fn is_in_passing(&self) -> bool {
        let Some(first) = self.first_asked() else { return false };
        let is_as_asked = |it: &Word| {
            self.topic.question.sentence.words.iter().any(|asked| asked.plain == it.plain)
        };
        let acts_on_it =
            |it: &Word| it.plain.ends_with("ed") && !Cue::TURNS.iter().any(|cue| cue.has(it));
        let before =
            self.sentence.words[self.clause.start..first].iter().rfind(|it| !it.is_in(DETERMINERS));
        self.word(first).text.ends_with(['에', '서', '랑', '테'])
            || before.is_some_and(|it| {
                it.is_in("in on at with from about near by") && !is_as_asked(it) || acts_on_it(it)
            })
    }

    fn is_asked(&self, at: usize) -> bool {
        self.sentence.words.get(at).is_some_and(|word| self.topic.says(word) && word.is_topical())
    }
}

/// Whether it makes one noun with the next word.
fn is_bare(word: &Word) -> bool {
    let is_a_verb = word.text.ends_with(['어', '아', '해', '워', '돼', '며']);
    word.runs_on() && !is_a_verb && korean::before_particle(word.text).is_none()
}
