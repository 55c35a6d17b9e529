//! How the run ended. The story's words are used only where the history bears them out.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Anomaly, AsWritten, Event, Happening, Outcome, Run, Transaction};
use palimpsest_text::Language;
use palimpsest_words::t;

use super::reason::may_write;
use crate::playback::Playback;
use crate::story::Story;
use crate::words;

/// A sentence and its detail.
pub fn tell(playback: &Playback, run: &Run, lang: Language) -> (String, String) {
    let (verdict, story) = (run.verdict(), story_of(playback, run, lang));
    let found = playback.leading_anomaly(&verdict).map(|at| &verdict.anomalies[at]);
    let has_own_words = story.is_some_and(|story| match found {
        Some(&Anomaly { code, .. }) => {
            story.anomaly() == Some(code) || story.harm(code, lang).is_some()
        }
        None => cure(story, playback, lang).is_some(),
    });
    let is_exam = run.isolation() == Isolation::None && !has_own_words;
    if let Some(judged) = run.script().as_written().filter(|_| is_exam) {
        return as_written(run, &judged, found, lang);
    }
    if let Some(found) = found {
        return harm(story, found, lang);
    }
    let assumed = run.assumed_to_commit();
    if let Some(open) = run.unfinished().iter().find(|open| !assumed.contains(open)) {
        return (t!(lang, ending.unfinished, open), t!(lang, ending.only_committed).to_owned());
    }
    soundness(run, story.and_then(|story| cure(story, playback, lang)), lang)
}

fn as_written(
    run: &Run,
    judged: &AsWritten,
    found: Option<&Anomaly>,
    lang: Language,
) -> (String, String) {
    let found = found.map(|found| {
        let (name, meaning) = words::found(found, lang);
        match judged.conflict_order {
            Some(_) => t!(lang, written.still_shows, name, meaning),
            None => t!(lang, ending.anomaly_named, name, meaning),
        }
    });
    let assumption =
        (!run.assumed_to_commit().is_empty()).then(|| t!(lang, written.as_if_committed).to_owned());
    let detail = Vec::from_iter(found.into_iter().chain(assumption)).join(" ");
    (words::written::serializability(judged, lang), detail)
}

/// The story, if this is the run that its words were written for, or ends just as that one does.
fn story_of<'a>(playback: &'a Playback, run: &Run, lang: Language) -> Option<&'a Story> {
    let story = playback.story()?;
    let told = Run::new(playback.written(lang), story.isolation());
    let told = told.retrying(story.retry == Some(true)).finish();
    let is_sound = |run: &Run| run.verdict().anomalies.is_empty();
    // Its words may be meant for a level that the reader has yet to choose.
    let is_other_ending = playback.turns.is_none() && is_sound(&told) != is_sound(run);
    // A cure may lie in a wait, which sessions that take turns never meet.
    let waits = |run: &Run| run.events().iter().any(|it| it.waited_for.is_some());
    let lacks_wait = is_sound(run) && waits(&told) && !waits(run);
    (is_other_ending || (ends_alike(&told, run) && !lacks_wait)).then_some(story)
}

/// Whether the tables end the same, and each session's steps gave the same results.
fn ends_alike(one: &Run, other: &Run) -> bool {
    let results = |run: &Run, session| {
        let own = run.script().steps().iter().enumerate().filter(|it| it.1.session == session);
        Vec::from_iter(own.map(|(at, _)| run.outcome(at).cloned()))
    };
    (0..one.script().tables().len()).all(|at| one.committed_rows(at) == other.committed_rows(at))
        && one.script().sessions().into_iter().all(|it| results(one, it) == results(other, it))
}

fn harm(story: Option<&Story>, found: &Anomaly, lang: Language) -> (String, String) {
    let (name, meaning) = words::found(found, lang);
    match story.and_then(|story| story.harm(found.code, lang).cloned()) {
        Some(harm) => (harm, t!(lang, ending.anomaly_named, name, meaning)),
        None => (t!(lang, ending.anomaly, name), meaning.to_owned()),
    }
}

/// A defence gets the credit only if the run goes wrong without it.
fn cure(story: &Story, playback: &Playback, lang: Language) -> Option<String> {
    let was_needed =
        || playback.with_other_defence(lang).is_some_and(|it| !it.verdict().anomalies.is_empty());
    let defence = story.defence.as_ref().filter(|_| playback.is_defended() && was_needed());
    let cure = defence.map_or(&story.cure, |defence| &defence.effect).get(lang);
    (!cure.is_empty()).then(|| cure.clone())
}

/// What a session committed after an abort. The least mended comes first, and is the one to tell.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Sequel {
    Nothing,
    /// The script goes on to a transaction that may do the work again.
    Another,
    Retry,
}

fn sequel(run: &Run, loser: &Transaction) -> Sequel {
    let later = run.transactions().iter().filter(|it| {
        it.committed && it.name.session == loser.name.session && it.steps[0] >= loser.steps[0]
    });
    let kind = |it: &Transaction| match it.steps == loser.steps {
        true => Sequel::Retry,
        false if it.steps.iter().any(|&step| may_write(run, step)) => Sequel::Another,
        false => Sequel::Nothing,
    };
    later.map(kind).max().unwrap_or(Sequel::Nothing)
}

fn soundness(run: &Run, cure: Option<String>, lang: Language) -> (String, String) {
    let losers = run.transactions().iter().filter(|it| !it.committed);
    let losers = losers.filter_map(|it| Some((it, it.failure?)));
    let Some((loser, failure)) = losers.min_by_key(|(it, _)| sequel(run, it)) else {
        let sentence = cure.unwrap_or(t!(lang, ending.sound).to_owned());
        return match run.assumed_to_commit().is_empty() {
            true => (sentence, t!(lang, ending.as_if_serial).to_owned()),
            false => (sentence, t!(lang, written.as_if_committed).to_owned()),
        };
    };
    let who = words::as_subject(loser.name.session, lang);
    let why = t!(lang, ending.why_aborted, why = words::failure(failure, lang));
    let (summary, detail) = match sequel(run, loser) {
        Sequel::Nothing => (t!(lang, ending.sound_after_abort, who), why),
        Sequel::Another => (t!(lang, ending.sound_after_restart, who), why),
        Sequel::Retry => {
            (t!(lang, ending.sound_after_retry, who), t!(lang, ending.left_no_trace).into())
        }
    };
    let is_abort = |event: &Event| {
        loser.steps.contains(&event.step)
            && event.happening == Happening::Ends(Outcome::Failed(failure))
    };
    let abort = run.events().iter().position(is_abort);
    let detail = abort.and_then(|at| words::locks::false_alarm(run, at, lang)).unwrap_or(detail);
    match cure {
        Some(cure) => (cure, summary),
        None => (summary, detail),
    }
}
