//! What the counts show.

use palimpsest_agent::McNemar;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::scenario::Comparison;

const SIGNIFICANCE: f64 = 0.05;
const SMALLEST_SHOWN: f64 = 1e-9;

pub struct Test {
    pub name: &'static str,
    pub p: String,
    pub about: String,
}

pub fn conclusion(comparison: &Comparison, lang: Language) -> String {
    let Some([_, b, c, _]) = comparison.counts() else {
        return t!(lang, sentence.not_a_count, most = u32::MAX);
    };
    let p = McNemar::new(b, c).p_exact;
    let (leader, shown) = (comparison.names(lang)[usize::from(c > b)], chance(p));
    let (more, fewer) = (b.max(c), b.min(c));
    let relation = match (p < SMALLEST_SHOWN, comparison.is_unpublished()) {
        (true, _) => "",
        (false, true) => "≤ ",
        (false, false) => "= ",
    };
    if more == 0 {
        t!(lang, sentence.never_disagree).into()
    } else if p >= SIGNIFICANCE {
        t!(lang, sentence.chance, b, c, relation, shown)
    } else if comparison.is_unpublished() {
        t!(lang, sentence.unpublished, leader, relation, shown)
    } else {
        t!(lang, sentence.wins, leader, more, fewer, relation, shown)
    }
}

pub fn scores(comparison: &Comparison, lang: Language) -> Option<String> {
    let [both, b, c, neither] = comparison.counts()?.map(u64::from);
    let ([first, second], all) = (comparison.names(lang), both + b + c + neither);
    let (first_right, second_right) = (both + b, both + c);
    Some(t!(lang, sentence.scores, all, first, first_right, second, second_right))
}

/// The exact test, and the corrected one.
pub fn both_tests(comparison: &Comparison, lang: Language) -> Option<[Test; 2]> {
    let [_, b, c, _] = comparison.counts()?;
    let McNemar { chi2, p_corrected, p_exact } = McNemar::new(b, c);
    let bound = if comparison.is_unpublished() { "≤ " } else { "" };
    let test = |name, p, about| Test { name, p: format!("{bound}{}", chance(p)), about };
    let tosses = u64::from(b) + u64::from(c);
    Some([
        test(t!(lang, tests.exact), p_exact, t!(lang, tests.exact_about, tosses)),
        test(t!(lang, tests.corrected), p_corrected, t!(lang, tests.corrected_about, chi2)),
    ])
}

/// Three significant digits, without an exponent.
fn chance(p: f64) -> String {
    if p < SMALLEST_SHOWN {
        return format!("< {SMALLEST_SHOWN:.9}");
    }
    let zeros = std::iter::successors(Some(p), |p| Some(p * 10.0)).take_while(|&p| p < 0.1).count();
    let digits = format!("{p:.places$}", places = zeros + 3);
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

    fn p_values(comparison: &Comparison) -> [String; 2] {
        both_tests(comparison, English).unwrap().map(|test| test.p)
    }

    #[test]
    fn the_conclusion_follows_the_counts() {
        let mut comparison = Comparison::preset(0, English).unwrap();
        assert_eq!(p_values(&comparison), ["0.0026", "0.00351"]);
        comparison.typed[2] = "18".into();
        let told = conclusion(&comparison, English);
        assert!(told.contains("19 to 18, which chance could well explain (p = 1)"));
        comparison.typed[2] = "-1".into();
        assert!(conclusion(&comparison, English).contains("whole number"));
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
        assert!(conclusion(&comparison, English).contains("(p < 0.000000001)"));
    }

    #[test]
    fn the_scenario_in_the_manual_opens() {
        let manual = include_str!("../../../../docs/grading.md");
        let (_, rest) = manual.split_once("```json mcnemar\n").unwrap();
        let comparison = read(rest.split_once("```").unwrap().0);
        assert!(conclusion(&comparison, English).contains("“Ledger” wins 14 to 3"));
    }
}
