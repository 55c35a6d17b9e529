//! What follows "my": "my rent is now £900". The words before the verb name the predicate.

use palimpsest_reading::Sentence;

use super::dates;
use super::lexicon::{self, ADVERBS, GRAMMAR, MEASURES};
use super::phrase::{Phrase, Token};
use super::values::{self, is_whole};
use crate::predicates::*;
use crate::statement::Statement;

const LONGEST_ATTRIBUTE: usize = 4;
const LONGEST_VALUE: usize = 8;
const CHANGES: &str = "changed moved increased decreased dropped rose risen went gone switched";

pub fn read(words: Phrase) -> Vec<Statement> {
    let is_verb = |it: &Token| it.is(CHANGES) || it.is(ADVERBS);
    let attribute = words.run(|_, it| !it.is(GRAMMAR) && !is_verb(it));
    let verb = words.rest(attribute).past(ADVERBS);
    if !verb.marks_before().is_empty() {
        return Vec::new();
    }
    let Some(rest) = verb.after("is|are") else {
        let change = verb.past("has have been").past(ADVERBS);
        let to = target(change.skip(1).past("up down back"));
        let said = to.filter(|_| change.starts_with(CHANGES)).map(|it| named(attribute, it));
        return dated(said.unwrap_or_default(), verb);
    };
    let rest = rest.past(ADVERBS);
    let denied = rest.after("not, no longer");
    let said = named(attribute, denied.unwrap_or(rest).past("called named"));
    let Some(when) = dates::of_state(rest) else { return Vec::new() };
    said.into_iter().map(|it| Statement { ends: denied.is_some(), when, ..it }).collect()
}

/// What follows "I changed my".
pub fn changed(words: Phrase) -> Vec<Statement> {
    let attribute = words.run(|_, it| !it.is(GRAMMAR));
    let to = target(words.rest(attribute));
    // "I moved my car to Leeds" gives it no new value.
    let is_place = |it: &Statement| is_listed(&it.predicate, "car phone laptop partner");
    let said = to.map(|it| named(attribute, it)).unwrap_or_default();
    said.into_iter()
        .filter(|it| !is_place(it) || to.is_some_and(|to| to.starts_with("a an")))
        .collect()
}

/// What follows "to", or "from … to".
fn target(words: Phrase) -> Option<Phrase> {
    words.beyond("to").filter(|_| words.starts_with("from to"))
}

fn dated(said: Vec<Statement>, verb: Phrase) -> Vec<Statement> {
    let after_value = verb.beyond("to").map_or(verb, |it| it.skip(1));
    let Some(when) = dates::of_event(after_value, verb.take(0)) else { return Vec::new() };
    let is_a_person = |it: &Statement| {
        is_listed(&it.predicate, lexicon::ROLES) || it.predicate.ends_with("'s name")
    };
    said.into_iter().filter(|it| !is_a_person(it)).map(|it| Statement { when, ..it }).collect()
}

fn named(attribute: Phrase, words: Phrase) -> Vec<Statement> {
    let name = Vec::from_iter(attribute.iter().map(|it| it.plain.as_str())).join(" ");
    let is_fit = attribute.len() <= LONGEST_ATTRIBUTE
        && (!attribute.has(lexicon::NOT_ATTRIBUTES)
            || name.ends_with("first name")
            || name == "last name"
            || name.ends_with("personal best"));
    let Some(predicate) = canonical(&name).filter(|_| is_fit) else { return Vec::new() };
    let each = |predicate: &str, values: Vec<Phrase>| {
        Vec::from_iter(values.iter().map(|it| Statement::new(predicate, it.spell())))
    };
    let bearer = predicate.strip_suffix("'s name").unwrap_or(&predicate);
    let is_named = words.is_caseless() && !name.ends_with("name");
    let person = values::person(words)
        .filter(|it| !is_named && !words.starts_with("the") && is_ended(words.rest(*it)));
    if let Some(bearer) = animal(bearer).or(Some(bearer).filter(|it| is_listed(it, KIN))) {
        return each(&format!("{bearer}'s name"), Vec::from_iter(person));
    } else if is_listed(bearer, lexicon::ROLES) {
        return each(bearer, Vec::from_iter(person));
    } else if is_another_persons(&name) {
        return Vec::new();
    } else if is_many_valued(&predicate) {
        return each(&predicate, values::list(words, values::taste, true));
    }
    let whole = |it: &Phrase| is_ended(words.rest(*it));
    let value = match predicate.as_str() {
        NAME | "last name" | "surname" | "nickname" => person,
        HOME | HOMETOWN => values::place(words.past("in")).filter(|_| !words.is_caseless()),
        ADDRESS => street(words),
        JOB => {
            let is_title = |it: &Phrase| name == JOB || it.has(lexicon::OCCUPATIONS);
            values::occupation(words).or(values::job(words).filter(is_title)).filter(whole)
        }
        DIET => Some(words.take(1)).filter(|it| it.has(lexicon::DIETS)),
        CAR | PHONE | LAPTOP => {
            values::product(words).filter(|it| values::kind_of(*it) == Some(&predicate))
        }
        EMPLOYER | SCHOOL | "bank" | "gym" => {
            values::person(words.past("called")).filter(|it| !words.is_caseless() && whole(it))
        }
        _ if predicate.starts_with("favourite ") => favourite(words),
        _ => definite(words).or(common_noun(words)),
    };
    each(&predicate, Vec::from_iter(value))
}

fn is_ended(rest: Phrase) -> bool {
    is_whole(rest) || rest.starts_with("and since as from last this")
}

fn is_another_persons(attribute: &str) -> bool {
    let is_theirs = |it: &palimpsest_reading::Word| {
        it.is_person() || it.is_possessive() || it.is_in("kids children child baby family")
    };
    Sentence::new(attribute, 0).words.iter().any(is_theirs)
}

fn favourite(words: Phrase) -> Option<Phrase> {
    let words = words.past("a an definitely");
    let titled = words.run(|at, it| it.is_capitalised || at > 0 && it.is("of the and in a to on"));
    let length = titled.iter().rposition(|it| it.is_capitalised).map_or(0, |last| last + 1);
    let found = [Some(titled.take(length)), values::taste(words.past("the"))].into_iter().flatten();
    found.filter(|it| !it.is_empty()).find(|it| is_whole(words.rest(*it)))
}

/// A number, a time, a code or a name, with its units. "My commute is awful" has none.
fn definite(words: Phrase) -> Option<Phrase> {
    let words = words.past("on at in about around");
    let is_telling = |it: &Token| {
        it.is_capitalised
            || it.has_digit()
            || it.plain.contains('@')
            || it.is("noon midnight")
            || dates::is_calendar_word(it) && !it.is("may")
            || dates::number(it).is_some()
    };
    let run = words.run(|_, it| is_telling(it) || it.is(MEASURES));
    let length = run.iter().rposition(|it| !it.is("a an the of at and each every per"))? + 1;
    let found = run.take(length);
    // As in "the 3rd floor".
    let is_counting = found.iter().last().is_some_and(Token::has_digit);
    let counted = common_noun(words.rest(found)).filter(|it| is_counting && it.len() == 1);
    let found = words.take(length + counted.map_or(0, Phrase::len));
    let is_origin = found.has(lexicon::NATIONALITIES);
    let is_dated = words.rest(found).starts_with("in on");
    let is_sound = found.len() <= LONGEST_VALUE && found.iter().any(is_telling) && !is_origin;
    let is_whole =
        is_ended(words.rest(found)) || is_dated && found.iter().all(|it| !it.is_capitalised);
    (is_sound && is_whole && !found.starts_with("a an")).then_some(found)
}

/// "Penicillin" or "oat milk", but nothing that looks as if it only describes.
fn common_noun(words: Phrase) -> Option<Phrase> {
    let describes = |it: &Token| {
        let has_ending = |ending| it.plain.len() > 4 && it.plain.ends_with(ending);
        it.is(lexicon::ADJECTIVES)
            || it.is(ADVERBS)
            || lexicon::DESCRIBING_ENDINGS.split(' ').any(has_ending)
    };
    let found = values::taste(words).filter(|it| it.len() <= 2 && it.marks_before().is_empty())?;
    let is_plain =
        |it: &Token| !(it.is_capitalised || it.has_digit() || it.is_past() || it.is(MEASURES));
    let is_noun = found.iter().all(is_plain) && !found.iter().last().is_some_and(describes);
    (is_noun && !found.has(ADVERBS) && is_whole(words.rest(found))).then_some(found)
}

/// "The Pro plan" or "the Search team": the noun names the predicate.
pub fn named_kind(words: Phrase) -> Vec<Statement> {
    let name = words.after("the").map(|it| it.run(|_, word| word.is_capitalised));
    let said = name.filter(|it| !it.is_empty()).and_then(|name| {
        let kind = words.rest(name).take(1);
        let is_last = is_ended(words.rest(kind)) || words.rest(kind).starts_with("in at");
        (kind.has(lexicon::MEMBERSHIPS) && is_last).then_some((kind, name))
    });
    Vec::from_iter(said.map(|(kind, name)| Statement::new(kind.spell(), name.spell())))
}

/// "Four beehives". What is counted may be no time, and nothing about the chat itself.
pub fn count(words: Phrase) -> Option<Statement> {
    let number = words.take(1);
    dates::number(number.get(0)?)?;
    let things =
        values::thing(words.skip(1).past(lexicon::ADJECTIVES)).filter(|it| it.len() <= 2)?;
    let is_lasting = !things.has(MEASURES)
        && !things.has("named called")
        && !things.has(lexicon::NOT_ATTRIBUTES)
        && !things.has(lexicon::VAGUE)
        && things.spell().ends_with('s');
    let predicate = canonical(&format!("number of {}", things.spell()))?;
    (is_lasting && is_whole(words.rest(things))).then(|| Statement::new(&predicate, number.spell()))
}

/// "12 Park Row", with any town after a comma.
pub fn street(words: Phrase) -> Option<Phrase> {
    words.get(0).filter(|it| it.has_digit())?;
    let is_part = |it: &&Token| it.is_capitalised || it.has_digit();
    let length = words.iter().take_while(is_part).count();
    let roads = "street st road rd avenue ave lane drive row way close place court terrace boulevard \
        blvd crescent square gardens";
    Some(words.take(length)).filter(|it| it.has(roads) && length <= LONGEST_VALUE + 2)
}

/// The singular of a word for a pet.
pub fn animal(word: &str) -> Option<&'static str> {
    let word = match word {
        "puppy" | "puppies" | "labrador" | "retriever" | "beagle" | "poodle" | "terrier" => "dog",
        "kitten" | "kittens" => "cat",
        _ => word,
    };
    ANIMALS.split(' ').find(|&it| it == word || word.strip_suffix('s') == Some(it))
}
