//! The signs that a later sentence replaces the one that stands.

use palimpsest_reading::lexicon::{PERIODS, TITLES, UNITS};
use palimpsest_reading::{Cue, Form, Word};

use super::candidates;
use super::meaning::{UNRELATED, nearness};
use super::reader::{Read, Reader};
use super::signs::{Sign, Signs, TURNS};
use super::statement::{Statement, Value};
use crate::{Id, tags};

/// How much less of the question a note covers, to be on another matter.
const APART: f64 = 0.1;
/// A store is crowded from this size on, and wholly so at its square.
const FEW_NOTES: f64 = 12.0;

impl Reader<'_> {
    /// All that `later` shows. `read` holds both, and the other notes that it could follow from.
    pub fn succession(&self, later: &Read, standing: &Statement, read: &[Read]) -> Signs {
        let (mut signs, it) = (later.signs.clone(), &later.statement);
        add_change(&mut signs, it, standing);
        add_values(&mut signs, it, standing);
        // A measure is given by saying how it came out.
        if signs.has(Sign::SameForm) && standing.main_values().all(|value| !value.is_a_label()) {
            signs.remove(&[Sign::Event]);
        }

        let is_news = signs.has_any(&TURNS) || signs.has_any(&[Sign::Deed, Sign::SameForm]);
        signs.add(Sign::Idle, it.is_in_other_words() && !is_news);
        // Two things of one sort are near in meaning, too.
        if signs.has(Sign::Swaps) {
            signs.remove(&[Sign::Means]);
            return signs;
        }

        // The rest matter as far as the question's words are missing.
        let unsaid = 1.0 - it.cover;
        let others = (self.visible.count as f64 - 1.0).sqrt();
        signs.add(Sign::Few, (1.0 - 2.0 * it.cover) / others);
        let crowd = libm::log(self.visible.count as f64 / FEW_NOTES) / libm::log(FEW_NOTES);
        signs.add(Sign::Many, crowd.clamp(0.0, 1.0) * (1.0 - 1.5 * it.cover));
        signs.add(Sign::Shares, 2.0 * shared(it, standing) * unsaid);
        let is_apart = it.is_of_another_state() && !signs.has(Sign::DropsOld)
            || self.are_tagged_apart(it.id, standing.id)
            || self.follows_another(it, standing);
        signs.add(Sign::Elsewhere, f64::from(is_apart) * unsaid);
        let time = |id| self.visible.store.get(id).map(|record| record.occurred_at);
        let is_same_breath = time(it.id) == time(standing.id)
            && !signs.has_any(&[Sign::Changes, Sign::Ends, Sign::Now]);
        signs.add(Sign::SameBreath, f64::from(is_same_breath) * unsaid);
        let likeness = |id: Id| self.meaning.as_ref()?.between(it.id, id);
        let Some(own) = likeness(standing.id) else {
            signs.add(Sign::Unembedded, unsaid);
            return signs;
        };
        let earlier =
            read.iter().map(|other| &other.statement).take_while(|other| other.id != it.id);
        let apart = earlier.filter(|other| other.cover < standing.cover - APART);
        let closest = apart.filter_map(|other| likeness(other.id)).fold(UNRELATED, f64::max);
        signs.add(Sign::Alike, nearness(own) * unsaid * f64::from(!is_same_breath));
        signs.add(Sign::Nearest, ((own - closest) / UNRELATED).min(1.0) * unsaid);
        signs
    }

    /// Whether their writers gave both notes tags, and none in common.
    fn are_tagged_apart(&self, one: Id, other: Id) -> bool {
        let given = |id| {
            let record = self.visible.store.get(id)?;
            (record.tags != tags::extract(&record.text)).then(|| tags::keys(&record.tags))
        };
        given(one).zip(given(other)).is_some_and(|(a, b)| a.iter().all(|tag| !b.contains(tag)))
    }

    /// Whether an earlier note on another matter has more of its rare words than the standing one has.
    fn follows_another(&self, it: &Statement, standing: &Statement) -> bool {
        let (visible, store) = (self.visible, self.visible.store);
        let words = it.sentence.words.iter().filter(|word| word.is_topical());
        let terms = words.filter_map(|word| word.terms.first());
        let terms = terms.filter(|term| !candidates::TERMS_OF_CHANGE.contains(*term));
        let shares = candidates::shares(visible, terms);
        let own = shares.get(&standing.id).copied().unwrap_or_default();
        let cover = |id| self.topic.cover(|part| part.presence(|term| store.words.has(id, term)));
        shares.into_iter().any(|(id, share)| {
            share > own
                && store.newer_first(it.id, id).is_lt()
                && cover(id) < standing.cover - APART
        })
    }
}

fn add_change(signs: &mut Signs, it: &Statement, standing: &Statement) {
    if !signs.has(Sign::Wishes) {
        for (sign, cue) in TURNS.into_iter().zip(Cue::TURNS) {
            signs.add(sign, it.cue(cue).is_some());
        }
        signs.add(Sign::GoesTo, f64::from(it.goes_to_a_value()) * it.cover.sqrt());
    }
    let turns = signs.has_any(&[Sign::Changes, Sign::Ends]);
    // An end needs no value.
    if signs.has(Sign::Ends) || it.is_in_other_words() {
        signs.remove(&[Sign::Misfits]);
    }
    if it.is_in_other_words() {
        signs.add(Sign::Deed, it.is_a_deed());
        signs.add(Sign::RefersBack, it.refers_back());
        signs.add(Sign::OwnMatter, it.own_matter().is_some_and(|noun| !standing.has_word(noun)));
    } else if !turns && !signs.has(Sign::GoesTo) && !it.topic.wants_a_count() {
        signs.add(Sign::Event, it.is_an_event() && !standing.is_an_event());
    }
    let head = it.topic.parts.iter().rfind(|part| part.is_noun);
    let has_head =
        |one: &Statement| head.is_some_and(|head| head.presence(|term| one.has_term(term)) > 0.0);
    signs.add(Sign::OtherHead, signs.has(Sign::OtherThing) && has_head(standing) && !has_head(it));
    // "Priya has left" is about the manager, if she was the manager.
    if it.other_doer().is_some_and(|doer| standing.has_word(doer)) {
        signs.remove(&[Sign::OtherOwner, Sign::OtherDoer, Sign::OtherSubject, Sign::Swaps]);
    }
    if it
        .other_sort()
        .is_some_and(|sort| standing.other_sort().is_some_and(|old| old.terms == sort.terms))
    {
        signs.remove(&[Sign::OtherSort, Sign::Swaps]);
    }
}

fn add_values(signs: &mut Signs, it: &Statement, standing: &Statement) {
    let old = Vec::from_iter(standing.main_values());
    let is_name =
        |value: &&Value| value.form == Some(Form::Name) && standing.clause.contains(&value.at);
    // One of many ordinary words is not the value.
    let is_label = |value: &&Value| value.is_a_label() && (value.form.is_some() || old.len() <= 3);
    let labels = old.iter().filter(is_label).chain(standing.values.iter().filter(is_name));
    let start = after_subject(standing);
    let labels = labels.filter(|value| value.at >= start);
    let labels = Vec::from_iter(labels.filter_map(|value| standing.word(value.at).terms.first()));
    let is_old = |word: &Word| word.terms.first().is_some_and(|term| labels.contains(&term));
    if let Some(at) = it.sentence.words.iter().position(is_old) {
        signs.add(Sign::NamesOld, (1.0 - it.cover) * 2.0 / old.len().max(2) as f64);
        let is_near = |cue: &Cue| cue.find(&it.sentence, &it.sentence.assertion(at)).is_some();
        signs.add(
            Sign::DropsOld,
            !signs.has(Sign::Wishes) && [Cue::CHANGE, Cue::END].iter().any(is_near),
        );
    }
    let forms = Vec::from_iter(old.iter().filter_map(|value| value.form));
    let is_successor = |value: &Value| {
        let follows = |form: Form| forms.iter().any(|old| old.is_like(form));
        // Only a name says who.
        value.form.is_some_and(|form| {
            follows(form) && (it.topic.forms != [Form::Name] || form == Form::Name)
        }) && !standing.has_word(it.word(value.at))
    };
    if it.values.iter().any(is_successor) {
        signs.add(Sign::SameForm, true);
        let turns = signs.has_any(&[Sign::Changes, Sign::Now, Sign::GoesTo]);
        signs.add(Sign::Explicit, turns && !it.is_in_other_words());
    } else if !forms.is_empty() && !signs.has(Sign::Ends) && !repeats(it, standing) {
        signs.add(if it.is_in_other_words() { Sign::Formless } else { Sign::OtherForm }, true);
    }
}

/// Whether it gives no value but the one that stands.
pub fn repeats(it: &Statement, standing: &Statement) -> bool {
    let mut values = it.main_values().peekable();
    values.peek().is_some() && values.all(|value| standing.has_word(it.word(value.at)))
}

/// The share of the standing statement's words that it has too, besides the question's.
fn shared(it: &Statement, standing: &Statement) -> f64 {
    let told = &standing.sentence.words[after_subject(standing)..];
    let words = Vec::from_iter(told.iter().filter(|word| word.is_topical()));
    let is_unit = |word: &Word| {
        word.is_in(PERIODS) || word.is_in(UNITS) || word.is_month() || word.is_in(TITLES)
    };
    let shared = words
        .iter()
        .filter(|word| it.topic.share(word) == 0.0 && !is_unit(word) && it.has_word(word));
    shared.count() as f64 / words.len().max(1) as f64
}

/// Where it starts to tell. Many notes have one subject, so to share that says little.
fn after_subject(it: &Statement) -> usize {
    it.first_asked().filter(|_| it.has_another_subject()).unwrap_or(0)
}
