//! Whether the two graders agree.

use palimpsest_agent::Verdict;
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

use crate::case::Rulings;

const LONGEST_QUOTE: usize = 30;

pub fn outcome(answer: &str, rulings: Option<&Rulings>, lang: Language) -> String {
    let Some(Rulings { supersede, strict }) = rulings else {
        return t!(lang, sentence.no_gold).into();
    };
    let quote = shorten(answer.trim(), LONGEST_QUOTE);
    match (supersede.accepts(), strict.reason.verdict() == Verdict::Correct) {
        _ if quote.is_empty() => t!(lang, sentence.empty).into(),
        (true, true) => t!(lang, sentence.both_accept, quote),
        (false, false) => t!(lang, sentence.both_reject, quote),
        (true, false) => t!(lang, sentence.only_supersede, quote),
        (false, true) => t!(lang, sentence.only_strict, quote),
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::cards::cards;
    use crate::case::Case;
    use crate::scenario::GraderScenario;

    fn told(json: &str) -> String {
        let case = GraderScenario::read(json.as_bytes(), English).unwrap().case;
        outcome(&case.answer, case.rulings().as_ref(), English)
    }

    #[test]
    fn an_empty_field_is_pointed_out() {
        assert_eq!(told(r#"{"answer": "7"}"#), "There is no right answer yet to grade against.");
        assert_eq!(told(r#"{"gold": "7"}"#), "Neither grader accepts an empty answer.");
    }

    #[test]
    fn the_sentence_agrees_with_the_cards_on_any_mix_of_the_examples() {
        let cases = |lang| {
            let all = 0..GraderScenario::PRESETS.len();
            all.map(move |at| GraderScenario::preset(at, lang).unwrap().case)
        };
        let cases = Vec::from_iter(Language::ALL.into_iter().flat_map(cases));
        let answers = cases.iter().flat_map(|case| [&case.answer, &case.gold, &case.stale]);
        for answer in answers.map(String::as_str).chain([" ", "?!"]) {
            for case in &cases {
                let rulings = Case { answer: answer.into(), ..case.clone() }.rulings();
                let told = outcome(answer, rulings.as_ref(), English);
                let marks = cards(rulings.as_ref(), English).map(|it| it.verdict.starts_with('✓'));
                let accepts =
                    |words| told.starts_with("Both graders accept") || told.contains(words);
                let said = ["Supersede’s grader accepts", "the strict one accepts"].map(accepts);
                assert_eq!(said, marks, "{told}");
            }
        }
    }

    #[test]
    fn the_scenario_in_the_manual_opens() {
        let manual = include_str!("../../../../docs/grading.md");
        let (_, rest) = manual.split_once("```json grader\n").unwrap();
        assert!(told(rest.split_once("```").unwrap().0).contains("Porto or Lisbon"));
    }
}
