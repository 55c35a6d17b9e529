//! Every pair under every choice of defences: which faults each one removes.

use palimpsest_text::Language;
use palimpsest_ui::Rows;

use crate::pairs::Pair;
use crate::simulation::{Defences, Hearing, Judge, dice};

pub const CHOICES: [Defences; 4] = [
    Defences { log: false, canonical: false },
    Defences { log: true, canonical: false },
    Defences { log: false, canonical: true },
    Defences { log: true, canonical: true },
];

/// For each of [`CHOICES`]: in how many pairs a replay differs, and in how many a swap does.
pub fn survey(pairs: &Rows<Pair>, judge: Judge, seed: u32, lang: Language) -> [[usize; 2]; 4] {
    CHOICES.map(|defences| {
        let mut found = [0, 0];
        for (at, pair) in pairs.iter().enumerate() {
            let (mut hearing, mut roll) =
                (Hearing::new(pair, judge, defences, lang), dice(seed, at));
            let throw = roll();
            let [first, replayed, swapped] = [(false, throw), (false, roll()), (true, throw)]
                .map(|(is_swapped, throw)| hearing.ask(is_swapped, throw).is_newer);
            found[0] += usize::from(first != replayed);
            found[1] += usize::from(first != swapped);
        }
        found
    })
}

#[cfg(test)]
mod tests {
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::scenario::Trial;

    #[test]
    fn the_log_removes_one_fault_and_canonical_order_the_other() {
        for lang in Language::ALL {
            let Trial { pairs, judge, seed, .. } = Trial::preset(0, lang).unwrap();
            let removed = survey(&pairs, judge, seed, lang).map(|row| row.map(|found| found == 0));
            assert_eq!(removed, [[false, false], [true, false], [false, true], [true, true]]);
        }
    }

    #[test]
    fn each_defence_removes_its_fault_for_any_judge() {
        let pairs = Trial::preset(0, Language::English).unwrap().pairs;
        let mut roll = dice(2, 0);
        for seed in 0..8 {
            let judge = Judge { chances: [(); 4].map(|()| roll()), lean: roll() * 2.0 - 1.0 };
            let [_, log, canonical, both] = survey(&pairs, judge, seed, Language::English);
            assert_eq!([log[0], canonical[1], both[0], both[1]], [0; 4]);
        }
    }
}
