//! Rewards as the reader types them.

use std::collections::BTreeMap;

use palimpsest_grpo::{Error, Group, MAX_REWARD};
use palimpsest_text::Language;
use palimpsest_words::t;

/// As many as can be drawn legibly.
const MOST_GROUPS: usize = 24;
const MOST_REWARDS: usize = 32;

/// One group on each line, and at least one.
pub fn parse_groups(text: &str, lang: Language) -> Result<Vec<Group>, String> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let groups = lines.map(|(at, line)| match doubtful_comma(line) {
        Some(text) => Err(t!(lang, fault.on_line, line = at, cause = t!(lang, fault.comma, text))),
        None => Group::parse_list(line).map_err(|it| fault(at, it, lang)),
    });
    let groups: Vec<Group> = groups.collect::<Result<_, _>>()?;
    match groups.len() {
        0 => Err(fault(1, Error::TooFew, lang)),
        1..=MOST_GROUPS if groups.iter().all(|it| it.rewards().len() <= MOST_REWARDS) => Ok(groups),
        _ => Err(t!(lang, fault.too_many, most_groups = MOST_GROUPS, most_rewards = MOST_REWARDS)),
    }
}

/// Beside another kind of separator, the comma of "0,5" may well be a decimal point, and that of
/// "1,250" may mark thousands. Nobody writes a reward as "05" or "000".
fn doubtful_comma(line: &str) -> Option<&str> {
    let pieces = line.split([' ', '\t', ';', '[', ']']).map(|piece| piece.trim_matches(','));
    let pieces = Vec::from_iter(pieces.filter(|piece| !piece.is_empty()));
    let is_doubtful = |piece: &&str| {
        let after_commas =
            Vec::from_iter(piece.split([',', '.']).skip(1).take(piece.matches(',').count()));
        let is_whole_first = piece.find('.').is_none_or(|point| piece.rfind(',') < Some(point));
        let is_decimal = after_commas.len() == 1 && !piece.contains('.');
        let is_grouped = !after_commas.is_empty() && after_commas.iter().all(|it| it.len() == 3);
        let is_padded = after_commas.iter().any(|it| it.len() > 1 && it.starts_with('0'));
        is_whole_first && (is_padded || pieces.len() > 1 && (is_decimal || is_grouped))
    };
    pieces.iter().copied().find(is_doubtful)
}

pub fn write_groups<'a>(groups: impl Iterator<Item = &'a [f64]>) -> String {
    let line = |rewards: &[f64]| Vec::from_iter(rewards.iter().map(f64::to_string)).join(" ");
    Vec::from_iter(groups.map(line)).join("\n")
}

pub fn parse_reward(text: &str) -> Option<f64> {
    text.trim().replace('−', "-").parse().ok().filter(|reward: &f64| reward.abs() <= MAX_REWARD)
}

/// Names the first rollout whose typed reward cannot be read.
pub fn reward_fault(typed: &BTreeMap<usize, String>, lang: Language) -> Option<String> {
    let (rollout, _) = typed.iter().find(|(_, text)| parse_reward(text).is_none())?;
    Some(t!(lang, fault.rollout_reward, position = rollout + 1))
}

fn fault(line: usize, error: Error, lang: Language) -> String {
    let cause = match error {
        Error::TooFew => t!(lang, fault.too_few).to_owned(),
        Error::Blank { position } => t!(lang, fault.blank, position),
        Error::NotANumber { position, .. } => t!(lang, fault.not_a_number, position),
    };
    t!(lang, fault.on_line, line, cause)
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;

    use super::*;

    #[test]
    fn bad_rewards_get_a_message_and_never_a_nan() {
        for (text, message) in [
            ("1,,0", "reward 2 is blank"),
            ("1 0\n1 NaN", "Line 2: reward 2"),
            ("0,5 0,7", "“0,5” could be one reward or several"),
            ("1; 0,25", "“0,25” could be"),
            ("0,5, 0,7", "“0,5” could be"),
            ("1,250.5 2", "“1,250.5” could be"),
            ("1,250,500 2", "“1,250,500” could be"),
            ("0,05", "“0,05” could be"),
            ("1", "at least two"),
            ("", "at least two"),
            (&"1 0\n".repeat(25), "room for 24 groups of 32"),
            (&"1 ".repeat(33), "room for 24 groups of 32"),
        ] {
            let fault = parse_groups(text, English).unwrap_err();
            assert!(fault.contains(message) && !fault.contains("NaN"), "{fault}");
        }
    }

    #[test]
    fn commas_alone_separate_rewards() {
        for text in ["1,0,0.5", "1, 0, 0.5", "[ 1,0,0.5 ]"] {
            assert_eq!(parse_groups(text, English).unwrap()[0].rewards(), [1.0, 0.0, 0.5]);
        }
    }

    #[test]
    fn a_rollouts_reward_is_a_number_of_usable_size() {
        assert_eq!(parse_reward(" −2.5 "), Some(-2.5));
        for text in ["", "NaN", "inf", "1e101", "1 2"] {
            let fault = reward_fault(&[(0, "1".into()), (1, text.into())].into(), English).unwrap();
            assert!(fault.starts_with("Rollout 2’s reward must be a number"), "{fault}");
        }
    }
}
