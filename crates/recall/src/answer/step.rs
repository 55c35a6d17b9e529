//! What the signs of a later statement come to: an update, perhaps one, or none.

use super::reader::Read;
use super::signs::{Sign, Signs, TURNS};
use super::statement::Statement;

/// The margin that leaves no doubt of an update.
const SURE: f64 = 1.0;
/// By how many points it may fall short, and still be a possible update.
const DOUBTFUL: f64 = -2.5;
const TIES: [Sign; 5] = [Sign::Covers, Sign::Means, Sign::NamesOld, Sign::Shares, Sign::Alike];
const TIED: f64 = 0.25;
/// So much of the question, in words or in meaning, is never passed over in silence.
const CLOSE: f64 = 0.5;
/// With one of these that the old statement lacks, it may be about something else.
const OTHERS: [Sign; 6] = [
    Sign::OtherOwner,
    Sign::OtherDoer,
    Sign::OtherSort,
    Sign::OtherForm,
    Sign::OwnMatter,
    Sign::Hearsay,
];

/// A statement with all its signs.
pub struct Step<'r, 'a> {
    pub read: &'r Read<'a>,
    pub signs: Signs,
    /// The points that it has to spare in replacing the one before.
    pub margin: f64,
    is_contested: bool,
}

impl<'r, 'a> Step<'r, 'a> {
    pub fn first(read: &'r Read<'a>) -> Self {
        Self { read, signs: read.signs.clone(), margin: f64::MAX, is_contested: false }
    }

    pub fn after(standing: &Read, read: &'r Read<'a>, mut signs: Signs, needed: f64) -> Self {
        signs.add(Sign::Untied, TIES.iter().all(|&tie| signs.strength(tie) < TIED));
        let is_contested = OTHERS.iter().any(|&it| signs.has(it) && !standing.signs.has(it));
        Self { read, margin: signs.points() - needed, signs, is_contested }
    }

    pub fn replaces(&self, standing: &Statement) -> bool {
        let (it, signs) = (&self.read.statement, &self.signs);
        let is_allowed = match (it.is_in_other_words(), standing.is_in_other_words()) {
            // A time or a number is replaced only by another.
            (false, _) => {
                it.topic.question.wants.is_empty()
                    || !signs.has(Sign::Misfits)
                    || signs.has(Sign::Explicit)
            }
            // Merely to name the old value, or to share a word with it, is not to replace it.
            (true, false) => {
                signs.has_any(&TURNS)
                    || self.is_tied() && signs.has_any(&[Sign::SameForm, Sign::Means, Sign::Alike])
            }
            // From one guess to the next, the walk would drift away from the question.
            (true, true) => {
                self.is_tied() && signs.has_any(&[Sign::DropsOld, Sign::Means, Sign::Alike])
            }
        };
        let is_elses = self.is_contested
            && (signs.has(Sign::OtherOwner)
                || signs.has(Sign::OwnMatter) && !signs.has_any(&[Sign::DropsOld, Sign::Means]));
        is_allowed && !is_elses && !self.is_accounted_for() && self.margin >= 0.0
    }

    pub fn is_sure(&self) -> bool {
        let is_guess = self.read.statement.is_in_other_words()
            && !self.signs.has(Sign::DropsOld)
            && (self.signs.strength(Sign::Means) < TIED
                || !self.signs.has_any(&[Sign::Changes, Sign::Ends]));
        self.margin >= SURE && !self.is_contested && !is_guess
    }

    pub fn may_be_an_update(&self) -> bool {
        let signs = &self.signs;
        let is_aside = signs.has_any(&[
            Sign::Asks,
            Sign::Wishes,
            Sign::Remembers,
            Sign::Brief,
            Sign::OtherOwner,
        ]);
        let is_close =
            signs.strength(Sign::Covers) > CLOSE && signs.has(Sign::SameForm) && !self.is_contested
                || signs.strength(Sign::Means) > CLOSE && !signs.has(Sign::OtherOwner);
        // What it tells of may be the same thing under another name.
        let is_a_change = signs.has_any(&TURNS) && signs.has(Sign::SameForm);
        let spared =
            f64::from(is_a_change) * (signs.points_without(Sign::OwnMatter) - signs.points());
        is_close && !is_aside || !self.is_accounted_for() && self.margin + spared >= DOUBTFUL
    }

    /// Whether it follows from a note on another matter, and little connects it with this one.
    fn is_accounted_for(&self) -> bool {
        self.signs.has(Sign::Elsewhere) && (!self.is_tied() || self.signs.has(Sign::OwnMatter))
    }

    pub fn is_tied(&self) -> bool {
        !self.signs.has(Sign::Untied)
    }
}
