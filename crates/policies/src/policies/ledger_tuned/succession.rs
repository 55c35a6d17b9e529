//! Whether one value could take the place of another, going by their looks.

use std::collections::BTreeSet;

use palimpsest_reading::terms::terms;
use palimpsest_reading::{Form, Kind};
use palimpsest_text::fold;

use super::passage::plain;
use super::{Line, Write};

/// Two lines are on one matter if they share so many words. One counts again for each key that has it.
const PLAINLY_SHARED: usize = 5;

pub fn is_same(one: &str, other: &str) -> bool {
    fold(&plain(one)) == fold(&plain(other))
}

/// A bare number or time follows only its like, and only its like follows it.
pub fn could_follow(new: &Line, old: &Line) -> bool {
    let is_bare = |line: &Line| line.kind() != Kind::Phrase && !line.forms().contains(&Form::Name);
    let is_void = |line: &Line| line.value.is_empty() || line.value == Write::ENDED;
    let is_like = |one: Form, other: Form| {
        let both_in = |forms: &[Form]| forms.contains(&one) && forms.contains(&other);
        one == other
            || one.is_like(other) && is_same(&new.key, &old.key)
            || both_in(&[Form::Rate, Form::Weekday, Form::Date])
            || both_in(&[Form::Rate, Form::Duration])
    };
    let (new_forms, old_forms) = (new.forms(), old.forms());
    is_void(new)
        || is_void(old)
        || !is_bare(new) && !is_bare(old)
        || new_forms.iter().any(|&new| old_forms.iter().any(|&old| is_like(new, old)))
}

/// How many words they share, if they are plainly one number or time under two keys.
pub fn kinship(new: &Line, old: &Line) -> Option<usize> {
    let [(new_key, new_words), (old_key, old_words)] = [new, old].map(|line| {
        let key = BTreeSet::from_iter(terms(&line.key));
        let words = &key | &BTreeSet::from_iter(terms(&line.tags.join(" ")));
        (key, words)
    });
    let count = |term: &String| {
        1 + usize::from(new_key.contains(term)) + usize::from(old_key.contains(term))
    };
    let shared = new_words.intersection(&old_words).map(count).sum();
    let is_alike = new.kind() != Kind::Phrase && new.kind() == old.kind();
    (is_alike && shared >= PLAINLY_SHARED).then_some(shared)
}

/// Whether it is the same value again, under a key that is much the same.
pub fn repeats(new: &Line, old: &Line) -> bool {
    let (own, other) = (terms(&new.key), terms(&old.key));
    is_same(&new.value, &old.value)
        && (own.iter().all(|term| other.contains(term))
            || other.iter().all(|term| own.contains(term)))
}
