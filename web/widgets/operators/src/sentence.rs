//! Who wins, and why.

use palimpsest_memory::{Decision, Operator, Strategy};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

use crate::names;
use crate::outcome::{Lack, Outcome, claim, resolve};
use crate::scenario::{Case, Criterion};

const LONGEST_NAME: usize = 20;

pub fn headline(case: &Case, lang: Language) -> String {
    lacking(case, lang).unwrap_or_else(|| tally(case, lang))
}

pub fn detail(case: &Case, lang: Language) -> String {
    let detail = t!(lang, sentence.detail);
    match case.topic(lang) {
        "" => detail.into(),
        topic => format!("{topic}. {detail}"),
    }
}

/// A value or a source, short enough for a sentence.
pub fn brief(name: &str) -> String {
    shorten(name.trim(), LONGEST_NAME)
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
        Decision::Evidence => {
            let [high, low] = match [high, low].map(|it| format!("{it:.2}")) {
                [one, other] if one == other => [high, low].map(|it| it.to_string()),
                rounded => rounded,
            };
            t!(lang, why.evidence, high, low)
        }
        Decision::Rule(at) => {
            let rule = match case.rules[at as usize] {
                Criterion::Authority if case.listed_source(1 - winner).is_none() => {
                    t!(lang, why.only_listed, source = brief(&case.facts[winner].source))
                }
                criterion => names::criterion(criterion, lang).to_ascii_lowercase(),
            };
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
    let (old, new) = (brief(case.value(0)), brief(case.value(1)));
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
        assert!(headline(&case, Korean).ends_with("1개입니다. 하나는 답을 기다리고 있습니다."));
        assert!(detail(&case, Korean).starts_with("앨리스의 처방약. 진 사실은"));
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
    fn the_reason_is_true_of_any_two_sources() {
        let mut case = Case::preset(0, English).unwrap();
        let sources = [("Doctor", 0), ("doctor", 0), (" PHARMACY", 1), ("Patient  app", 2)];
        let sources = [&sources[..], &[("a rumour", 9), ("", 9)]].concat();
        for (old, new) in sources.iter().flat_map(|old| sources.iter().map(move |new| (old, new))) {
            [case.facts[0].source, case.facts[1].source] = [old.0.into(), new.0.into()];
            let (value, winner) =
                if old.1 < new.1 { ("penicillin", old) } else { ("amoxicillin", new) };
            let rule = match old.1.max(new.1) {
                _ if old.1 == new.1 => "2: the later start".into(),
                9 => format!("1: only “{}” is on the trust list", winner.0.trim()),
                _ => "1: the more trusted source".to_owned(),
            };
            assert_eq!(reason(&case, Operator::PerRule.into()), format!("{value}: Rule {rule}."));
        }
    }

    #[test]
    fn close_confidences_are_told_apart() {
        let mut case = Case::preset(0, English).unwrap();
        case.facts[1].confidence = 0.901;
        let told = reason(&case, Operator::EvidenceWeighted.into());
        assert_eq!(told, "amoxicillin: Confidence 0.901 beats 0.9.");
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
