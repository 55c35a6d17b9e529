//! What a walk comes to: the answer, the reason for it, and any doubt.

use palimpsest_reading::{Cue, Tense};
use palimpsest_text::sentences;

use super::signs::{Sign, Signs};
use super::statement::Statement;
use super::step::Step;
use super::verdict::{Answer, Doubt, Objection, Quote, Reason};
use super::walk::{GOOD, Walk};
use crate::Store;

/// In characters. A shorter note is quoted whole, unless one sentence has the measure that is asked for.
const LONG: usize = 160;

pub fn account(store: &Store, mut walk: Walk) -> Option<Answer> {
    let newest = &walk.history.last()?.read.statement;
    let question = &newest.topic.question;
    // "My old flat was in Hull" answers a question about the past itself.
    let asks_before =
        question.tense == Tense::Before && walk.history.len() > 1 && !newest.is_under(Cue::PAST);
    if asks_before {
        (_, walk.rival, walk.passed_over) = (walk.history.pop(), None, None);
    }
    let chosen = walk.history.pop()?;
    let quote = |step: &Step| quote(store, &step.read.statement);
    let replaces = walk.history.last().map(quote);
    let doubt = match (&walk.rival, &replaces) {
        (Some(rival), _) => Some(Doubt::Later(quote(rival))),
        (None, Some(earlier)) if !chosen.is_sure() => Some(Doubt::Earlier(earlier.clone())),
        _ => (walk.best < GOOD).then_some(Doubt::Weak),
    };
    let it = &chosen.read.statement;
    let reason = match Cue::TURNS.into_iter().find_map(|cue| it.cue(cue)) {
        _ if asks_before => Reason::Previous,
        _ if replaces.is_none() => Reason::Match,
        _ if it.cover == 0.0
            && !chosen.signs.has(Sign::NamesOld)
            && chosen.signs.has_any(&[Sign::Means, Sign::Alike]) =>
        {
            Reason::Meaning
        }
        Some(words) => Reason::Change(words.into()),
        None => Reason::Newer,
    };
    let passed_over = walk.passed_over.map(|step| (quote(&step), objection(&step.signs)));
    Some(Answer { quote: quote(&chosen), reason, replaces, doubt, passed_over })
}

/// A sentence with no value often leads up to the one that has it.
fn quote(store: &Store, it: &Statement) -> Quote {
    let note = store.get(it.id).map_or("", |record| record.text.trim());
    let own = it.sentence.text;
    let next = sentences(note).skip_while(|&text| !std::ptr::eq(text, own)).nth(1);
    let text = match next {
        _ if !it.topic.question.wants.is_empty() && it.fit() > 0.0 => own.into(),
        _ if note.chars().nth(LONG).is_none() => without_requests(note, own),
        Some(next) if it.sentence.values.is_empty() => {
            format!("{own} {next}")
        }
        _ => own.into(),
    };
    Quote { id: it.id, text }
}

/// Up to the last sentence that tells something.
fn without_requests(note: &str, own: &str) -> String {
    let last = sentences(note).filter(|&text| !text.ends_with('?') || text == own).last();
    let end = last.and_then(|text| Some(note.rfind(text)? + text.len()));
    note[..end.unwrap_or(note.len())].into()
}

fn objection(signs: &Signs) -> Objection {
    use Sign::*;
    match () {
        () if signs.has(Asks) => Objection::Question,
        () if signs.has(Wishes) => Objection::Wish,
        () if signs.has_any(&[OtherOwner, OtherDoer, OtherSubject, OtherSort]) => {
            Objection::Another
        }
        () if signs.has_any(&[Remembers, WasSo]) => Objection::Past,
        () if signs.has(Brief) => Objection::Brief,
        () => Objection::Mention,
    }
}
