//! From the engine's types to what callers get back.

use palimpsest_formats::format_instant;
use palimpsest_memory::{
    self as engine, Author, Carrier, Decision, Instant, Memory, Period, Polynomial,
};

use super::{Audit, Candidate, Explanation, LogEntry, Question, Row, Valid, Write};
use crate::question_key::key_of;

impl From<Period> for Valid {
    fn from(Period { from, to }: Period) -> Self {
        Self {
            valid_from: format_instant(from),
            valid_to: (to != Instant::FOREVER).then(|| format_instant(to)),
        }
    }
}

fn sources(polynomial: &Polynomial) -> Vec<String> {
    polynomial.sources().into_iter().map(String::from).collect()
}

impl Candidate {
    fn new(object: Option<&str>, valid: Period, confidence: f64, grounds: &Polynomial) -> Self {
        Self {
            object: object.map(String::from),
            valid: valid.into(),
            confidence,
            sources: sources(grounds),
            provenance: grounds.to_string(),
        }
    }
}

impl From<engine::Write<'_>> for Write {
    fn from(write: engine::Write) -> Self {
        Self {
            id: write.stamp.sequence,
            recorded_at: format_instant(write.stamp.instant),
            content: Candidate::new(write.object, write.valid, write.confidence, &write.grounds()),
            retracted: write.retracted.map(String::from),
            intent: write.intent,
            strategy: write.strategy,
        }
    }
}

impl From<engine::Row<'_>> for Row {
    fn from(row: engine::Row) -> Self {
        let Valid { valid_from: known_from, valid_to: known_to } = row.known().into();
        Self {
            object: row.object().map(String::from),
            valid: row.valid().into(),
            known_from,
            known_to,
            confidence: row.confidence(),
        }
    }
}

impl From<&engine::Question> for Question {
    fn from(question: &engine::Question) -> Self {
        let candidate = |side: &engine::Candidate| {
            Candidate::new(side.object.as_deref(), side.valid, side.confidence, &side.provenance)
        };
        Self {
            subject: question.subject.clone(),
            predicate: question.predicate.clone(),
            candidates: question.candidates.iter().map(candidate).collect(),
            key: key_of(question),
        }
    }
}

impl From<&engine::LogEntry> for LogEntry {
    fn from(entry: &engine::LogEntry) -> Self {
        match entry.clone() {
            engine::LogEntry::Verdict(engine::Verdict {
                at,
                question,
                winner,
                by,
                settings,
                reason,
                ..
            }) => Self::Verdict {
                at: format_instant(at),
                question: (&question).into(),
                winner,
                by,
                settings,
                reason,
            },
            engine::LogEntry::Refused { at, winner, loser, reason } => {
                Self::Refused { at: format_instant(at), winner, loser, reason }
            }
            _ => Self::Erased,
        }
    }
}

impl Audit {
    pub fn new(audit: engine::AuditRow, memory: &Memory, carrier: Carrier) -> Self {
        let verdict = if let Decision::Verdict(at) = audit.decision() {
            memory.judge_log().get(at as usize).map(LogEntry::from)
        } else {
            None
        };
        let decided_by = match (audit.decision(), &verdict) {
            (Decision::LaterWrite, _) => "last-writer-wins",
            (Decision::Evidence, _) => "evidence-weighted",
            (Decision::Rule(_), _) => "per-rule",
            (Decision::Reconsidered, _) => "reconsidered",
            (Decision::Unjudged, _) => "unjudged",
            (_, Some(LogEntry::Verdict { by: Author::Judge, .. })) => "judge",
            (_, Some(LogEntry::Verdict { by: Author::Person, .. })) => "await-confirmation",
            (_, Some(LogEntry::Verdict { .. })) => "appeal",
            _ => "erased",
        };
        Self {
            recorded_at: format_instant(audit.stamp().instant),
            valid: audit.valid().into(),
            winner: audit.winner().map(Write::from),
            loser: audit.loser().map(Write::from),
            provenance: carrier.of(&audit.provenance()).to_string(),
            decided_by,
            rule: audit.rule().cloned(),
            verdict,
        }
    }
}

impl Explanation {
    pub fn new(why: engine::Explanation, memory: &Memory, carrier: Carrier) -> Self {
        let provenance = carrier.of(&why.provenance);
        Self {
            row: why.row.into(),
            sources: sources(&provenance),
            provenance: provenance.to_string(),
            support: why.row.support().map(Write::from).collect(),
            displaced: why
                .displaced
                .into_iter()
                .map(|audit| Audit::new(audit, memory, carrier))
                .collect(),
        }
    }
}
