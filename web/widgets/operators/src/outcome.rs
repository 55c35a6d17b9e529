//! What the engine makes of a case.

use palimpsest_memory::{
    Answers, Author, Claim, Decision, End, Error, Instant, Isolation, Memory, Preference, Rule,
    Strategy,
};
use palimpsest_text::calendar::midnight;

use crate::scenario::{Case, Criterion, Fact};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// With the position of the winning fact.
    Decided(usize, Decision),
    Pending,
    Confirmed,
}

/// What a fact needs before it can be written.
#[derive(Clone, Copy)]
pub enum Lack {
    Value,
    Confidence,
    Date,
}

pub fn claim(fact: &Fact) -> Result<Claim, Lack> {
    if fact.object.trim().is_empty() {
        return Err(Lack::Value);
    }
    if !(0.0..=1.0).contains(&fact.confidence) {
        return Err(Lack::Confidence);
    }
    Ok(Claim {
        source: Some(fact.source.trim().into()),
        confidence: fact.confidence,
        // So that the two contradict each other, whichever starts first.
        valid_to: End::Open,
        ..Claim::new("it", "is", fact.object.trim(), day(&fact.valid_from).ok_or(Lack::Date)?)
    })
}

/// Writes both facts to a new store, the second under `strategy`. `None` while one lacks something.
pub fn resolve(case: &Case, strategy: Strategy) -> Option<Outcome> {
    let (mut memory, new) = stage(case, strategy)?;
    let mut answers = Answers::default();
    while let Err(Error::Undecided(asks)) = memory.write_with(&new, &answers, Instant(1)) {
        let Some(accepted) = case.accepted else { return Some(Outcome::Pending) };
        for ask in asks {
            let mut candidates = ask.question.candidates.iter();
            let winner = candidates.position(|it| (it.object == new.object) == accepted)?;
            answers.give(ask.question, winner, Author::Person);
        }
    }
    let Some(audit) = memory.audit_rows("it", "is").pop() else {
        return Some(Outcome::Confirmed);
    };
    Some(Outcome::Decided(audit.winner()?.stamp.sequence as usize, audit.decision()))
}

/// Whether the engine refuses to run `strategy` at this isolation.
pub fn is_refused(case: &Case, strategy: Strategy, isolation: Isolation) -> bool {
    stage(case, strategy).is_some_and(|(mut memory, new)| {
        let transaction = memory.begin(isolation);
        matches!(memory.write_in(&transaction, &new, Instant(1)), Err(Error::BelowLevel(_)))
    })
}

/// A store with the policy and the fact on file, and the claim that arrives.
fn stage(case: &Case, strategy: Strategy) -> Option<(Memory, Claim)> {
    let [old, new] = [0, 1].map(|side| {
        let claim = claim(&case.facts[side]).ok()?;
        Some(Claim { source: case.listed_source(side).or(claim.source), ..claim })
    });
    let prefer = |criterion: &Criterion| match criterion {
        Criterion::Authority => Preference::Authority(case.ranking()),
        Criterion::Recency => Preference::Recency,
        Criterion::Confidence => Preference::Confidence,
    };
    let rules = case.rules.iter().map(|rule| Rule { predicate: None, prefer: prefer(rule) });
    let mut memory = Memory::new();
    memory.set_policy(rules.collect()).ok()?;
    memory.write(&old?, Instant(0)).ok()?;
    Some((memory, Claim { strategy, ..new? }))
}

/// Only what a date field can show.
pub fn day(text: &str) -> Option<Instant> {
    let mut parts = text.splitn(3, '-').map(|part| part.parse::<u16>().ok());
    midnight(parts.next()??.into(), parts.next()??.into(), parts.next()??.into())
}

#[cfg(test)]
mod tests {
    use palimpsest_memory::Operator;
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::scenario::toggle;

    fn winners(case: &Case) -> [&str; 4] {
        Operator::TOKI.map(|operator| match resolve(case, operator.into()) {
            Some(Outcome::Decided(side, _)) => case.value(side),
            Some(Outcome::Pending) => "pending",
            other => panic!("{operator:?} gave {other:?}"),
        })
    }

    #[test]
    fn one_contradiction_comes_out_four_ways_and_follows_every_edit() {
        let mut case = Case::preset(0, English).unwrap();
        assert_eq!(winners(&case), ["amoxicillin", "penicillin", "pending", "penicillin"]);
        case.accepted = Some(false);
        assert_eq!(winners(&case)[2], "penicillin");
        case.accepted = Some(true);
        assert_eq!(winners(&case)[2], "amoxicillin");
        case.change_fact(1, |fact| fact.confidence = 0.95);
        case.change_fact(0, |fact| fact.source = "a rumour".into());
        assert_eq!(winners(&case), ["amoxicillin", "amoxicillin", "pending", "amoxicillin"]);
    }

    #[test]
    fn a_pipeline_passes_a_tie_on() {
        let mut case = Case::preset(1, English).unwrap();
        let piped = |case: &Case| resolve(case, Strategy::pipeline(&case.pipeline));
        assert_eq!(piped(&case), Some(Outcome::Decided(0, Decision::Rule(0))));
        toggle(&mut case.pipeline, Operator::PerRule);
        toggle(&mut case.pipeline, Operator::AwaitConfirmation);
        assert_eq!(piped(&case), Some(Outcome::Pending));
    }
}
