//! Runs every interleaving at every level, and counts those that go wrong.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Interleavings, MOST_TRIED, Run, Script, Session};
use palimpsest_text::Language;
use palimpsest_words::t;

const SEED: u64 = 1;

#[derive(Clone, Default)]
pub struct Tally {
    pub tried: usize,
    pub wrong: usize,
    pub aborted: usize,
    /// The first order that went wrong.
    pub example: Option<Vec<Session>>,
}

pub struct Survey {
    script: Script,
    retries: bool,
    orders: Interleavings,
    /// In the order of [`Isolation::ALL`].
    pub levels: [Tally; Isolation::ALL.len()],
}

impl Survey {
    pub fn new(script: Script, retries: bool) -> Self {
        Self {
            orders: Interleavings::new(&script, SEED),
            script,
            retries,
            levels: Default::default(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.orders.len() == 0
    }

    /// Tries orders for as long as `goes_on` says so.
    pub fn advance(&mut self, goes_on: impl Fn() -> bool) {
        while goes_on()
            && let Some(turns) = self.orders.next()
        {
            for (level, tally) in Isolation::ALL.into_iter().zip(&mut self.levels) {
                let run = Run::new(self.script.with_turns(&turns), level).retrying(self.retries);
                let run = run.finish();
                tally.tried += 1;
                tally.aborted +=
                    usize::from(run.transactions().iter().any(|t| t.failure.is_some()));
                if !run.verdict().anomalies.is_empty() {
                    tally.wrong += 1;
                    tally.example.get_or_insert_with(|| turns.clone());
                }
            }
        }
    }

    /// How many orders there are, and whether these are a sample of them.
    pub fn method(&self, lang: Language) -> String {
        let total = match self.orders.total {
            total if total < 1e15 => (total as u64).to_string(),
            _ => t!(lang, survey.very_many).into(),
        };
        match self.orders.is_sampled() {
            true => t!(lang, survey.sampled, total, most = MOST_TRIED),
            false => t!(lang, survey.exhaustive, total),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn surveyed(text: &str) -> Survey {
        let mut survey = Survey::new(Script::parse(text).unwrap(), false);
        survey.advance(|| true);
        assert!(survey.is_done());
        survey
    }

    #[test]
    fn every_interleaving_is_counted() {
        // The two reads differ only where c2 falls between them: with w2 before, or between too.
        let survey = surveyed("r1[x] r1[x] c1 w2[x] c2");
        let counts = survey.levels.each_ref().map(|tally| (tally.wrong, tally.tried));
        assert_eq!(counts[1..], [(2, 10), (0, 10), (0, 10)]);
        assert!(!survey.method(Language::English).contains("Sampled"));
    }

    #[test]
    fn a_sample_says_that_it_is_one() {
        let survey = surveyed("r1[x] w1[y] c1 r2[y] w2[z] c2 r3[z] w3[x] c3 r4[x] c4");
        let method = survey.method(Language::English);
        assert!(method.starts_with("Sampled") && method.contains(" 92400 ways"), "{method}");
        assert_eq!((survey.levels[3].wrong, survey.levels[3].tried), (0, 2000));
    }
}
