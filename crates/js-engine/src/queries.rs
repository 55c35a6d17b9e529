//! Requests that change nothing.

use std::collections::BTreeMap;

use palimpsest_formats::format_instant;
use palimpsest_memory::{self as engine, Carrier, Instant, Memory, Stamp, same_name};

use crate::failure::Failure;
use crate::input::{self, Key, Query, Selection};
use crate::output::{Answer, Audit, Explanation, Fact, History, Pending, Valid, Write};
use crate::settings::Settings;

pub fn read<'a>(memory: &'a Memory, query: &Query, now: Instant) -> Result<Answer<'a>, Failure> {
    let (subject, predicate, valid, known) = point(memory, query, now)?;
    let answer = memory.read(subject, predicate, valid, known);
    let values = match memory.declaration(predicate).many_valued {
        true => memory
            .values(subject, predicate, valid, known)
            .iter()
            .filter_map(|row| row.object())
            .collect(),
        false => Vec::from_iter(answer.object()),
    };
    Ok(Answer { value: answer.object(), values, provisional: answer.provisional })
}

pub fn explain(memory: &Memory, query: &Query, now: Instant) -> Result<Vec<Explanation>, Failure> {
    let (subject, predicate, valid, known) = point(memory, query, now)?;
    let reasons = memory.explain(subject, predicate, valid, known).into_iter();
    Ok(reasons
        .map(|why| Explanation::new(why, memory, query.carrier.unwrap_or_default()))
        .collect())
}

fn point<'a>(
    memory: &'a Memory,
    query: &'a Query,
    now: Instant,
) -> Result<(&'a str, &'a str, Instant, Stamp), Failure> {
    let valid =
        query.valid.as_ref().map_or(Ok(present(memory, now)), |time| time.instant("valid"))?;
    let known = input::known(memory, query.known.as_ref(), query.after)?;
    let (subject, predicate) = input::key(memory, &query.subject, &query.predicate)?;
    Ok((subject, predicate, valid, known))
}

/// Never before the latest write, so that a clock which steps back cannot hide it.
pub fn present(memory: &Memory, now: Instant) -> Instant {
    memory.last_stamp().map_or(now, |last| last.instant.max(now))
}

pub fn history(memory: &Memory, key: &Key) -> Result<History, Failure> {
    let (subject, predicate) = input::key(memory, &key.subject, &key.predicate)?;
    let (rows, audits) = (memory.rows(subject, predicate), memory.audit_rows(subject, predicate));
    // Every write heads the support of some row, or else lost at once.
    let heads = rows
        .iter()
        .filter_map(|row| row.support().next())
        .chain(audits.iter().filter_map(|audit| audit.loser()));
    let writes: BTreeMap<_, _> = heads.map(|write| (write.stamp.sequence, write)).collect();
    Ok(History {
        writes: writes.into_values().map(Write::from).collect(),
        rows: rows.into_iter().map(Into::into).collect(),
        audits: audits
            .into_iter()
            .map(|audit| Audit::new(audit, memory, Carrier::MultiDegree))
            .collect(),
    })
}

pub fn facts<'a>(memory: &'a Memory, selection: &Selection) -> Result<Vec<Fact<'a>>, Failure> {
    let valid = selection.valid.as_ref().map(|time| time.instant("valid")).transpose()?;
    let fits = |wanted: &Option<String>, text| {
        wanted.as_ref().is_none_or(|wanted| same_name(wanted, text))
    };
    let mut facts = memory.facts(input::known(memory, selection.known.as_ref(), None)?);
    facts.retain(|fact| {
        fits(&selection.subject, fact.subject)
            && fits(&selection.predicate, fact.predicate)
            && valid.is_none_or(|at| fact.valid.contains(at))
    });
    let listed = facts.into_iter().map(
        |engine::Fact { subject, predicate, object, valid, sources, .. }| {
            let Valid { valid_from, valid_to } = valid.into();
            Fact { subject, predicate, object, valid_from, valid_to, sources }
        },
    );
    Ok(listed.collect())
}

pub fn pending(memory: &mut Memory, settings: &Settings) -> Result<Vec<Pending>, Failure> {
    let asks = memory.pending_questions(&settings.answers())?;
    let listed = memory.pending().into_iter().zip(asks).map(|(pending, asks)| Pending {
        id: pending.id,
        since: format_instant(pending.since),
        subject: pending.claim.subject.clone(),
        predicate: pending.claim.predicate.clone(),
        object: pending.claim.object.clone().filter(|_| !pending.claim.retracts),
        questions: asks.iter().map(|ask| (&ask.question).into()).collect(),
    });
    Ok(listed.collect())
}
