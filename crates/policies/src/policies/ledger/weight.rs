//! How much a value deserves a line, judged blind to any question.
//!
//! The ledger is for standing facts, since those are what can go stale: running totals, routines,
//! goals and whereabouts. Something that happened once, or may never happen, weighs little.

use super::line::PINNED;
use palimpsest_reading::{Kind, Sentence, Value};

const RUNNING: &str = "so far, already, since, total, currently, now, at the moment, to date, up to, these days, 지금, 현재, 이제, 벌써, 요즘";
const HOLDING: &str = "i've, we've, they've, i have, we have, i own, i keep, 있어, 있습";
const ROUTINE: &str = "usually, typically, every, each, a day, a week, per, weekdays, weekends, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays, 매일, 매주, 보통";
const STANDING: &str = "best, record, highest, goal, level, current, most recent, my recent, favorite, favourite, i need, live, lives, 목표, 기록";
const CHANGED: &str = "moved, relocated, switched, changed, increased, upgraded, reached, just finished, actually, instead, 이사, 바꿨, 바뀌, 옮겼";
const ONE_OFF: &str = "ago, last, yesterday, today, tonight, tomorrow, cost, spent, paid, was, were, 어제, 오늘, 지난";

/// `None` if it is not about the user, or weighs nothing.
pub fn weigh(sentence: &Sentence, value: &Value) -> Option<u8> {
    let clause = sentence.clause(value.words.start);
    let lead = clause.start..value.words.start;
    let cue = |within, phrases, points: i8| if sentence.says(within, phrases) { points } else { 0 };
    let base = match value.kind {
        Kind::Count | Kind::Clock => 3,
        Kind::Amount | Kind::Frequency | Kind::Money | Kind::Duration => 2,
        Kind::Weekday | Kind::Phrase => 1,
    };
    let points = base
        + cue(&clause, RUNNING, 2)
        + cue(&lead, HOLDING, 2)
        + cue(&clause, ROUTINE, 2)
        + cue(&clause, STANDING, 3)
        + cue(&clause, CHANGED, 2)
        - cue(&clause, ONE_OFF, 1)
        - 2 * i8::from(sentence.is_unsettled(value));
    (sentence.is_about_user() && points > 0).then(|| (points as u8).min(PINNED - 1))
}
