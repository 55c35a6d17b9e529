//! Cuts a sentence into clauses, and tells which of them it asserts.

use super::dates;
use super::phrase::Phrase;

/// Words that may come before a subject and change nothing.
const OPENERS: &str = "and but so because since as although though well oh ok okay hi hello hey yes \
    yeah yep no nope actually also anyway btw fyi now nowadays currently these days recently finally \
    just please remember note that you know given considering by the way honestly personally \
    unfortunately sadly plus sorry today yesterday update thanks cause";
const JOINERS: &str = "and but so because since as although though cause";
/// After "and", one of these starts a clause with the subject left out.
const VERBS: &str = "live work am have love like hate enjoy drive speak play study use moved joined \
    started switched bought got now do";
const ASKING: &str = "what what's whats where where's when who who's why how how's which can could \
    would should will do does did is are am any please";
/// Whatever follows one of these in a sentence may be supposed, reported or made up.
const GOVERNORS: &str = "if unless suppose supposing imagine assume assuming pretend hypothetically \
    say says said saying think thinks thought believes believe told tell tells claims claimed wrote \
    writes heard wish hope hoping dream dreams dreamt dreamed maybe perhaps whether once someday \
    story novel poem song lyrics character game sentence phrase example scenario apparently \
    according rumour rumor lie lied false true write draft ideal";
/// With one of these, a clause holds only at some times, or on a condition.
const HEDGES: &str = "when, whenever, until, till, sometimes, occasionally, maybe, \
    perhaps, probably, supposedly, hypothetically, temporarily, tomorrow, tonight, soon, someday, \
    before, next week|month|year|spring|summer|autumn|fall|winter, for a|the|this \
    day|week|weekend|month|summer|winter|semester|night, in|during the summer|winter|summers, in my \
    dream|dreams|head|mind|story|novel, in the|this|a game|story|novel|film, as a kid|child|teenager, \
    on weekends|paper|holiday|vacation, if, unless, would";

pub struct Clause<'a> {
    /// From its subject on.
    pub words: Phrase<'a>,
    /// What leads up to the subject, such as "Well, in 2021".
    pub lead: Phrase<'a>,
    pub is_asserted: bool,
}

pub fn all_in(sentence: Phrase) -> Vec<Clause> {
    let is_question = sentence.iter().any(|it| it.after.contains('?'));
    let mut clauses = Vec::new();
    let (mut rest, mut is_governed) = (sentence, false);
    while !rest.is_empty() {
        let body = subject_of(rest);
        let end = (1..body.len()).find(|&at| opens_clause(body.skip(at))).unwrap_or(body.len());
        let (lead, words) = (rest.until(body), body.take(end));
        rest = body.skip(end);
        is_governed &= !lead.has("but");
        let is_asking = words.starts_with(ASKING) && !words.starts_with("am do");
        // Only a reason may stand in a question, or a clause that has the question still to come.
        let is_asked =
            is_question && !lead.has("since because given considering as") && !rest.has(ASKING);
        let is_doubted = words.beyond(HEDGES).is_some() || rest.after("right|or").is_some();
        let is_asserted = !(is_governed || is_asking || is_asked || is_doubted);
        clauses.push(Clause { words, lead, is_asserted });
        is_governed |= words.has(GOVERNORS) || words.starts_with("when");
    }
    clauses
}

/// Passes over openers and dates, if a subject or a verb comes after them.
fn subject_of(words: Phrase) -> Phrase {
    let lead = words.iter().take_while(|it| it.is(OPENERS) || dates::is_date_word(it)).count();
    let body = words.skip(lead);
    let is_found = body.starts_with("i my") || body.starts_with(VERBS);
    if is_found { body } else { words.past(JOINERS) }
}

fn opens_clause(words: Phrase) -> bool {
    let (is_parted, is_joined) = (!words.marks_before().is_empty(), words.starts_with(JOINERS));
    let body = subject_of(words);
    let is_another = words.past(JOINERS).starts_with("he she they it it's he's she's they're");
    let is_asking = words.past(JOINERS).starts_with(ASKING);
    let is_aside = words.starts_with("but because although though if unless which right or");
    (is_parted || is_joined) && (body.starts_with("i my") || is_another || is_asking)
        || (is_parted || words.starts_with("and but")) && body.starts_with(VERBS)
        || is_parted && is_aside
        || words.starts_with("but because")
        || words.after("now|given that i|my").is_some()
        || words.marks_before().contains([';', '—', '–', '(', '.', '!', '…'])
}
