//! Who wins, and why.

use palimpsest_memory::{Decision, Operator, Strategy};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::names;
use crate::outcome::{Lack, Outcome, claim, resolve};
use crate::scenario::Case;

pub fn headline(case: &Case, lang: Language) -> String {
    lacking(case, lang).unwrap_or_else(|| tally(case, lang))
}

pub fn detail(case: &Case, lang: Language) -> String {
    let detail = t!(lang, sentence.detail);
    if case.topic.is_empty() { detail.into() } else { format!("{}. {detail}", case.topic) }
}

pub fn why(
    case: &Case,
    winner: usize,
    decision: Decision,
    strategy: Strategy,
    lang: Language,
) -> String {
    let [high, low] = [winner, 1 - winner].map(|side| case.facts[side].confidence);
    match decision {
        Decision::Evidence => t!(lang, why.evidence, high, low),
        Decision::Rule(at) => {
            let rule = names::criterion(case.rules[at as usize], lang).to_ascii_lowercase();
            t!(lang, why.rule, number = at + 1, rule)
        }
        Decision::Verdict(_) => t!(lang, why.verdict).into(),
        _ if strategy.operators().next().is_none_or(|first| first == Operator::LastWriterWins) => {
            t!(lang, why.later).into()
        }
        _ => t!(lang, why.tie).into(),
    }
}

fn lacking(case: &Case, lang: Language) -> Option<String> {
    case.facts.iter().zip(t!(lang, lacking.which)).find_map(|(fact, which)| {
        claim(fact).err().map(|lack| match lack {
            Lack::Value => t!(lang, lacking.value, which),
            Lack::Confidence => t!(lang, lacking.confidence, which),
            Lack::Date => t!(lang, lacking.date, which),
        })
    })
}

fn tally(case: &Case, lang: Language) -> String {
    let outcomes = Operator::TOKI.map(|operator| resolve(case, operator.into()));
    let wins = |side| {
        let is_won = |it: &&Outcome| matches!(it, Outcome::Decided(winner, _) if *winner == side);
        outcomes.iter().flatten().filter(is_won).count()
    };
    let (old, new) = (case.value(0), case.value(1));
    let tally = match [wins(0), wins(1)] {
        [0, 0] => t!(lang, sentence.confirms, old),
        [0, taken] => t!(lang, sentence.agree, taken, new),
        [kept, taken] => t!(lang, sentence.disagree, kept, old, taken, new),
    };
    match outcomes.contains(&Some(Outcome::Pending)) {
        true => t!(lang, sentence.and_waits, tally),
        false => tally,
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::scenario::Fact;

    fn after(side: usize, change: impl FnOnce(&mut Fact)) -> String {
        let mut case = Case::preset(0, English).unwrap();
        case.change_fact(side, change);
        headline(&case, English)
    }

    fn reason(case: &Case, strategy: Strategy) -> String {
        let Some(Outcome::Decided(side, decision)) = resolve(case, strategy) else {
            panic!("{strategy:?} decided nothing")
        };
        format!("{}: {}", case.value(side), why(case, side, decision, strategy, English))
    }

    #[test]
    fn the_operators_are_counted() {
        let mut case = Case::preset(0, English).unwrap();
        assert_eq!(
            headline(&case, English),
            "The operators disagree: 2 for penicillin, 1 for amoxicillin. One waits for you."
        );
        case.accepted = Some(true);
        assert_eq!(
            headline(&case, English),
            "The operators disagree: 2 for penicillin, 2 for amoxicillin."
        );
        assert_eq!(
            after(0, |fact| (fact.confidence, fact.source) = (0.1, "a rumour".into())),
            "3 operators agree on amoxicillin. One waits for you."
        );
        assert_eq!(
            after(1, |fact| fact.object = "penicillin ".into()),
            "Both facts say penicillin, so the second only confirms the first."
        );
    }

    #[test]
    fn korean_is_whole() {
        let case = Case::preset(0, Korean).unwrap();
        assert!(headline(&case, Korean).ends_with("1개입니다. 하나는 당신의 답을 기다립니다."));
        assert_eq!(detail(&case, Korean), "앨리스의 처방약. 어느 쪽이 지든 감사 행에 남습니다.");
    }

    #[test]
    fn what_a_fact_lacks_is_named() {
        assert_eq!(after(0, |fact| fact.object.clear()), "The fact on file needs a value.");
        assert_eq!(
            after(1, |fact| fact.confidence = 1.5),
            "The new fact needs a confidence from 0 to 1."
        );
        assert_eq!(
            after(1, |fact| fact.valid_from = "2024-02-30".into()),
            "The new fact needs a date, such as 2024-03-01."
        );
    }

    #[test]
    fn each_winner_has_its_reason() {
        let mut case = Case::preset(1, English).unwrap();
        let [later, evidence, confirmation, _] = Operator::TOKI.map(Strategy::from);
        let pipeline = Strategy::pipeline(&case.pipeline);
        assert_eq!(reason(&case, pipeline), "Seoul: Rule 1: the later start.");
        assert_eq!(reason(&case, later), "Daegu: It was written later.");
        assert_eq!(reason(&case, evidence), "Daegu: A tie, so the later write wins.");
        (case.facts[0].confidence, case.accepted) = (0.9, Some(false));
        assert_eq!(reason(&case, evidence), "Seoul: Confidence 0.90 beats 0.80.");
        assert_eq!(reason(&case, confirmation), "Seoul: You said so, and the judge log has it.");
    }
}
