//! English: clauses that open with "I", "we" or "my".

mod clauses;
mod dates;
mod deeds;
mod lexicon;
mod phrase;
mod possessions;
mod values;

use clauses::Clause;
use palimpsest_reading::{Cue, Sentence};
use palimpsest_text::sentences;
use phrase::{Phrase, Token};

use crate::statement::Statement;
use crate::when::When;

pub fn read(sentence: &str) -> Vec<Statement> {
    let tokens = phrase::tokens(sentence);
    let mut statements = Vec::new();
    // Whether a verb with no subject is the writer's, as in "I live in Leeds and work at Acme".
    let mut carries_on = false;
    for Clause { words, lead, is_asserted } in clauses::all_in(Phrase::new(sentence, &tokens)) {
        let verb = words.after("i").or(Some(words).filter(|it| carries_on || is_terse(*it, lead)));
        let said = match (words.after("my"), verb) {
            _ if !is_asserted => Vec::new(),
            (Some(thing), _) => possessions::read(thing),
            (_, Some(verb)) => deeds::read(verb, lead),
            _ => Vec::new(),
        };
        carries_on = verb.is_some() && !said.is_empty() && !words.has("not used longer");
        statements.extend(said);
    }
    statements
}

/// As in "Just moved to York!".
fn is_terse(words: Phrase, lead: Phrase) -> bool {
    words.after("moved|switched|relocated").is_some() && lead.opens_sentence()
}

/// Whether a value is in a clause that tells how things stand with the writer.
pub fn is_own_present(value: &str, text: &str) -> bool {
    let is_told = |clause: &Clause, sentence: &str, start: usize| {
        let said = Sentence::new(sentence, 0);
        let at = said.words.partition_point(|word| word.end() <= start);
        if at == said.words.len() {
            return false;
        }
        let before = said.clause(at).start..at + 1;
        let has = |cue: Cue, within: &std::ops::Range<usize>| cue.find(&said, within).is_some();
        clause.is_asserted
            && !clause.words.has("not never will going if whether")
            && ![Cue::WISH, Cue::PAST, Cue::HEARSAY, Cue::END].iter().any(|&it| has(it, &before))
            && !has(Cue::BRIEF, &said.clause(at))
            && said.owner(at).is_none()
            && said.doer(at).is_none()
            && (clause.words.has("i my me") || has(Cue::CHANGE, &before) || said.words.len() <= 4)
    };
    in_clause_of(value, text, is_told).unwrap_or(false)
}

/// The date of the clause that a value is in, if that clause is in the past tense.
pub fn when_of(value: &str, text: &str) -> Option<When> {
    let when = |clause: &Clause, _: &str, _| {
        let is_own_date = value.contains(|c: char| c.is_ascii_digit());
        let is_past = clause.words.iter().any(Token::is_past) && !is_own_date;
        dates::of_event(clause.words, clause.lead).filter(|_| is_past)
    };
    in_clause_of(value, text, when)?
}

/// `look` is given the clause, its sentence, and the byte of that at which the value starts.
fn in_clause_of<T>(value: &str, text: &str, look: impl Fn(&Clause, &str, usize) -> T) -> Option<T> {
    let (sentence, start) = sentences(text).find_map(|it| Some((it, it.find(value)?)))?;
    let tokens = phrase::tokens(sentence);
    let clauses = clauses::all_in(Phrase::new(sentence, &tokens));
    let clause = clauses.iter().find(|it| it.words.iter().any(|word| word.span.end > start))?;
    Some(look(clause, sentence, start))
}
