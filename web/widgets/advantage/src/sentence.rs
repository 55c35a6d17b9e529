//! What the group or the turn on show teaches.

use palimpsest_grpo::{Group, silent_probability};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::numbers::{chance, percent, rewards, signed, tone};
use crate::scenario::{AdvantageScenario, Answers, Level, Shown, Turn, count_right, is_binary};

#[derive(Clone, PartialEq)]
pub struct Phrase {
    pub text: String,
    /// A phrase that is stressed has a tone, which may be empty.
    pub stress: Option<&'static str>,
}

fn plain(text: impl Into<String>) -> Phrase {
    Phrase { text: text.into(), stress: None }
}

fn stressed(text: impl Into<String>, tone: &'static str) -> Phrase {
    Phrase { text: text.into(), stress: Some(tone) }
}

pub fn headline(scenario: &AdvantageScenario, lang: Language) -> Vec<Phrase> {
    match scenario.level {
        Level::Answer => of_group(&scenario.answers.shown(), lang),
        Level::Turn => of_turn(scenario.turns.shown(), lang),
    }
}

fn of_group(Shown { group, variant, .. }: &Shown, lang: Language) -> Vec<Phrase> {
    let size = group.rewards().len();
    if group.is_silent() {
        let lead = t!(lang, sentence.all_tied, size, reward = rewards(group.rewards())[0]);
        return vec![plain(lead), stressed(t!(lang, sentence.silent), "")];
    }
    let advantages = group.advantages(*variant);
    let [best, worst] =
        [f64::max, f64::min].map(|pick| signed(advantages.iter().copied().fold(0.0, pick), 2));
    let right = count_right(group);
    let (lead, middle) = match is_binary(group) {
        true => (t!(lang, sentence.right_answers, right, size), t!(lang, sentence.wrong_answers)),
        false => (t!(lang, sentence.best, size), t!(lang, sentence.worst)),
    };
    let (best, worst) = (stressed(best, "is-current"), stressed(worst, "is-fault"));
    vec![plain(lead), best, plain(middle), worst, plain(t!(lang, sentence.end))]
}

fn of_turn(Turn { at, alpha, reward, update, terms }: Turn, lang: Language) -> Vec<Phrase> {
    let whole = signed(alpha * (reward - terms.trajectory_mean), 3);
    let own = signed((1.0 - alpha) * (update - terms.turn_mean), 3);
    vec![
        plain(t!(lang, sentence.turn, rollout = at.0 + 1, turn = at.1 + 1, whole, own)),
        stressed(signed(terms.advantage, 3), tone(terms.advantage)),
        plain(t!(lang, sentence.turn_end)),
    ]
}

pub fn detail(scenario: &AdvantageScenario, lang: Language) -> &'static str {
    let (groups, shown) = (scenario.answers.groups(), scenario.answers.shown().group);
    let only_groups_differ =
        groups.iter().all(Group::is_silent) && groups.iter().any(|it| it.mean() != shown.mean());
    match scenario.level {
        Level::Answer if only_groups_differ => t!(lang, detail.only_within),
        Level::Answer if shown.is_silent() => t!(lang, detail.nothing_learnt),
        Level::Answer => t!(lang, detail.grpo),
        Level::Turn if scenario.turns.alpha == 1.0 => t!(lang, detail.whole_only),
        Level::Turn => t!(lang, detail.two_levels),
    }
}

pub fn silence(&Answers { success, size, .. }: &Answers, lang: Language) -> String {
    let share = percent(silent_probability(success, size));
    t!(lang, silence.summary, success = chance(success), size, share)
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::{Source, open_scenario};

    use super::*;
    use crate::scenario::opened;

    fn preset(name: &str) -> AdvantageScenario {
        open_scenario(&Source::Preset(name.into()), English).unwrap()
    }

    fn told(scenario: &AdvantageScenario) -> String {
        headline(scenario, English).into_iter().map(|phrase| phrase.text).collect()
    }

    #[test]
    fn only_zeros_and_ones_are_called_wrong_and_right() {
        let of = |group| told(&opened(&format!(r#"{{"variant": "mean", "rewards": [{group}]}}"#)));
        assert_eq!(
            of("[1, 0, 0, 0]"),
            "With 1 of 4 right, each right answer gets +0.75 and each wrong one −0.25."
        );
        assert_eq!(of("[1, 0.5]"), "Of these 2 answers, the best gets +0.25 and the worst −0.25.");
        assert_eq!(
            of("[0, 0]"),
            "All 2 answers earned 0, so every advantage is 0: this group is silent."
        );
    }

    #[test]
    fn groups_that_tie_within_but_differ_between_are_explained() {
        assert!(detail(&preset("ties"), English).contains("compared only within its own"));
        assert!(detail(&opened(r#"{"success": 1}"#), English).contains("learns nothing"));
    }

    #[test]
    fn a_turn_is_told_in_its_two_parts() {
        assert_eq!(
            told(&preset("turns")),
            "Turn 1 of rollout 3 gets +0.225 for the rollout and −0.133 for its own gate: +0.092 in all."
        );
    }

    #[test]
    fn silence_grows_with_success_and_in_smaller_groups() {
        let [early, late] = ["early", "late"].map(|name| preset(name).answers);
        assert_eq!(silence(&early, English), "At p = 0.66, 3.6% of groups of 8 are silent.");
        assert_eq!(silence(&late, English), "At p = 0.97, 78.4% of groups of 8 are silent.");
        assert!(silence(&Answers { size: 2, ..late }, English).contains("94.2% of groups of 2"));
    }
}
