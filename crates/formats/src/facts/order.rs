//! The order in which rows apply: by `recorded_at`, then by start, then as in the file.

use palimpsest_memory::{Instant, Intent, Operator, same_name};

use super::keys::names;
use super::{Entry, Record};
use crate::{Cause, Problem, Reading};

/// A correction with no `recorded_at` is recorded no earlier than the rows above it on its key.
pub(super) fn date_corrections(entries: &mut [Entry]) {
    let mut latest = vec![Instant(i64::MIN); entries.len()];
    for entry in entries {
        latest[entry.key] = latest[entry.key].max(entry.record.recorded_at);
        if entry.claim().intent == Intent::Correction && !entry.has_recorded_at {
            entry.record.recorded_at = latest[entry.key];
        }
    }
}

/// Refuses two values that only their order in the file would tell apart.
pub(super) fn check_ties(
    entries: &[Entry],
    by_start: &[usize],
    reading: &Reading,
) -> Result<(), Vec<Problem>> {
    let is_decided = |earlier: &Entry, later: &Entry| {
        let claim = later.claim();
        let declared = reading.declared.iter().rfind(|(name, _)| same_name(name, &claim.predicate));
        let strategies = [
            claim.strategy,
            declared.map(|(_, it)| it.strategy).unwrap_or_default(),
            reading.strategy,
        ];
        let mut operators =
            strategies.into_iter().find(|it| !it.is_empty()).unwrap_or_default().operators();
        let ties =
            |it| it == Operator::EvidenceWeighted && earlier.claim().confidence == claim.confidence;
        later.record.is_many_valued
            || names(&reading.last, &claim.predicate)
            || !operators.all(ties)
    };
    let mut problems = Vec::new();
    for tied in by_start
        .chunk_by(|&a, &b| entries[a].place() == entries[b].place())
        .filter(|it| it.len() > 1)
    {
        let changes =
            tied.iter().map(|&at| &entries[at]).filter(|it| it.claim().intent == Intent::Change);
        let values =
            Vec::from_iter(changes.filter_map(|it| Some((it, it.claim().object.as_ref()?))));
        let rivals = values.windows(2).map(|pair| (pair[0], pair[1]));
        let mut undecided = rivals.filter(|((earlier, other), (later, value))| {
            value != other && !is_decided(earlier, later)
        });
        problems.extend(undecided.next().map(|((earlier, other), (later, value))| {
            let (subject, predicate) =
                (later.claim().subject.clone(), later.claim().predicate.clone());
            let (value, other, other_line) = (value.clone(), other.clone(), earlier.line);
            Cause::RivalValues { subject, predicate, value, other, other_line }.at(later.line)
        }));
    }
    problems.sort_by_key(|problem| problem.line);
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

/// Rows of one key with one `recorded_at` trade places, so that the order holds when they are saved.
pub(super) fn arrange(entries: Vec<Entry>) -> Vec<Record> {
    let batch = |at: usize| (entries[at].key, entries[at].record.recorded_at);
    let mut places = Vec::from_iter(0..entries.len());
    places.sort_by_key(|&at| batch(at));
    let mut sources = vec![0; entries.len()];
    for places in places.chunk_by(|&a, &b| batch(a) == batch(b)) {
        // A correction comes after the rows above it, and after a change from its own start.
        let mut latest = Instant(i64::MIN);
        let mut turns = Vec::from_iter(places.iter().map(|&at| {
            let (start, corrects) =
                (entries[at].claim().valid_from, entries[at].claim().intent == Intent::Correction);
            latest = latest.max(start);
            (if corrects { latest } else { start }, corrects, at)
        }));
        turns.sort_unstable();
        places.iter().zip(turns).for_each(|(&place, (.., source))| sources[place] = source);
    }
    let mut records = Vec::from_iter(entries.into_iter().map(|entry| Some(entry.record)));
    sources.into_iter().filter_map(|source| records[source].take()).collect()
}
