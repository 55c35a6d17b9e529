//! A simulated judge in front of the real write path and the real judge log.

use palimpsest_memory::{Answers, Claim, Error, Instant, Memory, Operator, Question, plain_name};
use palimpsest_text::Language;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::pairs::{Kind, Pair};

/// A weighted coin. It reads nothing.
#[derive(Clone, Copy, PartialEq)]
pub struct Judge {
    /// For each kind of pair, the chance that it picks the newer fact when that is listed second.
    pub chances: [f64; Kind::ALL.len()],
    /// Added to that chance when the newer fact is listed first. Below 0, it favours the second.
    pub lean: f64,
}

impl Judge {
    /// That it picks the newer fact, listed second and then first. A pair's own reading comes first.
    pub fn chances_for(self, pair: &Pair) -> [f64; 2] {
        let chance = self.chances[pair.kind as usize];
        let simulated = [chance, (chance + self.lean).clamp(0.0, 1.0)];
        pair.reported().map_or(simulated, |[older, newer]| [1.0 - older, newer])
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Defences {
    pub log: bool,
    pub canonical: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Verdict {
    pub is_newer: bool,
    pub is_from_log: bool,
}

/// One pair, put to the judge again and again.
pub struct Hearing {
    /// The older and the newer.
    claims: [Claim; 2],
    chances: [f64; 2],
    defences: Defences,
    memory: Memory,
}

pub fn dice(seed: u32, stream: usize) -> impl FnMut() -> f64 {
    let mut random = Pcg32::seed_from_u64(u64::from(seed) << 32 | stream as u64);
    move || random.random()
}

impl Hearing {
    pub fn new(pair: &Pair, judge: Judge, defences: Defences, lang: Language) -> Self {
        // Spelt as the memory will keep them, so that the winner can be recognised.
        let claims = [&pair.older, &pair.newer]
            .map(|text| Claim::new("it", "is", &plain_name(text.get(lang)), Instant(0)));
        Self { claims, chances: judge.chances_for(pair), defences, memory: Memory::new() }
    }

    /// Whether the prompt lists the newer fact first, when the facts arrive in this order.
    pub fn lists_newer_first(&self, is_swapped: bool) -> bool {
        let mut memory = Memory::new();
        let second = self.stage(&mut memory, is_swapped);
        let asks = memory.questions(&second, &Answers::default()).unwrap_or_default();
        asks.first().is_some_and(|ask| self.is_newer_first(&ask.question, is_swapped))
    }

    pub fn chance(&self, lists_newer_first: bool) -> f64 {
        self.chances[usize::from(lists_newer_first)]
    }

    /// Writes both facts, as a replay would. `roll` is the coin's throw, should the judge be asked.
    pub fn ask(&mut self, is_swapped: bool, roll: f64) -> Verdict {
        // Without a log, nothing of an earlier verdict is there to be found.
        let mut memory =
            if self.defences.log { std::mem::take(&mut self.memory) } else { Memory::new() };
        let second = self.stage(&mut memory, is_swapped);
        // The engine's own key ignores order. A log that is keyed by the prompt as written does not.
        let mut answers =
            Answers::new(if is_swapped && !self.defences.canonical { "swapped" } else { "" });
        let mut is_from_log = true;
        while let Err(Error::Undecided(asks)) = memory.write_with(&second, &answers, Instant(0)) {
            for ask in asks {
                let picks_newer =
                    roll < self.chance(self.is_newer_first(&ask.question, is_swapped));
                let winner = usize::from(
                    (ask.question.candidates[0].object == self.claims[1].object) != picks_newer,
                );
                answers.give(ask.question, winner, ask.of);
                is_from_log = false;
            }
        }
        let is_newer = memory.read("it", "is", Instant(0), Instant::FOREVER).object()
            == self.claims[1].object.as_deref();
        self.memory = memory;
        Verdict { is_newer, is_from_log }
    }

    /// Puts one fact on file, and returns the other.
    fn stage(&self, memory: &mut Memory, is_swapped: bool) -> Claim {
        memory.write(&self.claims[usize::from(is_swapped)], Instant(0)).ok();
        Claim { strategy: Operator::Judge.into(), ..self.claims[usize::from(!is_swapped)].clone() }
    }

    fn is_newer_first(&self, question: &Question, is_swapped: bool) -> bool {
        if self.defences.canonical {
            question.candidates[0].object == self.claims[1].object
        } else {
            is_swapped
        }
    }
}

/// Of the pairs of verdicts, taken two at a time, the share that differ.
pub fn disagreement(verdicts: &[Verdict]) -> Option<f64> {
    agreement(verdicts, 2).map(|share| 1.0 - share)
}

/// Of the runs of `length` verdicts, which do not overlap, the share that are all the same.
pub fn agreement(verdicts: &[Verdict], length: usize) -> Option<f64> {
    let runs = verdicts.chunks_exact(length);
    let agreeing = runs
        .clone()
        .filter(|run| run.iter().all(|verdict| verdict.is_newer == run[0].is_newer))
        .count();
    (runs.len() > 0).then(|| agreeing as f64 / runs.len() as f64)
}

pub fn expected_agreement(chance: f64, length: usize) -> f64 {
    chance.powi(length as i32) + (1.0 - chance).powi(length as i32)
}
