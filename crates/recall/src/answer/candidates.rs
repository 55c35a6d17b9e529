//! Which sentences are worth reading. Reading is slow, so the index narrows them to a bounded number.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use palimpsest_reading::Cue;
use palimpsest_reading::terms::terms;
use palimpsest_text::sentences;

use super::statement::Statement;
use super::topic::{Part, Topic};
use crate::search::Visible;
use crate::{Id, Lists, Scored, Store};

/// How many notes each way of finding them may bring.
const MOST_NOTES: usize = 40;
const MOST_SENTENCES_OF_A_NOTE: usize = 6;
/// What a word counts for when it is not in the sentence, but elsewhere in its note.
const IN_NOTE: f64 = 0.6;
/// How many notes have a term, for it to be common.
const COMMON: usize = 100;

/// The terms by which a note may tell of a change.
pub static TERMS_OF_CHANGE: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let phrases = Cue::TURNS.into_iter().flat_map(Cue::phrases);
    phrases.filter_map(|phrase| terms(phrase).into_iter().next()).collect()
});

/// The best few, and of equals the newest.
pub fn best(
    visible: &Visible,
    scores: impl IntoIterator<Item = (Id, f64)>,
) -> impl Iterator<Item = Id> {
    let mut scored = scores.into_iter().map(|(id, score)| Scored { id, score });
    visible.store.ranked(&mut scored, MOST_NOTES).into_iter().map(|it| it.id)
}

/// The notes that have most of the question's words, each with how much.
pub fn covering(visible: &Visible, topic: &Topic) -> Vec<(Id, f64)> {
    let Store { records, words, tags, .. } = visible.store;
    let mut covers = vec![0.0; records.len()];
    for part in &topic.parts {
        for id in visible.under(&[words, tags], &mut part.terms.iter().chain(&part.related)) {
            let has = |term: &String| words.has(id, term) || tags.has(id, term);
            covers[id] += part.weight * part.presence(has);
        }
    }
    let covered = covers.iter().copied().enumerate().rev().filter(|&(_, cover)| cover > 0.0);
    best(visible, covered).map(|id| (id, covers[id])).collect()
}

/// For each note that has any of these terms, their summed rarity. A term that many have tells nothing.
pub fn shares<'a>(visible: &Visible, terms: impl Iterator<Item = &'a String>) -> HashMap<Id, f64> {
    let (mut shares, mut seen) = (HashMap::new(), HashSet::new());
    for term in terms.filter(|term| seen.insert(term.to_string())) {
        let holders = Vec::from_iter(visible.holding(term).take(COMMON));
        for &id in holders.iter().filter(|_| holders.len() < COMMON) {
            *shares.entry(id).or_insert(0.0) += 1.0 / holders.len() as f64;
        }
    }
    shares
}

/// The notes that have the rarest of these terms.
pub fn sharing<'a>(
    visible: &Visible,
    terms: impl Iterator<Item = &'a String>,
) -> impl Iterator<Item = Id> {
    best(visible, shares(visible, terms))
}

pub fn newest(visible: &Visible) -> impl Iterator<Item = Id> {
    best(visible, visible.ids().rev().map(|id| (id, 1.0)))
}

/// The newest notes that tell of any change.
pub fn changing(visible: &Visible) -> impl Iterator<Item = Id> {
    let holders = visible.under(&[&visible.store.words], &mut TERMS_OF_CHANGE.iter());
    best(visible, holders.into_iter().rev().map(|id| (id, 1.0)))
}

/// The sentences of a note that come nearest to the question, in their order.
pub fn statements<'a>(
    visible: &Visible<'a>,
    id: Id,
    topic: &'a Topic,
    weights: &Lists<f64>,
) -> Vec<Statement<'a>> {
    let Some(record) = visible.store.get(id) else { return Vec::new() };
    let about = record.author.iter().chain(record.tags.iter().filter(|_| weights.tag > 0.0));
    let about = Vec::from_iter(about.flat_map(|it| terms(it)));
    let reads_words = weights.lexical > 0.0;
    let in_about = |part: &Part| part.presence(|term| about.contains(term));
    let in_note = |part: &Part| {
        part.presence(|term| {
            about.contains(term) || reads_words && visible.store.words.has(id, term)
        })
    };
    let mut is_raised = false;
    let rank = |text: &'a str| {
        let own = terms(text);
        let in_sentence = |part: &Part| part.presence(|term| reads_words && own.contains(term));
        // What comes before the matter is raised is not about it.
        is_raised |= topic.cover(in_sentence) > 0.0;
        let around = |part: &Part| if is_raised { in_note(part) } else { in_about(part) };
        let cover = topic.cover(|part| in_sentence(part).max(IN_NOTE * around(part)));
        let turns = own.iter().any(|term| TERMS_OF_CHANGE.contains(term));
        ((cover, turns), text)
    };
    let mut kept = Vec::new();
    for ranked in sentences(&record.text).map(rank) {
        kept.push(ranked);
        if kept.len() > MOST_SENTENCES_OF_A_NOTE {
            let least =
                |least: usize, at: usize| if kept[at].0 <= kept[least].0 { at } else { least };
            kept.remove((1..kept.len()).fold(0, least));
        }
    }
    kept.into_iter().map(|((cover, _), text)| Statement::new(id, text, cover, topic)).collect()
}
