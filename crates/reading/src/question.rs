//! What a question is after.

use crate::{Form, Kind, Sentence, Value, Word, lexicon};

/// The first that fits decides.
const WANTS: [(&str, &[Kind]); 9] = [
    ("how often, how frequently, 얼마나 자주", &[Kind::Frequency]),
    ("how long, much time, 얼마나 오래, 몇 시간", &[Kind::Duration]),
    (
        "many hours, many minutes, many days, many weeks, many months, many years",
        &[Kind::Duration, Kind::Frequency],
    ),
    ("many times, 몇 번", &[Kind::Count, Kind::Frequency]),
    ("what time, 몇 시", &[Kind::Clock]),
    ("what day, which day, 요일", &[Kind::Weekday]),
    ("how many, what number, 몇", &[Kind::Count]),
    ("how much, amount, price, cost, budget, 얼마", &[Kind::Money, Kind::Amount, Kind::Count]),
    ("time", &[Kind::Clock, Kind::Duration]),
];
const PAST: &str = "previous, previously, initial, initially, original, originally, former, earlier, used to, use to, before, at first, the first, i first, we first, just started, first started, old one, 전에, 예전, 이전, 처음";
/// Words that only make it a question.
const GRAMMAR: &str = "user user's day time called named original former 전에 예전 이전 원래 요일 뭐 뭔 뭘 무슨 어느 어떤 어떻 했지 했더 있지 있어 있나 하지 하나요 해요 돼 되나 되지 알려";
const KOREAN_ASKING: &str = "몇 얼마 어디 언제 무슨 무엇 뭐 뭘 누구 누가 어느 어떤";
const PRESENT: &str = "now, currently, current, 지금, 현재";
const CHANGE: &str = "increase, decrease, more or, or less, or fewer, switch, same";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tense {
    Now,
    Before,
    /// It takes the old value and the new.
    Both,
}

pub struct Question<'a> {
    pub sentence: Sentence<'a>,
    /// Empty if any kind of answer may do.
    pub wants: &'static [Kind],
    pub tense: Tense,
    /// Whether it asks for yes or no.
    pub is_polar: bool,
}

impl<'a> Question<'a> {
    pub fn new(text: &'a str) -> Self {
        let sentence = Sentence::new(text, 0);
        let says = |phrases| sentence.says(&sentence.whole(), phrases);
        let is_polar = sentence
            .words
            .first()
            .is_some_and(|word| word.is_in("do does did is are was were have has am"));
        let wants = WANTS
            .iter()
            .find(|(phrases, _)| !is_polar && says(phrases))
            .map_or(&[][..], |(_, kinds)| kinds);
        let names_a_unit =
            wants == [Kind::Count] && sentence.words.iter().any(|word| word.is_in(lexicon::UNITS));
        let wants = if names_a_unit { &[Kind::Count, Kind::Amount] } else { wants };
        let tense = match says(PAST) {
            true if says(PRESENT) && text.matches('?').count() > 1 => Tense::Both,
            true => Tense::Before,
            false if is_polar && says(CHANGE) => Tense::Both,
            false => Tense::Now,
        };
        Self { sentence, wants, tense, is_polar }
    }

    pub fn is_korean(&self) -> bool {
        self.sentence.words.iter().any(Word::is_korean)
    }

    /// The words that say what it is about. One that is all small talk is about that.
    pub fn subject_words(&self) -> Vec<&Word<'a>> {
        let words = || self.sentence.words.iter().filter(|word| !word.terms.is_empty());
        let is_grammar = |word: &Word| word.is_in(GRAMMAR);
        // As "number" does in "phone number".
        let ends_a_compound = |word: &Word| {
            let before = self.sentence.words.iter().take_while(|it| it.start < word.start).last();
            word.is_in("number name type plan amount")
                && before.is_some_and(|it| it.is_topical() && !it.is_possessive())
        };
        let topical = Vec::from_iter(
            words().filter(|it| (it.is_topical() || ends_a_compound(it)) && !is_grammar(it)),
        );
        if topical.is_empty() { words().collect() } else { topical }
    }

    /// Whether an answer may well do without the word: a verb, or a class, as in "which gym".
    pub fn is_dispensable(&self, word: &Word) -> bool {
        let words = &self.sentence.words;
        let at = words.partition_point(|it| it.start < word.start);
        let follows = |list| at > 0 && words[at - 1].is_in(list);
        let ends_in_korean =
            word.is_korean() && words[..at].iter().any(|it| it.is_in(KOREAN_ASKING));
        word.is_verb()
            || word.is_in(lexicon::PERIODS)
            || follows("i we to what which")
            || ends_in_korean && !(follows("무슨 어느 어떤") && at + 1 < words.len())
    }

    /// Whether it asks which sort of this thing, so that a word which narrows it is the answer.
    pub fn asks_which(&self, noun: &Word) -> bool {
        let (opener, rest) = (self.sentence.words.first(), self.sentence.words.iter().skip(1));
        let mut phrase = rest.take_while(|word| !word.terms.is_empty() || word.is_in("of"));
        opener.is_some_and(|word| word.is_in("what which"))
            && phrase.any(|word| word.terms == noun.terms)
    }

    /// What its answer may look like. Empty if there is no telling.
    pub fn forms(&self) -> &'static [Form] {
        let says = |phrases| self.sentence.says(&self.sentence.whole(), phrases);
        let opens = |words| self.sentence.words.first().is_some_and(|word| word.is_in(words));
        match self.wants.first() {
            Some(Kind::Count | Kind::Amount) => &[Form::Number],
            Some(Kind::Duration) => &[Form::Duration, Form::Rate],
            Some(Kind::Money) => &[Form::Money],
            Some(Kind::Clock) => &[Form::Clock],
            Some(Kind::Weekday) => &[Form::Weekday],
            Some(Kind::Frequency) => &[Form::Rate, Form::Weekday],
            _ if opens("when when's") || says("언제, 며칠") => {
                &[Form::Date, Form::Weekday, Form::Clock, Form::Rate]
            }
            _ if opens("who who's") => &[Form::Name],
            _ => &[],
        }
    }

    /// Each term of its topic, once, with how much it counts. A verb is easily swapped for another.
    pub fn topic(&self) -> Vec<(&String, f64)> {
        let mut topic: Vec<(&String, f64)> = Vec::new();
        for word in self
            .sentence
            .words
            .iter()
            .filter(|word| word.is_topical() && !word.is_in("user user's"))
        {
            for term in &word.terms {
                if topic.iter().all(|(known, _)| *known != term) {
                    topic.push((term, if word.is_verb() { 0.5 } else { 1.0 }));
                }
            }
        }
        topic
    }

    /// Whether it has a name, or narrows a known noun with a word, that the memory has never met.
    pub fn names_a_stranger(&self, is_known: impl Fn(&String) -> bool) -> bool {
        let words = &self.sentence.words;
        let is_noun = |word: &Word| {
            word.is_topical()
                && !word.is_verb()
                && !word.is_korean()
                && !word.plain.ends_with("ing")
                && !word.is_in("user user's favorite favourite")
        };
        let is_met = |word: &Word| word.terms.iter().any(&is_known);
        let narrows = |at: usize| {
            at > 0
                && !words[at - 1].is_in("i we user what which")
                && words
                    .get(at + 1)
                    .is_some_and(|next| words[at].runs_on() && is_noun(next) && is_met(next))
        };
        (0..words.len()).any(|at| {
            is_noun(&words[at]) && !is_met(&words[at]) && (words[at].is_name() || narrows(at))
        })
    }

    /// How well a value would do as the answer, from 0 to 1.
    pub fn fit(&self, said: &Sentence, value: &Value) -> f64 {
        let is_asked = |word: &Word| {
            word.terms.iter().any(|term| self.sentence.terms().any(|asked| asked == term))
        };
        let counted = &said.words[value.words.start + 1..said.counted(value).end];
        let counts_another_thing = matches!(value.kind, Kind::Count | Kind::Amount)
            && counted.iter().any(|word| word.is_topical() && !word.is_verb())
            && !counted.iter().any(is_asked);
        let is_wanted = (self.wants.is_empty() || self.wants.contains(&value.kind))
            && !(value.kind == Kind::Phrase
                && said.words[value.words.clone()].iter().all(is_asked));
        f64::from(is_wanted)
            * [said.is_unsettled(value), counts_another_thing]
                .map(|doubt| if doubt { 0.7 } else { 1.0 })
                .iter()
                .product::<f64>()
    }

    /// Whether it names one thing and `said` another of the same sort, as "green tea" and "black tea".
    /// `is_known` tells which terms the memory has on the matter.
    pub fn names_another(&self, said: &Sentence, is_known: impl Fn(&String) -> bool) -> bool {
        let is_noun = |word: &Word| {
            word.is_topical() && !word.plain.ends_with("ing") && !word.is_in(lexicon::VERBS)
        };
        let is_new = |word: &Word| {
            is_noun(word)
                && !word.is_verb()
                && !word.is_korean()
                && !word.terms.iter().any(&is_known)
        };
        let is_unasked = |word: &Word| {
            is_noun(word)
                && !word.is_verb()
                && !word.terms.iter().any(|term| self.sentence.terms().any(|asked| asked == term))
        };
        let pairs = |words: &'_ [Word]| {
            Vec::from_iter((1..words.len()).filter(|&at| words[at - 1].runs_on()))
        };
        let (asked, told) = (&self.sentence.words, &said.words);
        pairs(asked).into_iter().any(|a| {
            pairs(told).into_iter().any(|t| {
                let swaps = |same: usize, other: usize| {
                    asked[a - same].terms == told[t - same].terms
                        && is_noun(&asked[a - same])
                        && is_new(&asked[a - other])
                        && is_unasked(&told[t - other])
                        && !said.is_in_a_quantity(t - other)
                };
                swaps(0, 1) || swaps(1, 0)
            })
        })
    }
}
