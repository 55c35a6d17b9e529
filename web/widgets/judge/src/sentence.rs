//! What the verdicts so far come to.

use palimpsest_text::Language;
use palimpsest_words::t;

use crate::scenario::Outcome;
use crate::simulation::{Defences, Verdict, disagreement, expected_agreement};

/// The sentence, and the quieter line under it.
pub fn headline(outcome: &Outcome, defences: Defences, lang: Language) -> [String; 2] {
    let (count, chance) = (outcome.verdicts().len(), outcome.chance);
    let expected = percent(1.0 - expected_agreement(chance, 2));
    let theory = t!(lang, sentence.theory, chance, expected);
    let [one, other] = outcome.by_order.each_ref().map(|verdicts| verdicts.first());
    let is_split = one.zip(other).is_some_and(|(one, other)| one.is_newer != other.is_newer);
    match disagreement(outcome.verdicts()).map(percent) {
        _ if defences.log && is_split => {
            [t!(lang, sentence.split), t!(lang, sentence.split_detail)].map(String::from)
        }
        None => [t!(lang, sentence.too_few).into(), theory],
        Some(share) if defences.log => {
            let all = outcome.by_order.concat();
            let calls = all.iter().filter(|verdict| !verdict.is_from_log).count();
            let sentence = t!(lang, sentence.logged, share, calls, asked = all.len());
            [sentence, t!(lang, sentence.logged_detail).into()]
        }
        Some(share) => [t!(lang, sentence.unlogged, count, share), theory],
    }
}

/// Of the verdicts that were given in one order.
pub fn tally(verdicts: &[Verdict], is_swapped: bool, lang: Language) -> String {
    let order = t!(lang, strip.orders)[usize::from(is_swapped)];
    let newer = verdicts.iter().filter(|verdict| verdict.is_newer).count();
    let tally = t!(lang, strip.tally, order, newer, count = verdicts.len());
    match verdicts.iter().any(|verdict| verdict.is_from_log) {
        true => t!(lang, strip.from_log, tally),
        false => tally,
    }
}

/// A formula beside the verdicts, at one place on a chart.
pub fn comparison(place: &str, expected: f64, measured: Option<f64>, lang: Language) -> String {
    let (expected, measured) = (percent(expected), measured.map_or("–".into(), percent));
    t!(lang, charts.summary, place, expected, measured)
}

pub fn percent(share: f64) -> String {
    format!("{}%", (share * 100.0).round() as u32)
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::scenario::Trial;

    fn read(json: &str) -> Trial {
        Trial::read(json.as_bytes(), English).unwrap()
    }

    fn told(trial: &Trial) -> [String; 2] {
        headline(&trial.outcome(English), trial.defences, English)
    }

    #[test]
    fn replays_differ_about_as_the_formula_says_until_the_log_is_on() {
        let mut trial = read(r#"{"asked": 1000}"#);
        let measured = disagreement(trial.outcome(English).verdicts()).unwrap();
        assert!((measured - 0.42).abs() < 0.075, "{measured}");
        let [sentence, detail] = told(&trial);
        assert!(sentence.ends_with(&format!("the winner {} of the time.", percent(measured))));
        assert!(detail.contains("2p(1 − p) = 42%"));
        trial.defences.log = true;
        assert_eq!(
            told(&trial)[0],
            "With the log, 0% of replays differ. The judge was called for 1 of 1000 verdicts."
        );
    }

    #[test]
    fn the_log_leaves_the_orders_fault_and_canonical_order_removes_it() {
        let mut trial = read(r#"{"chances": [0, 0, 0, 0], "lean": 1, "log": true, "asked": 5}"#);
        trial.swap();
        assert!(told(&trial)[0].contains("the two orders disagree"));
        assert_eq!(
            tally(trial.outcome(English).verdicts(), true, English),
            "The newer fact arrives first: the newer won 5 of 5. Hollow marks came from the log."
        );
        trial.defences.canonical = true;
        assert!(told(&trial)[0].contains("called for 1 of 10 verdicts"));
    }

    #[test]
    fn one_verdict_is_too_few() {
        assert!(told(&read(r#"{"asked": 1}"#))[0].starts_with("Ask twice or more"));
    }
}
