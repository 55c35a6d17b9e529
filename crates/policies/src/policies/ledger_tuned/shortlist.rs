//! The lines that a question could be about. The model may answer only from these.

use palimpsest_reading::terms::terms;
use palimpsest_reading::{Form, Kind, Question, Sentence, Tense, Word, lexicon};

use super::{Line, Write, tags};

/// What a word of the question counts for, if a line has it in its key or its values, or in its tags.
const WORD: usize = 10;
const TAG: usize = 8;
/// The model chooses among the lines that have this share of what the best one has, in tenths.
const RIVAL: usize = 7;
/// What a model adds to a key to say which side of a thing it is about. None of them names a topic.
const ASPECTS: &str = "frequency time day days date cost price size count total length goal target amount rate \
    location place type brand name age level number";

pub struct Shortlist<'a> {
    pub lines: Vec<&'a Line>,
    /// Whether they have so much of the question that one of them is the answer.
    pub is_sure: bool,
}

pub fn shortlist<'a>(lines: &'a [Line], question: &Question) -> Shortlist<'a> {
    let known = Vec::from_iter(lines.iter().flat_map(tags::terms_of));
    let is_known = |term: &String| known.contains(term);
    let is_anothers =
        |line: &&Line| question.names_another(&Sentence::new(&matter(line), 0), is_known);
    let mut lines = Vec::from_iter(lines.iter().filter(|line| !is_anothers(line)));
    let has_the_form = prefer(&mut lines, |line| could_answer(line, question));
    let best = lines.iter().map(|line| cover(line, question)).max().unwrap_or(0);
    if best < WORD {
        return Shortlist { lines, is_sure: false };
    }
    lines.retain(|line| 10 * cover(line, question) >= best * RIVAL);
    prefer(&mut lines, |line| is_just_what_is_wanted(line, question));
    let is_sure = has_the_form && !question.names_a_stranger(is_known);
    if question.tense != Tense::Now {
        prefer(&mut lines, |line| line.was.is_some());
    }
    // Numbers or times that fit alike are likely one matter, whose update was taken for a new fact.
    if is_sure && !question.forms().is_empty() {
        lines = vec![lines[if question.tense == Tense::Now { lines.len() - 1 } else { 0 }]];
    }
    Shortlist { lines, is_sure }
}

/// Its key without the aspects, so that "yoga frequency" is not another thing than "yoga classes".
fn matter(line: &Line) -> String {
    let words = Sentence::new(&line.key, 0).words;
    Vec::from_iter(words.iter().filter(|word| !word.is_in(ASPECTS)).map(|word| word.text)).join(" ")
}

fn asks_where(question: &Question) -> bool {
    question.sentence.words.first().is_some_and(|word| word.is_in("where where's"))
}

fn could_answer(line: &Line, question: &Question) -> bool {
    let (has, said, asked) = (line.forms(), terms(&line.value), terms(question.sentence.text));
    let offers_a_choice = question.sentence.words.iter().any(|word| word.is_in("or"));
    let is_in_the_question = !said.is_empty() && said.iter().all(|term| asked.contains(term));
    match question.forms() {
        _ if line.value == Write::ENDED || question.is_polar => true,
        _ if is_in_the_question && !offers_a_choice => false,
        _ if question.wants.contains(&line.kind()) => true,
        [] => !asks_where(question) || has.is_empty() || has.contains(&Form::Name),
        [Form::Name] => has.is_empty() || has.contains(&Form::Name),
        // "How much" may ask for any amount.
        [Form::Money] => {
            [Form::Money, Form::Number, Form::Duration].iter().any(|it| has.contains(it))
        }
        wanted => wanted.iter().any(|form| has.contains(form)),
    }
}

fn is_just_what_is_wanted(line: &Line, question: &Question) -> bool {
    let is_a_place = || {
        let words = Sentence::new(&line.value, 0).words;
        line.forms().contains(&Form::Name) || words.iter().any(|it| it.is_in(lexicon::DETERMINERS))
    };
    line.value == Write::ENDED
        || line.kind() != Kind::Phrase && question.wants.contains(&line.kind())
        || asks_where(question) && is_a_place()
}

/// How much of the question it has. A heavy line, or one that has changed, is likelier to be asked about.
fn cover(line: &Line, question: &Question) -> usize {
    let (own, all) = (terms(&line.told()), tags::terms_of(line));
    let worth = |word: &Word| {
        let related = word.related_terms();
        let is_in =
            |terms: &[String]| word.terms.iter().chain(&related).any(|it| terms.contains(it));
        let worth = if is_in(&own) { WORD } else { TAG * usize::from(is_in(&all)) };
        // A verb is easily swapped for another.
        if word.is_verb() { worth * 6 / 10 } else { worth }
    };
    let words: usize = question.subject_words().into_iter().map(worth).sum();
    let for_a_change = if question.tense == Tense::Now { 4 } else { WORD };
    let standing = usize::from(line.weight) + for_a_change * usize::from(line.was.is_some());
    words + standing.min(words)
}

/// Keeps those that pass, if any does, and says whether one did.
fn prefer(lines: &mut Vec<&Line>, passes: impl Fn(&Line) -> bool) -> bool {
    let any = lines.iter().any(|line| passes(line));
    lines.retain(|line| !any || passes(line));
    any
}
