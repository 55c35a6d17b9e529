//! The worksheet's problems, and every setting that one may be asked in.

use std::sync::LazyLock;

use palimpsest_mvcc::Isolation::{ReadCommitted, Serializable, Snapshot};
use palimpsest_schedule::Code;
use palimpsest_text::Language;
use palimpsest_ui::Localized;
use palimpsest_words::t;
use serde::Deserialize;

use crate::class::{Played, Schedule};

#[derive(Deserialize)]
pub struct Worksheet {
    pub problems: Vec<Problem>,
    pub last: Essay,
}

#[derive(Deserialize)]
pub struct Problem {
    preset: String,
    /// A preset whose defence is no use here. Without one, any defence would mean "sound".
    decoy: String,
    /// It stands above both parts, so it must be true with any defence or none.
    pub scene: Localized,
    why: Reasons,
}

#[derive(Deserialize)]
struct Reasons {
    wrong: Localized,
    /// If the level alone can make it sound.
    #[serde(default)]
    level: Localized,
    defence: Localized,
}

#[derive(Deserialize)]
pub struct Essay {
    pub question: Localized,
    pub answer: Localized,
}

/// A problem at one level, with one defence or none.
#[derive(Clone)]
pub struct Part {
    pub schedule: Schedule,
    /// What the engine finds. `None` is a sound run.
    pub answer: Option<Code>,
    /// As printed in English. Two settings can come to the same, since a key overrides the level.
    pub(super) conditions: String,
    defence: Defence,
    why: &'static Reasons,
}

#[derive(Clone, Copy, PartialEq)]
enum Defence {
    Off,
    Own,
    Decoy,
}

/// The boxes that a student can tick.
pub const ANSWERS: [Option<Code>; 4] = [None, Some(Code::N1), Some(Code::N2), Some(Code::N3)];

pub static WORKSHEET: LazyLock<Worksheet> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../static/lessons/worksheet.json"))
        .expect("a valid worksheet")
});

/// For each problem, all the parts that it may have.
pub(super) static PARTS: LazyLock<Vec<Vec<Part>>> =
    LazyLock::new(|| WORKSHEET.problems.iter().map(Problem::parts).collect());

impl Problem {
    /// Its steps are those of every part.
    pub fn played(&self, lang: Language) -> Played {
        Schedule::preset(&self.preset).play(lang).expect("a valid preset")
    }

    fn parts(&'static self) -> Vec<Part> {
        let mut parts = Vec::<Part>::new();
        for defence in [Defence::Off, Defence::Own, Defence::Decoy] {
            for level in [ReadCommitted, Snapshot, Serializable] {
                let mut schedule = Schedule::preset(&self.preset);
                schedule.set_isolation(level);
                schedule.defended = defence != Defence::Off;
                if defence == Defence::Decoy {
                    schedule.borrow_defence(&self.decoy);
                }
                let played = schedule.play(Language::English).expect("a valid preset");
                let conditions = played.conditions();
                if parts.iter().all(|part| part.conditions != conditions) {
                    let answer = played.anomalies.first().copied();
                    parts.push(Part { schedule, answer, conditions, defence, why: &self.why });
                }
            }
        }
        parts
    }
}

impl Part {
    pub fn conditions(&self, lang: Language) -> String {
        self.schedule.play(lang).expect("a valid preset").conditions()
    }

    pub fn why(&self, lang: Language) -> String {
        let reason = self.reason().get(lang);
        match self.defence {
            Defence::Decoy => t!(lang, worksheet.decoy, reason),
            Defence::Off | Defence::Own => reason.clone(),
        }
    }

    fn reason(&self) -> &Localized {
        match (self.answer, self.defence) {
            (Some(_), _) => &self.why.wrong,
            (None, Defence::Own) => &self.why.defence,
            (None, _) => &self.why.level,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_has_one_box_to_tick_and_a_reason() {
        for part in PARTS.iter().flatten() {
            for lang in Language::ALL {
                let found = part.schedule.play(lang).unwrap().anomalies;
                assert_eq!(found, Vec::from_iter(part.answer), "{}", part.conditions);
                assert!(ANSWERS.contains(&part.answer) && !part.reason().get(lang).is_empty());
            }
        }
    }

    #[test]
    fn a_decoy_plays_no_part_as_the_key_says() {
        for parts in PARTS.iter() {
            let answers = |defence| {
                Vec::from_iter(parts.iter().filter(|it| it.defence == defence).map(|it| it.answer))
            };
            assert_eq!(answers(Defence::Decoy), answers(Defence::Off));
        }
    }
}
