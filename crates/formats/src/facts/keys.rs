//! Which rows are about one key.

use indexmap::{IndexMap, IndexSet};
use palimpsest_memory::same_name;

use super::Entry;
use crate::{Cause, Keys, Notice, Problem, Progress, Reading};

/// Numbers the keys, and gives each subject and predicate the spelling of its first row.
pub(super) async fn unify(
    entries: &mut [Entry],
    reading: &Reading,
    progress: &Progress,
) -> Result<(), Vec<Problem>> {
    let compared = |name: &str| match reading.keys {
        None if reading.as_written => name.to_owned(),
        keys => keys.unwrap_or(Keys::Exact).compared(name),
    };
    // Each by the first entry that has it.
    let (mut subjects, mut predicates, mut keys) =
        (IndexMap::new(), IndexMap::new(), IndexMap::new());
    let (mut caseless, mut problems) = (IndexMap::new(), Vec::new());
    for at in 0..entries.len() {
        progress.step(85..100, at, entries.len()).await;
        let (earlier, [entry, ..]) = entries.split_at_mut(at) else { break };
        let claim = &mut entry.record.claim;
        let subject = *subjects.entry(compared(&claim.subject)).or_insert(at);
        let predicate = *predicates.entry(compared(&claim.predicate)).or_insert(at);
        if let Some(first) = earlier.get(subject) {
            claim.subject.clone_from(&first.claim().subject);
        }
        if let Some(first) = earlier.get(predicate) {
            claim.predicate.clone_from(&first.claim().predicate);
        }
        entry.key = *keys.entry((subject, predicate)).or_insert(at);
        if entry.key == at && reading.keys.is_none() && !reading.as_written {
            let folded = [&claim.subject, &claim.predicate].map(|name| Keys::Fold.compared(name));
            if let Some(other) = earlier.get(*caseless.entry(folded).or_insert(at)) {
                let [key, spelt] = [&*entry, other]
                    .map(|it| format!("{} {}", it.claim().subject, it.claim().predicate));
                problems.push(
                    Cause::KeysDifferByCase { key, other: spelt, other_line: other.line }
                        .at(entry.line),
                );
            }
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

/// What the reader, or any one row, says of a predicate holds for all of its rows.
pub(super) fn mark_many(entries: &mut [Entry], reading: &Reading) -> Vec<Notice> {
    let mut predicates = IndexMap::<String, bool>::new();
    for Entry { record, .. } in &*entries {
        match predicates.get_mut(&record.claim.predicate) {
            Some(is_many) => *is_many |= record.is_many_valued,
            None => _ = predicates.insert(record.claim.predicate.clone(), record.is_many_valued),
        }
    }
    for (predicate, is_many) in &mut predicates {
        let declared = reading.declared.iter().rfind(|(name, _)| same_name(name, predicate));
        *is_many |=
            names(&reading.many, predicate) || declared.is_some_and(|(_, it)| it.many_valued);
    }
    for Entry { record, .. } in entries {
        record.is_many_valued = predicates[&record.claim.predicate];
    }
    let chosen = IndexSet::<_>::from_iter(reading.many.iter().chain(&reading.last)).into_iter();
    let unknown =
        chosen.filter(|&name| !predicates.keys().any(|it| names(std::slice::from_ref(name), it)));
    unknown.cloned().map(Notice::NoSuchPredicate).collect()
}

/// Whether a reader's list has this predicate, in any letter case.
pub(super) fn names(chosen: &[String], predicate: &str) -> bool {
    chosen.iter().any(|name| Keys::Fold.compared(name) == Keys::Fold.compared(predicate))
}
