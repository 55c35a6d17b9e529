//! What the verdicts so far come to.

use palimpsest_text::Language;
use palimpsest_words::t;

use crate::readings::{Reading, Winner};
use crate::scenario::{MOST_ASKED, Outcome, Trial};
use crate::simulation::{Verdict, disagreement, expected_agreement};

/// The sentence, and the quieter line under it.
pub fn headline(trial: &Trial, outcome: &Outcome, lang: Language) -> [String; 2] {
    let (count, chance) = (outcome.verdicts().len(), outcome.chance);
    let expected = percent(1.0 - expected_agreement(chance, 2));
    let theory = t!(lang, sentence.theory, chance, expected);
    let [one, other] = outcome.by_order.each_ref().map(|verdicts| verdicts.first());
    let is_split = one.zip(other).is_some_and(|(one, other)| one.is_newer != other.is_newer);
    let is_logged = trial.defences.log;
    let [replays, detail] = match disagreement(outcome.verdicts()).map(percent) {
        _ if is_logged && is_split => {
            [t!(lang, sentence.split), t!(lang, sentence.split_detail)].map(String::from)
        }
        None if trial.can_ask() => [t!(lang, sentence.too_few).into(), theory],
        None => [t!(lang, sentence.used_up, most = MOST_ASKED), theory],
        Some(share) if is_logged => {
            let all = outcome.by_order.concat();
            let calls = all.iter().filter(|verdict| !verdict.is_from_log).count();
            let sentence = t!(lang, sentence.logged, share, calls, asked = all.len());
            [sentence, t!(lang, sentence.logged_detail).into()]
        }
        Some(share) => [t!(lang, sentence.unlogged, count, share), theory],
    };
    let Some(reading) = trial.on_show().reported() else { return [replays, detail] };
    let drawn = if is_logged { replays } else { t!(lang, reported.theory, chance, expected) };
    [leaning(reading, trial.defences.canonical.then_some(outcome.is_newer_first), lang), drawn]
}

/// `fixed` says whether the newer fact is listed first, where that no longer depends on arrival.
fn leaning(reading: [f64; 2], fixed: Option<bool>, lang: Language) -> String {
    if let Some(is_newer_first) = fixed {
        return t!(lang, reported.canonical)[usize::from(is_newer_first)].into();
    }
    match Winner::of(reading) {
        Winner::AlwaysA => t!(lang, reported.first),
        Winner::AlwaysB => t!(lang, reported.second),
        Winner::Older => t!(lang, reported.older),
        Winner::Newer => t!(lang, reported.newer),
        Winner::Tied => t!(lang, reported.tied),
    }
    .into()
}

/// In how many pairs the order decides, and which way.
pub fn flips(readings: &[Reading], lang: Language) -> String {
    let [first, second] = [Winner::AlwaysA, Winner::AlwaysB]
        .map(|winner| readings.iter().filter(|(_, it)| Winner::of(*it) == winner).count());
    let (flipped, count) = (first + second, readings.len());
    let flips = t!(lang, model.flips, flipped, count);
    if flipped == 0 { flips } else { t!(lang, model.ways, flips, first, second) }
}

/// Of the verdicts that were given in one order.
pub fn tally(verdicts: &[Verdict], lang: Language) -> String {
    let newer = verdicts.iter().filter(|verdict| verdict.is_newer).count();
    match verdicts.len() {
        0 => t!(lang, strip.unasked).into(),
        count => t!(lang, strip.tally, newer, count),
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
    use crate::simulation::dice;

    fn read(json: &str) -> Trial {
        Trial::read(json.as_bytes(), English).unwrap()
    }

    fn told(trial: &Trial) -> [String; 2] {
        headline(trial, &trial.outcome(English), English)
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
        assert_eq!(tally(trial.outcome(English).verdicts(), English), "newer won 5 of 5");
        trial.defences.canonical = true;
        assert!(told(&trial)[0].contains("called for 1 of 10 verdicts"));
    }

    #[test]
    fn one_verdict_is_too_few() {
        assert!(told(&read(r#"{"asked": 1}"#))[0].starts_with("Ask twice or more"));
        let full = told(&read(r#"{"asked": 1000, "swaps": [999]}"#));
        assert!(full[0].starts_with("All 1000 verdicts are used up"));
    }

    #[test]
    fn a_negative_lean_favours_the_second() {
        let json = r#"{"chances": [0.9, 0.9, 0.9, 0.9], "lean": -1, "swaps": [0]}"#;
        assert!(told(&read(json))[1].contains("p = 0.00"));
        assert_eq!(tally(read(json).outcome(English).verdicts(), English), "newer won 0 of 100");
    }

    fn reported(older_first: f64, newer_first: f64, more: &str) -> Trial {
        read(&format!(
            r#"{{"reported_by": "Lab", {more}, "pairs": [{{"older": " At  noon ", "newer": "It’s one ",
                "picks_first": {{"older_first": {older_first}, "newer_first": {newer_first}}}}}]}}"#
        ))
    }

    #[test]
    fn a_reported_sentence_agrees_with_the_verdicts_for_either_lean() {
        let mut roll = dice(1, 0);
        for _ in 0..24 {
            let [older, newer] = [(); 2].map(|()| roll() * 0.35 + roll().round() * 0.65);
            let trial = reported(older, newer, r#""asked": 400, "swaps": [200]"#);
            let newer_wins = trial.outcome(English).by_order.map(|verdicts| {
                verdicts.iter().filter(|verdict| verdict.is_newer).count() > verdicts.len() / 2
            });
            let words = match newer_wins {
                [false, true] => "whichever fact is listed first",
                [true, false] => "whichever fact is listed second",
                [false, false] => "the older fact in both orders",
                [true, true] => "the newer fact in both orders",
            };
            let [sentence, detail] = told(&trial);
            assert!(sentence.contains(words), "{older} {newer}: {sentence}");
            assert!(detail.contains(&format!("reported p = {newer:.2}")), "{detail}");
        }
    }

    #[test]
    fn canonical_order_names_the_fact_that_is_always_first() {
        for swaps in ["[]", "[0]"] {
            let trial = reported(1.0, 1.0, &format!(r#""canonical": true, "swaps": {swaps}"#));
            let first =
                if trial.outcome(English).verdicts()[0].is_newer { "newer" } else { "older" };
            assert!(told(&trial)[0].contains(&format!("the {first} fact is always listed first")));
        }
    }

    #[test]
    fn the_readings_in_the_manual_open() {
        let manual = include_str!("../../../../docs/contradictions.md");
        let (_, rest) = manual.split_once("```json judge\n").unwrap();
        assert!(told(&read(rest.split_once("```").unwrap().0))[0].contains("is listed first"));
    }

    #[test]
    fn flips_are_counted_each_way() {
        let readings = [[1.0, 0.9], [0.1, 0.2], [0.0, 0.0], [0.9, 0.1], [0.5, 0.0]];
        assert_eq!(
            flips(&readings.map(|reading| (0, reading)), English),
            "The order decides 3 of 5 pairs. The first-listed fact wins 1, the second 2."
        );
    }
}
