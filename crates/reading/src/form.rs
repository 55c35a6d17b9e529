//! What a value looks like. A new value tends to look like the one that it replaces.

use crate::{Cue, Kind, Sentence, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A count or an amount.
    Number,
    Duration,
    Money,
    Clock,
    Weekday,
    Date,
    Rate,
    /// Such as `7F`, `555-0100` or an e-mail address.
    Code,
    Name,
}

impl Form {
    /// Whether either could be written for the other, as `900` for `$900`.
    pub fn is_like(self, other: Self) -> bool {
        use Form::*;
        let both_in = |forms: &[Self]| forms.contains(&self) && forms.contains(&other);
        self == other
            || both_in(&[Number, Money])
            || both_in(&[Number, Code])
            || both_in(&[Number, Clock])
            || both_in(&[Duration, Clock])
            || both_in(&[Weekday, Date])
            || both_in(&[Name, Code])
    }

    /// That of one word, if it could be a value.
    pub fn of(sentence: &Sentence, at: usize) -> Option<Self> {
        let (words, word) = (&sentence.words, &sentence.words[at]);
        let [before, after] = [at.checked_sub(1), Some(at + 1)].map(|at| words.get(at?));
        let has_digit = word.text.contains(|c: char| c.is_ascii_digit());
        // "Last week", "since May" and a date that heads a note tell when something happened, and not what.
        if before.is_some_and(|it| it.is_in("last since this")) && !has_digit
            || words[at..].iter().take(3).any(|it| it.is_in("ago"))
            || at == 0 && after.is_some() && is_date(word) && word.plain.len() >= 8 && has_digit
        {
            return None;
        }
        let kind = sentence.values.iter().find(|it| it.words.contains(&at)).map(|it| it.kind);
        Some(match kind {
            _ if is_date(word) || has_digit && before.into_iter().chain(after).any(is_month) => {
                Self::Date
            }
            _ if is_weekday(word) => Self::Weekday,
            _ if word.is_in("noon midnight") => Self::Clock,
            _ if is_code(word) && !matches!(kind, Some(Kind::Clock | Kind::Money)) => Self::Code,
            Some(Kind::Money) => Self::Money,
            Some(Kind::Clock) => Self::Clock,
            Some(Kind::Frequency) => Self::Rate,
            Some(Kind::Duration) => Self::Duration,
            Some(Kind::Count | Kind::Amount) => Self::Number,
            _ if has_digit => Self::Number,
            _ if word.is_name() && !word.terms.is_empty() => Self::Name,
            _ if is_opening_name(word, after) => Self::Name,
            _ => return None,
        })
    }
}

/// A capital says nothing at the start of a sentence, but what follows may.
pub(crate) fn is_opening_name(word: &Word, next: Option<&Word>) -> bool {
    let acts = |next: &Word| {
        Cue::COPULA.has(next)
            || next.is_in("has had got will just and")
            || next.is_verb()
            || next.plain.ends_with('s') && next.is_topical()
    };
    word.text.starts_with(char::is_uppercase)
        && word.is_topical()
        && !word.is_verb()
        && !word.plain.ends_with("ing")
        && (word.is_possessive() || word.is_korean() || word.runs_on() && next.is_some_and(acts))
}

fn is_month(word: &Word) -> bool {
    let short = word.is_in("jan feb mar apr jun jul aug sep sept oct nov dec");
    word.is_month() || short
}

fn is_weekday(word: &Word) -> bool {
    word.is_weekday() || word.is_in("mon tue tues wed weds thu thur thurs fri")
}

fn is_date(word: &Word) -> bool {
    let unit = word.plain.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = unit.len() < word.plain.len()
        && (unit.starts_with(['월', '일', '/'])
            || unit.len() == 6 && unit.matches('-').count() == 2);
    // "May" and "march" are verbs too.
    is_month(word) && !["may", "march"].contains(&word.text) || is_numbered
}

fn is_code(word: &Word) -> bool {
    let text = word.text;
    text.contains('@')
        || text.contains(|c: char| c.is_ascii_digit())
            && (text.contains('-')
                || text.starts_with(|c: char| c.is_ascii_alphabetic())
                || text.ends_with(|c: char| c.is_ascii_uppercase()))
}
