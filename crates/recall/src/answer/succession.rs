//! The signs that a later sentence replaces the one that stands.

use std::collections::BTreeSet;

use palimpsest_reading::{Cue, Form, Word};

use super::candidates;
use super::meaning::{UNRELATED, nearness};
use super::reader::{Read, Reader};
use super::signs::{Sign, Signs};
use super::statement::{Statement, Value};
use crate::Id;

/// How much less of the question a note covers, to be on another matter.
const APART: f64 = 0.1;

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

        // The rest matter as far as the question's words are missing.
        let unsaid = 1.0 - it.cover;
        let others = (self.visible.count as f64 - 1.0).sqrt();
        signs.add(Sign::Few, (1.0 - 2.0 * it.cover) / others);
        signs.add(Sign::Shares, 2.0 * shared(it, standing) * unsaid);
        signs.add(Sign::Elsewhere, f64::from(self.follows_another(it, standing)) * unsaid);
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
        signs.add(Sign::Alike, nearness(own) * unsaid);
        signs.add(Sign::Nearest, ((own - closest) / UNRELATED).min(1.0) * unsaid);
        signs
    }

    /// Whether an earlier note on another matter has more of its rare words than the standing one has.
    fn follows_another(&self, it: &Statement, standing: &Statement) -> bool {
        let (visible, store) = (self.visible, self.visible.store);
        let words = it.sentence.words.iter().filter(|word| word.is_topical());
        let terms = words.filter_map(|word| word.terms.first());
        let terms =
            BTreeSet::from_iter(terms.filter(|term| !candidates::TERMS_OF_CHANGE.contains(*term)));
        let shares = candidates::shares(visible, terms.into_iter());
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
        for (sign, cue) in
            [Sign::Changes, Sign::Ends, Sign::Now, Sign::Starts].into_iter().zip(Cue::TURNS)
        {
            signs.add(sign, it.cue(cue).is_some());
        }
        signs.add(Sign::GoesTo, f64::from(it.goes_to_a_value()) * it.cover.sqrt());
    }
    let turns = signs.has_any(&[Sign::Changes, Sign::Ends]);
    // An update need not give a value at all.
    if turns || it.is_in_other_words() {
        signs.remove(&[Sign::Misfits]);
    }
    if it.is_in_other_words() {
        signs.add(Sign::Deed, it.is_a_deed());
        signs.add(Sign::OwnMatter, it.tells_of_something_else());
    } else if !turns && !signs.has(Sign::GoesTo) && !it.topic.wants_a_count() {
        signs.add(Sign::Event, it.is_an_event() && !standing.is_an_event());
    }
    // "Priya has left" is about the manager, if she was the manager.
    if it.other_doer().is_some_and(|doer| standing.has_word(doer)) {
        signs.remove(&[Sign::OtherDoer, Sign::OtherSubject, Sign::Swaps]);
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
    let is_name = |value: &&Value| value.form == Some(Form::Name);
    let labels =
        old.iter().filter(|value| value.is_a_label()).chain(standing.values.iter().filter(is_name));
    let labels = Vec::from_iter(labels.filter_map(|value| standing.word(value.at).terms.first()));
    let is_old = |word: &Word| word.terms.first().is_some_and(|term| labels.contains(&term));
    if let Some(at) = it.sentence.words.iter().position(is_old) {
        // One of many words is less surely the value.
        signs.add(Sign::NamesOld, (1.0 - it.cover) * 2.0 / old.len().max(2) as f64);
        let is_near = |cue: &Cue| cue.find(&it.sentence, &it.sentence.assertion(at)).is_some();
        signs.add(
            Sign::DropsOld,
            !signs.has(Sign::Wishes) && [Cue::CHANGE, Cue::END].iter().any(is_near),
        );
    }
    let forms = Vec::from_iter(old.iter().filter_map(|value| value.form));
    let is_successor = |value: &Value| {
        value.form.is_some_and(|form| forms.iter().any(|old| old.is_like(form)))
            && !standing.has_word(it.word(value.at))
    };
    if it.values.iter().any(is_successor) {
        signs.add(Sign::SameForm, true);
    } else if !forms.is_empty() && !it.is_in_other_words() {
        signs.add(Sign::OtherForm, !signs.has(Sign::Ends) && !repeats(it, standing));
    }
}

/// Whether it gives no value but the one that stands.
pub fn repeats(it: &Statement, standing: &Statement) -> bool {
    let mut values = it.main_values().peekable();
    values.peek().is_some() && values.all(|value| standing.has_word(it.word(value.at)))
}

/// The share of the standing statement's words that it has too, besides the question's.
fn shared(it: &Statement, standing: &Statement) -> f64 {
    let words = Vec::from_iter(standing.sentence.words.iter().filter(|word| word.is_topical()));
    let shared = words.iter().filter(|word| it.topic.share(word) == 0.0 && it.has_word(word));
    shared.count() as f64 / words.len().max(1) as f64
}
