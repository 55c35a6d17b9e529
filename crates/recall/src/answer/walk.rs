//! Finds the first good statement, and asks of each later one whether it replaces the one that stands.

use palimpsest_reading::Tense;

use super::reader::{POSSIBLE, Read, Reader};
use super::signs::{Sign, Signs};
use super::step::Step;
use super::succession::repeats;

/// How far behind the best statement the first may be.
const SPREAD: f64 = 1.5;
/// The points of a statement that leaves no doubt that it is on the matter.
pub const GOOD: f64 = 4.0;
/// How far behind that a later statement may be, and replace it.
const CLOSE: f64 = 1.5;
/// How much of the question the nearest note must cover, when none matches.
const NEAREST: f64 = 0.3;

pub struct Walk<'r, 'a> {
    /// Each statement that stood for a time, oldest first. It is never empty.
    pub history: Vec<Step<'r, 'a>>,
    /// The likeliest later one that may be an update.
    pub rival: Option<Step<'r, 'a>>,
    /// The last later one that has the question's words, and is none.
    pub passed_over: Option<Step<'r, 'a>>,
    /// The most points that any statement has by itself.
    pub best: f64,
}

pub fn walk<'r, 'a>(reader: &Reader, read: &'r [Read<'a>]) -> Option<Walk<'r, 'a>> {
    let on_the_matter = || read.iter().filter(|it| is_on_the_matter(&it.signs));
    let best = on_the_matter().map(|it| it.signs.points()).reduce(f64::max)?;
    // A question about the past takes an earlier statement for granted.
    let spread = if reader.topic.question.tense == Tense::Now { SPREAD } else { 2.0 * SPREAD };
    let least = (best - spread).max(POSSIBLE).min(best);
    let most = |a: &Step, b: &Step| a.signs.points().total_cmp(&b.signs.points());
    let mut notes = read.chunk_by(|a, b| a.statement.id == b.statement.id);
    let first = notes.find_map(|note| {
        let steps = note.iter().filter(|it| is_on_the_matter(&it.signs)).map(Step::first);
        steps.max_by(most).filter(|step| step.signs.points() >= least)
    })?;

    // The best statement shows which sort of the thing is meant, so that is not held against it.
    let unsorted = on_the_matter().map(|it| it.signs.points_without(Sign::OtherSort));
    let best = unsorted.fold(best, f64::max).min(best + SPREAD);
    // A mere guess at an update does not stand, or it would keep out the real one.
    let (mut standing, mut guess) = (first.read, None);
    // Once another matter has been told of, a guess could as well follow from that.
    let mut is_last_told = true;
    let mut walk = Walk { history: vec![first], rival: None, passed_over: None, best };
    for note in notes {
        let beside = |later: &'r Read<'a>| {
            // A better first statement asks more only of one that is worded like it.
            let lead = (best - GOOD).max(0.0) * (2.0 * later.statement.cover).min(1.0);
            let signs = reader.succession(later, &standing.statement, read);
            Step::after(standing, later, signs, GOOD + lead - CLOSE)
        };
        let steps = note.iter().map(beside);
        let Some(step) = steps.max_by(|a, b| a.margin.total_cmp(&b.margin)) else { continue };
        let it = &step.read.statement;
        is_last_told &= !it.is_of_another_state();
        let is_echo = !it.is_in_other_words()
            && repeats(it, &standing.statement)
            && !step.signs.has_any(&[Sign::Changes, Sign::Ends]);
        if step.replaces(&standing.statement) && step.is_tied() {
            (standing, guess, walk.rival, walk.passed_over) = (step.read, None, None, None);
            walk.history.push(step);
            is_last_told = true;
        } else if step.replaces(&standing.statement) && is_last_told {
            guess = guess.into_iter().chain([step]).max_by(most);
        } else if step.may_be_an_update() && !is_echo {
            walk.rival = walk.rival.into_iter().chain([step]).max_by(most);
        } else if !is_echo && !it.is_in_other_words() {
            walk.passed_over = Some(step);
        }
    }
    if let Some(guess) = guess {
        (walk.rival, walk.passed_over) = (None, None);
        walk.history.push(guess);
    }
    Some(walk)
}

fn is_on_the_matter(signs: &Signs) -> bool {
    let is_near = signs.strength(Sign::Covers) + 2.0 * signs.strength(Sign::Means) >= NEAREST
        && !signs.has_any(&[Sign::OtherOwner, Sign::Assistants]);
    is_near || signs.has_any(&[Sign::Covers, Sign::Means]) && signs.points() >= POSSIBLE
}
