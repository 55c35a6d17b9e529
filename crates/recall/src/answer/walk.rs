//! Finds the first good statement, and asks of each later one whether it replaces the one that stands.

use super::reader::{POSSIBLE, Read, Reader};
use super::signs::{Sign, Signs};
use super::succession::repeats;

/// How far behind the best statement the first may be.
const SPREAD: f64 = 1.5;
/// A later statement replaces one if it comes this close to the best, whose points count as `GOOD` at least.
const CLOSE: f64 = 1.5;
pub const GOOD: f64 = 4.0;
/// By how many points it may fall short, and still be a possible update.
const DOUBTFUL: f64 = -2.5;
/// The points that make a possible update of a sentence that nothing ties to the matter.
const SUSPECT: f64 = 1.5;
const TIES: [Sign; 5] = [Sign::Covers, Sign::Means, Sign::NamesOld, Sign::Shares, Sign::Alike];
const NEWS: [Sign; 4] = [Sign::DropsOld, Sign::SameForm, Sign::Means, Sign::Changes];
const TIED: f64 = 0.25;

/// A statement with all its signs.
pub struct Step<'r, 'a> {
    pub read: &'r Read<'a>,
    pub signs: Signs,
    /// The points that it had to spare in replacing the one before.
    pub margin: f64,
}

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
    let is_about = |it: &&Read| it.signs.has_any(&[Sign::Covers, Sign::Means]);
    let best = read.iter().filter(is_about).map(|it| it.signs.points()).reduce(f64::max)?;
    let most = |a: &Step, b: &Step| a.signs.points().total_cmp(&b.signs.points());
    let mut notes = read.chunk_by(|a, b| a.statement.id == b.statement.id);
    let first = notes.find_map(|note| {
        let alone = |read: &'r Read<'a>| Step { read, signs: read.signs.clone(), margin: f64::MAX };
        let step = note.iter().filter(is_about).map(alone).max_by(most)?;
        (step.signs.points() >= (best - SPREAD).max(POSSIBLE)).then_some(step)
    })?;

    // The best statement shows which sort of the thing is meant, so that is not held against it.
    let best = read
        .iter()
        .filter(is_about)
        .map(|it| it.signs.points_without(Sign::OtherSort))
        .fold(best, f64::max)
        .min(best + SPREAD);
    let needed = best.max(GOOD) - CLOSE;
    let mut standing = &first.read.statement;
    let mut walk = Walk { history: vec![first], rival: None, passed_over: None, best };
    for note in notes {
        let beside = |later: &'r Read<'a>| {
            let signs = reader.succession(later, standing, read);
            Step { read: later, margin: signs.points() - needed, signs }
        };
        let Some(step) = note.iter().map(beside).max_by(most) else { continue };
        let it = &step.read.statement;
        let is_tied = TIES.iter().any(|&tie| step.signs.strength(tie) >= TIED);
        let is_possible = if is_tied {
            step.margin >= DOUBTFUL
        } else {
            step.signs.points_without(Sign::Unembedded) >= SUSPECT
        };
        let is_echo = !it.is_in_other_words()
            && repeats(it, standing)
            && !step.signs.has_any(&[Sign::Changes, Sign::Ends]);
        // Merely to name the old value, or to share a word with it, is not to replace it.
        let is_news = !it.is_in_other_words() || step.signs.has_any(&NEWS);
        if is_tied && is_news && step.margin >= 0.0 {
            (standing, walk.rival, walk.passed_over) = (it, None, None);
            walk.history.push(step);
        } else if is_possible && !is_echo {
            walk.rival = walk.rival.into_iter().chain([step]).max_by(most);
        } else if !is_echo && it.cover >= standing.cover {
            walk.passed_over = Some(step);
        }
    }
    Some(walk)
}
