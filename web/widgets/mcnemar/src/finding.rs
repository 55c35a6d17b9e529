//! What the counts show.

use palimpsest_agent::McNemar;
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

use crate::scenario::{Comparison, Test};

const THRESHOLD: f64 = 0.05;
const SMALLEST_SHOWN: f64 = 1e-9;
const LONGEST_NAME: usize = 24;

pub struct PValue {
    pub test: Test,
    pub name: &'static str,
    pub p: String,
    pub about: String,
}

/// For sentences and legends.
pub fn short_names(comparison: &Comparison, lang: Language) -> [String; 2] {
    comparison.names(lang).map(|name| shorten(name, LONGEST_NAME))
}

pub fn conclusion(comparison: &Comparison, lang: Language) -> String {
    let Some([_, b, c, _]) = comparison.counts() else {
        return t!(lang, sentence.not_a_count, most = u32::MAX);
    };
    let (p, test) = match comparison.test {
        Test::Exact => (McNemar::new(b, c).p_exact, t!(lang, sentence.exact)),
        Test::Corrected => (McNemar::new(b, c).p_corrected, t!(lang, sentence.corrected)),
    };
    let relation = match (p < SMALLEST_SHOWN, comparison.is_unpublished()) {
        (true, _) => "",
        (false, true) => "≤\u{a0}",
        (false, false) => "=\u{a0}",
    };
    let result = format!("{test} p\u{a0}{relation}{}", chance(p));
    let leader = &short_names(comparison, lang)[usize::from(c > b)];
    let (more, fewer, threshold) = (b.max(c), b.min(c), THRESHOLD);
    if more == 0 {
        t!(lang, sentence.never_disagree).into()
    } else if p >= THRESHOLD {
        t!(lang, sentence.chance, b, c, result, threshold)
    } else if comparison.is_unpublished() {
        t!(lang, sentence.unpublished, leader, result, threshold)
    } else {
        t!(lang, sentence.wins, leader, more, fewer, result, threshold)
    }
}

pub fn scores(comparison: &Comparison, lang: Language) -> Option<String> {
    let [both, b, c, neither] = comparison.counts()?.map(u64::from);
    let ([first, second], all) = (short_names(comparison, lang), both + b + c + neither);
    let (first_right, second_right) = (both + b, both + c);
    Some(t!(lang, sentence.scores, all, first, first_right, second, second_right))
}

/// The exact test, and the corrected one.
pub fn both_tests(comparison: &Comparison, lang: Language) -> Option<[PValue; 2]> {
    let [_, b, c, _] = comparison.counts()?;
    let McNemar { chi2, p_corrected, p_exact } = McNemar::new(b, c);
    let bound = if comparison.is_unpublished() { "≤ " } else { "" };
    let value =
        |test, name, p, about| PValue { test, name, p: format!("{bound}{}", chance(p)), about };
    let exact = t!(lang, tests.exact_about, count = u64::from(b) + u64::from(c));
    let corrected = t!(lang, tests.corrected_about, chi2);
    Some([
        value(Test::Exact, t!(lang, tests.exact), p_exact, exact),
        value(Test::Corrected, t!(lang, tests.corrected), p_corrected, corrected),
    ])
}

/// Three significant digits, without an exponent, or more if it would round up to the threshold.
fn chance(p: f64) -> String {
    if p < SMALLEST_SHOWN {
        return format!("< {SMALLEST_SHOWN:.9}");
    }
    let zeros = std::iter::successors(Some(p), |p| Some(p * 10.0)).take_while(|&p| p < 0.1).count();
    let rounded = |places: usize| format!("{p:.places$}");
    let is_on_its_side = |&places: &usize| p >= THRESHOLD || !rounded(places).starts_with("0.05");
    let digits = rounded((zeros + 3..17).find(is_on_its_side).unwrap_or(17));
    digits.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::reported::{REPORTS, Report};

    fn read(json: &str) -> Comparison {
        Comparison::read(json.as_bytes(), English).unwrap()
    }

    /// With plain spaces.
    fn conclusion(comparison: &Comparison, lang: Language) -> String {
        super::conclusion(comparison, lang).replace('\u{a0}', " ")
    }

    fn p_values(comparison: &Comparison) -> [String; 2] {
        both_tests(comparison, English).unwrap().map(|test| test.p)
    }

    #[test]
    fn the_conclusion_follows_the_counts() {
        let mut comparison = Comparison::preset(0, English).unwrap();
        assert_eq!(p_values(&comparison), ["0.0026", "0.00351"]);
        comparison.typed[2] = "18".into();
        let told = conclusion(&comparison, English);
        assert!(told.contains("19 to 18, which chance could well explain"));
        comparison.typed[2] = "-1".into();
        assert!(conclusion(&comparison, English).contains("whole number"));
    }

    #[test]
    fn the_paper_opens_on_the_p_that_it_prints() {
        let comparison = Comparison::preset(0, English).unwrap();
        assert!(conclusion(&comparison, English).contains("continuity-corrected p = 0.00351,"));
        let printed = comparison.report().unwrap().printed_p.unwrap();
        assert!((McNemar::new(19, 4).p_corrected - printed).abs() < 5e-5);
        let exact = read(r#"{"preset": "gpt-4.1-mini", "test": "exact"}"#);
        assert!(conclusion(&exact, English).contains("exact p = 0.0026,"));
    }

    #[test]
    fn the_sentence_is_true_of_any_split_under_either_test() {
        for (b, c) in (1..200).flat_map(|b| (0..200).map(move |c| (b, c))) {
            let McNemar { p_exact, p_corrected, .. } = McNemar::new(b, c);
            for (test, p) in [("exact", p_exact), ("corrected", p_corrected)] {
                let json =
                    format!(r#"{{"only_first": {b}, "only_second": {c}, "test": "{test}"}}"#);
                let told = conclusion(&read(&json), English);
                let (_, rest) = told.split_once(&format!("{test} p ")).unwrap();
                let shown: f64 = rest[2..].split_once(',').unwrap().0.parse().unwrap();
                assert!((shown - p).abs() <= (p / 200.0).max(SMALLEST_SHOWN), "{told}");
                assert_eq!(told.contains(", under the 0.05"), p < 0.05, "{told}");
                assert_eq!(shown < 0.05, p < 0.05, "{told}");
                let leader = if b > c { "“First” wins" } else { "“Second” wins" };
                assert_eq!(told.contains(leader), p < 0.05, "{told}");
            }
        }
        assert_eq!(chance(0.049_996), "0.049996");
    }

    #[test]
    fn every_reports_counts_add_up_to_its_totals() {
        for (at, Report { questions, right: [first, second], .. }) in REPORTS.iter().enumerate() {
            let told = scores(&Comparison::preset(at, English).unwrap(), English).unwrap();
            assert!(told.contains(&format!("of {questions}: {first} for")), "{told}");
            assert!(told.contains(&format!(", {second} for")), "{told}");
        }
    }

    #[test]
    fn an_unpublished_split_gives_only_a_bound() {
        let comparison = read(r#"{"preset": "gpt-4.1"}"#);
        assert!(conclusion(&comparison, English).contains("unpublished"));
        assert_eq!(p_values(&comparison)[0], "≤ 0.000508");
    }

    #[test]
    fn a_tiny_p_is_given_as_a_bound() {
        let comparison = read(r#"{"both": 3000000, "only_first": 40000, "only_second": 20000}"#);
        assert!(conclusion(&comparison, English).contains("p < 0.000000001,"));
    }

    #[test]
    fn the_scenario_in_the_manual_opens() {
        let manual = include_str!("../../../../docs/grading.md");
        let (_, rest) = manual.split_once("```json mcnemar\n").unwrap();
        let comparison = read(rest.split_once("```").unwrap().0);
        assert!(conclusion(&comparison, English).contains("“Ledger” wins 14 to 3"));
    }
}
