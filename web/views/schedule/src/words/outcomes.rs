//! How a statement ended.

use palimpsest_schedule::{Failure, Finding, Happening, Outcome};
use palimpsest_text::Language;
use palimpsest_words::t;

const ROWS_QUOTED: usize = 3;

/// A tone and a few words, for a chip.
pub fn happening(happening: &Happening, lang: Language) -> (&'static str, String) {
    let Happening::Ends(ended) = happening else {
        return ("is-waiting", t!(lang, outcomes.waits).to_owned());
    };
    let text = outcome(ended, lang);
    match ended {
        Outcome::Committed => ("is-current", text),
        Outcome::Failed(Failure::AlreadyFailed) => ("is-neutral", text),
        Outcome::Failed(_) | Outcome::Crashed => ("is-fault", text),
        Outcome::Rows(_) => ("is-neutral", format!("→ {text}")),
        _ => ("is-neutral", text),
    }
}

pub fn outcome(outcome: &Outcome, lang: Language) -> String {
    match outcome {
        Outcome::Rows(rows) if rows.len() > ROWS_QUOTED => {
            format!("{}, …", Outcome::Rows(rows[..ROWS_QUOTED].to_vec()))
        }
        Outcome::Failed(Failure::AlreadyFailed) => t!(lang, outcomes.ignored).to_owned(),
        Outcome::Failed(failure) => t!(lang, outcomes.aborted, sqlstate = failure.sqlstate()),
        Outcome::Begun => t!(lang, outcomes.begun).into(),
        Outcome::LevelSet => t!(lang, outcomes.level_set).into(),
        Outcome::Rows(rows) if rows.is_empty() => t!(lang, outcomes.no_rows).into(),
        Outcome::Rows(_) => outcome.to_string(),
        Outcome::Count(count) => t!(lang, outcomes.rows, count),
        Outcome::Committed => t!(lang, outcomes.committed).into(),
        Outcome::RolledBack => t!(lang, outcomes.rolled_back).into(),
        Outcome::Saved => t!(lang, outcomes.saved).into(),
        Outcome::Released => t!(lang, outcomes.released).into(),
        Outcome::RolledBackToSavepoint => t!(lang, outcomes.rolled_back_to_savepoint).into(),
        Outcome::Locked => t!(lang, outcomes.locked).into(),
        Outcome::Crashed => t!(lang, outcomes.crashed).into(),
        Outcome::Replaying => t!(lang, outcomes.replaying).into(),
        Outcome::Found(Finding::Asked) => t!(lang, outcomes.asked).into(),
        Outcome::Found(Finding::Uncontested) => t!(lang, outcomes.uncontested).into(),
        Outcome::Found(Finding::Judged(winner)) => t!(lang, outcomes.judged, winner),
        Outcome::Found(Finding::Logged(winner)) => t!(lang, outcomes.logged, winner),
        Outcome::Found(Finding::Weighed(winner)) => t!(lang, outcomes.weighed, winner),
        Outcome::Found(Finding::Believed(winner)) => t!(lang, outcomes.believed, winner),
        Outcome::Found(Finding::Kept(winner)) => t!(lang, outcomes.kept, winner),
    }
}

pub fn failure(failure: Failure, lang: Language) -> &'static str {
    match failure {
        Failure::ConcurrentUpdate => t!(lang, failures.concurrent_update),
        Failure::ReadWriteCycle => t!(lang, failures.read_write_cycle),
        Failure::Deadlock => t!(lang, failures.deadlock),
        Failure::DuplicateKey => {
            t!(lang, failures.duplicate_key)
        }
        Failure::AlreadyFailed => t!(lang, failures.already_failed),
        Failure::NotNull => t!(lang, failures.not_null),
        Failure::CheckViolated => t!(lang, failures.check_violated),
        Failure::ForeignKeyViolated => t!(lang, failures.foreign_key_violated),
        Failure::LockNotAvailable => t!(lang, failures.lock_not_available),
        Failure::TextTooLong => t!(lang, failures.text_too_long),
        Failure::BadValue => t!(lang, failures.bad_value),
        Failure::SeveralRows => t!(lang, failures.several_rows),
        Failure::ReadOnly => t!(lang, failures.read_only),
        Failure::NoTransaction => t!(lang, failures.no_transaction),
        Failure::UnknownSavepoint => t!(lang, failures.unknown_savepoint),
        Failure::BeyondLimits => t!(lang, failures.beyond_limits),
        Failure::DivisionByZero => t!(lang, failures.division_by_zero),
        Failure::OutOfRange => {
            t!(lang, failures.out_of_range)
        }
        Failure::LevelTooLate => t!(lang, failures.level_too_late),
        Failure::NoAnswer => t!(lang, failures.no_answer),
        Failure::NoCandidate => t!(lang, failures.no_candidate),
        Failure::StaleVerdict => t!(lang, failures.stale_verdict),
        Failure::VerdictTaken => t!(lang, failures.verdict_taken),
    }
}
