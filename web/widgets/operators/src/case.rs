//! The contradiction as the reader has typed it, and what the engine makes of it.

use palimpsest_formats::calendar::midnight;
use palimpsest_memory::{
    Answers, Author, Claim, Decision, End, Error, Instant, Isolation, Memory, Operator, Preference,
    Rule, Strategy,
};
use palimpsest_text::Language;
use palimpsest_ui::tr;
use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Criterion {
    Authority,
    Recency,
    Confidence,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact<Text: Default = String> {
    pub object: Text,
    #[serde(default)]
    pub source: Text,
    pub confidence: f64,
    pub valid_from: String,
}

#[derive(Clone, PartialEq)]
pub struct Case {
    pub topic: String,
    /// The one on file, and the one that arrives.
    pub facts: [Fact; 2],
    /// Names with commas between them.
    pub authority: String,
    pub rules: Vec<Criterion>,
    pub pipeline: Vec<Operator>,
    /// Whether the person has accepted the new fact, once they have answered.
    pub accepted: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    /// With the position of the winning fact.
    Decided(usize, Decision),
    Pending,
    Confirmed,
}

impl Case {
    /// The sources, most trusted first.
    pub fn ranking(&self) -> Vec<String> {
        let names = self.authority.split([',', '，', '、']).map(str::trim);
        names.filter(|name| !name.is_empty()).map(String::from).collect()
    }

    /// Fails with what the reader has yet to fill in.
    pub fn claims(&self, lang: Language) -> Result<[Claim; 2], String> {
        let claim = |at: usize| {
            let (fact, which) = (
                &self.facts[at],
                lang.pick(["The fact on file", "The new fact"], ["기존 사실", "새 사실"])[at],
            );
            let mut parts = fact.valid_from.splitn(3, '-').map(|part| part.parse::<u16>().ok());
            let date =
                (|| midnight(parts.next()??.into(), parts.next()??.into(), parts.next()??.into()))(
                );
            match date {
                _ if fact.object.trim().is_empty() => {
                    Err(tr!(lang, "{which} needs a value.", "{which}에 값을 적어 주세요."))
                }
                _ if !(0.0..=1.0).contains(&fact.confidence) => Err(tr!(
                    lang,
                    "{which} needs a confidence from 0 to 1.",
                    "{which}의 신뢰도는 0에서 1 사이여야 합니다."
                )),
                None => Err(tr!(
                    lang,
                    "{which} needs a date, such as 2024-03-01.",
                    "{which}에 2024-03-01 같은 날짜를 적어 주세요."
                )),
                Some(date) => Ok(Claim {
                    source: Some(fact.source.trim().into()),
                    confidence: fact.confidence,
                    // So that the two contradict each other, whichever starts first.
                    valid_to: End::Open,
                    ..Claim::new("it", "is", fact.object.trim(), date)
                }),
            }
        };
        Ok([claim(0)?, claim(1)?])
    }

    /// Writes both facts to a new store, the second under `strategy`.
    pub fn resolve(&self, strategy: Strategy) -> Option<Outcome> {
        let (mut memory, new) = self.before(strategy)?;
        let mut answers = Answers::default();
        while let Err(Error::Undecided(asks)) = memory.write_with(&new, &answers, Instant(1)) {
            let Some(accepted) = self.accepted else { return Some(Outcome::Pending) };
            for ask in asks {
                let winner = ask
                    .question
                    .candidates
                    .iter()
                    .position(|candidate| (candidate.object == new.object) == accepted)?;
                answers.give(ask.question, winner, Author::Person);
            }
        }
        let Some(audit) = memory.audit_rows("it", "is").pop() else {
            return Some(Outcome::Confirmed);
        };
        Some(Outcome::Decided(audit.winner()?.stamp.sequence as usize, audit.decision()))
    }

    /// Whether the engine refuses to run `strategy` at this isolation.
    pub fn is_refused(&self, strategy: Strategy, isolation: Isolation) -> bool {
        self.before(strategy).is_some_and(|(mut memory, new)| {
            let transaction = memory.begin(isolation);
            matches!(memory.write_in(&transaction, &new, Instant(1)), Err(Error::BelowLevel(_)))
        })
    }

    fn before(&self, strategy: Strategy) -> Option<(Memory, Claim)> {
        let ([old, new], mut memory) = (self.claims(Language::English).ok()?, Memory::new());
        let prefer = |criterion: &Criterion| match criterion {
            Criterion::Authority => Preference::Authority(self.ranking()),
            Criterion::Recency => Preference::Recency,
            Criterion::Confidence => Preference::Confidence,
        };
        memory
            .set_policy(
                self.rules
                    .iter()
                    .map(|rule| Rule { predicate: None, prefer: prefer(rule) })
                    .collect(),
            )
            .ok()?;
        memory.write(&old, Instant(0)).ok()?;
        Some((memory, Claim { strategy, ..new }))
    }
}
