//! What a session has just done.

use palimpsest_schedule::{Event, Failure, Finding, Happening, Outcome, Repeat, Run};
use palimpsest_text::Language;
use palimpsest_words::{ko, t};

use crate::words;

/// Longer results are counted. The step's card has them.
const LONGEST_QUOTED: usize = 60;

pub fn sentence(run: &Run, event: &Event, lang: Language) -> String {
    let step = &run.script().steps()[event.step];
    let lead = match event.repeat {
        None => "",
        Some(Repeat::Replay) => t!(lang, event.in_replay),
        Some(Repeat::Retry(_)) => t!(lang, event.in_retry),
    };
    let who = step.session;
    let subject = format!("{lead}{}", words::as_subject(who, lang));
    let outcome = match &event.happening {
        Happening::Ends(outcome) => outcome,
        Happening::Waits(holder) => {
            return t!(lang, event.waits, subject, holder = words::as_object(holder, lang));
        }
    };
    let plain = match outcome {
        Outcome::Rows(_) if step.changes_rows() => t!(lang, acts.writes),
        Outcome::Begun if !earlier_steps(run, event).is_empty() => t!(lang, acts.begins_again),
        _ => plain_act(outcome, lang),
    };
    let act = step.remark.trim_end_matches('.');
    let act = match outcome {
        Outcome::Failed(_) | Outcome::Committed | Outcome::RolledBack | Outcome::Begun => plain,
        _ if event.waited_for.is_some() => {
            t!(lang, acts.carries_on)
        }
        // A remark was written for a step that gets a verdict of its own.
        Outcome::Found(Finding::Uncontested | Finding::Logged(_)) => plain,
        _ if is_predicate(act, lang) => act,
        _ => plain,
    };
    let result = match (words::outcome(outcome, lang), outcome) {
        (quoted, Outcome::Rows(rows)) if quoted.chars().count() > LONGEST_QUOTED => {
            words::outcome(&Outcome::Count(rows.len()), lang)
        }
        (result, _) => result,
    };
    match outcome {
        Outcome::Rows(_) => t!(lang, event.sees, subject, act, result),
        Outcome::Count(0) if step.bare_text().to_ascii_lowercase().starts_with("insert") => {
            t!(lang, event.not_inserted, subject, act)
        }
        Outcome::Count(0) => t!(lang, event.no_match, subject, act),
        Outcome::Found(finding) => {
            format!("{subject} {act}. {}", found(finding, lang)).trim_end().to_owned()
        }
        Outcome::Failed(Failure::AlreadyFailed) => {
            t!(lang, event.ignored, who)
        }
        _ => format!("{subject} {act}."),
    }
}

/// What the transaction of the run's latest event had sent before it.
pub fn earlier_steps<'a>(run: &'a Run, event: &Event) -> &'a [usize] {
    let mut own = run.transactions().iter().rev().filter_map(|it| it.steps.split_last());
    own.find(|(last, _)| **last == event.step).map_or(&[], |(_, earlier)| earlier)
}

/// Only a remark that reads as what the session does can stand in the sentence.
fn is_predicate(remark: &str, lang: Language) -> bool {
    match lang {
        Language::English => remark.split(' ').next().is_some_and(|verb| {
            verb.ends_with('s') && verb.starts_with(|first: char| first.is_ascii_lowercase())
        }),
        Language::Korean => remark.ends_with(ko!(grammar.verb_ending)),
    }
}

fn plain_act(outcome: &Outcome, lang: Language) -> &'static str {
    match outcome {
        Outcome::Begun => t!(lang, acts.begins),
        Outcome::LevelSet => t!(lang, acts.sets_level),
        Outcome::Rows(_) => t!(lang, acts.reads),
        Outcome::Count(_) | Outcome::Found(Finding::Believed(_) | Finding::Kept(_)) => {
            t!(lang, acts.writes)
        }
        Outcome::Committed => t!(lang, acts.commits),
        Outcome::RolledBack => t!(lang, acts.rolled_back),
        Outcome::Saved => t!(lang, acts.saved),
        Outcome::Released => t!(lang, acts.released),
        Outcome::RolledBackToSavepoint => t!(lang, acts.rolled_back_to_savepoint),
        Outcome::Locked => t!(lang, acts.locked),
        Outcome::Crashed => t!(lang, acts.crashes),
        Outcome::Replaying => {
            t!(lang, acts.replays)
        }
        Outcome::Found(Finding::Weighed(_)) => t!(lang, acts.weighs),
        Outcome::Found(Finding::Judged(_)) => t!(lang, acts.takes_answer),
        Outcome::Found(_) => t!(lang, acts.seeks_verdict),
        Outcome::Failed(_) => t!(lang, acts.aborted),
    }
}

fn found(finding: &Finding, lang: Language) -> String {
    match finding {
        Finding::Asked => String::new(),
        Finding::Uncontested => t!(lang, found.uncontested).to_owned(),
        Finding::Judged(winner) => t!(lang, found.judged, winner),
        Finding::Logged(winner) => {
            t!(lang, found.logged, winner)
        }
        Finding::Weighed(winner) => {
            t!(lang, found.weighed, winner)
        }
        Finding::Believed(winner) => {
            t!(lang, found.believed, winner)
        }
        Finding::Kept(winner) => {
            t!(lang, found.kept, winner)
        }
    }
}
