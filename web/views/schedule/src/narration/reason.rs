//! The rule behind an event.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Event, Finding, Happening, Outcome};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::words;

pub fn of(event: &Event, lang: Language) -> String {
    let outcome = match &event.happening {
        Happening::Ends(outcome) => outcome,
        Happening::Waits(holder) => {
            return t!(lang, reasons.locked, holder);
        }
    };
    let reason = match outcome {
        Outcome::Failed(failure) => return words::failure(*failure, lang).to_owned(),
        Outcome::Begun
        | Outcome::LevelSet
        | Outcome::Rows(_)
        | Outcome::Found(Finding::Weighed(_)) => return rule(event.isolation, lang).to_owned(),
        Outcome::Count(_)
            if event.waited_for.is_some() && event.isolation == Isolation::ReadCommitted =>
        {
            t!(lang, reasons.checked_again)
        }
        Outcome::Count(0) => t!(lang, reasons.nothing_written),
        Outcome::Count(_) | Outcome::Found(Finding::Believed(_))
            if event.isolation == Isolation::None =>
        {
            t!(lang, reasons.dirty_write)
        }
        Outcome::Count(_) | Outcome::Found(Finding::Believed(_)) => t!(lang, reasons.new_version),
        Outcome::Committed => t!(lang, reasons.committed),
        Outcome::RolledBack => t!(lang, reasons.rolled_back),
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

pub fn rule(level: Isolation, lang: Language) -> &'static str {
    match level {
        Isolation::None => t!(lang, rules.none),
        Isolation::ReadCommitted => t!(lang, rules.read_committed),
        Isolation::Snapshot => t!(lang, rules.snapshot),
        Isolation::Serializable => t!(lang, rules.serializable),
    }
}
