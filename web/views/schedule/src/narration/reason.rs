//! The rule behind an event.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Awaited, Event, Finding, Happening, Outcome, Run, SessionState};
use palimpsest_text::Language;
use palimpsest_words::t;

use super::event::earlier_steps;
use crate::words;

/// For the run's latest event.
pub fn of(run: &Run, event: &Event, lang: Language) -> String {
    let outcome = match &event.happening {
        Happening::Ends(outcome) => outcome,
        Happening::Waits(holder) => {
            return words::locks::wait(*holder, event.awaited.as_ref(), lang);
        }
    };
    let wait = run.events().iter().rev().skip(1).find(|earlier| earlier.step == event.step);
    let has_rechecked = event.isolation == Isolation::ReadCommitted
        && event.waited_for.is_some()
        && wait.is_some_and(|it| {
            matches!(it.awaited, None | Some(Awaited::Row { through_foreign_key: false, .. }))
        });
    let step = &run.script().steps()[event.step];
    let has_committed = run.state(step.session) == SessionState::Committed;
    let holds_on = !has_committed && event.isolation != Isolation::None;
    let written = match event.isolation {
        _ if has_committed => t!(lang, reasons.commits_itself),
        Isolation::None => t!(lang, reasons.dirty_write),
        _ if run.isolation() == Isolation::None => t!(lang, reasons.seen_early),
        _ => t!(lang, reasons.new_version),
    };
    let reason = match outcome {
        Outcome::Failed(failure) => {
            let alarm = words::locks::false_alarm(run, run.events().len() - 1, lang);
            return alarm.unwrap_or(words::failure(*failure, lang).to_owned());
        }
        Outcome::Count(_) | Outcome::Rows(_) if has_rechecked => t!(lang, reasons.checked_again),
        Outcome::Count(0) => t!(lang, reasons.nothing_written),
        Outcome::Rows(rows) if step.changes_rows() && rows.is_empty() => {
            t!(lang, reasons.nothing_written)
        }
        Outcome::Count(_) | Outcome::Found(Finding::Believed(_)) => written,
        Outcome::Rows(_) if step.changes_rows() => written,
        Outcome::Rows(rows) if step.locks_rows() && !rows.is_empty() && holds_on => {
            t!(lang, reasons.rows_locked)
        }
        Outcome::Begun
        | Outcome::LevelSet
        | Outcome::Rows(_)
        | Outcome::Found(Finding::Weighed(_)) => return rule(event.isolation, lang).to_owned(),
        Outcome::Committed if !earlier_steps(run, event).iter().any(|&it| may_write(run, it)) => {
            t!(lang, reasons.committed_nothing)
        }
        Outcome::Committed => t!(lang, reasons.committed),
        Outcome::RolledBack => t!(lang, reasons.rolled_back),
        Outcome::Saved => t!(lang, reasons.saved),
        Outcome::Released => t!(lang, reasons.released),
        Outcome::RolledBackToSavepoint => t!(lang, reasons.rolled_back_to_savepoint),
        Outcome::Locked => t!(lang, reasons.table_locked),
        Outcome::Crashed => t!(lang, reasons.crashed),
        Outcome::Replaying => t!(lang, reasons.replaying),
        Outcome::Found(Finding::Asked) => t!(lang, reasons.asked),
        Outcome::Found(Finding::Judged(_)) => t!(lang, reasons.judged),
        Outcome::Found(Finding::Logged(_)) => t!(lang, reasons.logged),
        Outcome::Found(Finding::Uncontested) => {
            t!(lang, reasons.uncontested)
        }
        Outcome::Found(Finding::Kept(_)) => t!(lang, reasons.kept),
    };
    reason.to_owned()
}

/// An agent's steps may log a verdict or leave an audit row, whatever they find.
pub fn may_write(run: &Run, step: usize) -> bool {
    match run.outcome(step) {
        Some(Outcome::Count(rows)) => *rows > 0,
        Some(Outcome::Rows(rows)) => run.script().steps()[step].changes_rows() && !rows.is_empty(),
        outcome => matches!(outcome, Some(Outcome::Found(_))),
    }
}

pub fn rule(level: Isolation, lang: Language) -> &'static str {
    match level {
        Isolation::None => t!(lang, rules.none),
        Isolation::ReadCommitted => t!(lang, rules.read_committed),
        Isolation::Snapshot => t!(lang, rules.snapshot),
        Isolation::Serializable => t!(lang, rules.serializable),
    }
}
