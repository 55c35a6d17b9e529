//! Whether the two graders agree.

use palimpsest_agent::Verdict;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::case::Rulings;

const LONGEST_QUOTE: usize = 36;

pub fn outcome(answer: &str, rulings: Option<&Rulings>, lang: Language) -> String {
    let Some(Rulings { supersede, strict }) = rulings else {
        return t!(lang, sentence.no_gold).into();
    };
    let mut rest = answer.trim().chars();
    let mut quote: String = rest.by_ref().take(LONGEST_QUOTE).collect();
    quote.extend(rest.next().map(|_| '…'));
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
    use crate::scenario::GraderScenario;

    fn told(json: &str) -> String {
        let case = GraderScenario::read(json.as_bytes(), English).unwrap().case;
        outcome(&case.answer, case.rulings().as_ref(), English)
    }

    #[test]
    fn an_empty_field_is_pointed_out() {
        assert_eq!(told(r#"{"answer": "7"}"#), "Type the right answer, to grade against.");
        assert_eq!(told(r#"{"gold": "7"}"#), "Neither grader accepts an empty answer.");
    }

    #[test]
    fn the_scenario_in_the_manual_opens() {
        let manual = include_str!("../../../../docs/grading.md");
        let (_, rest) = manual.split_once("```json grader\n").unwrap();
        assert!(told(rest.split_once("```").unwrap().0).contains("Porto or Lisbon"));
    }
}
