//! Each grader's verdict, its reason, and what it saw.

use palimpsest_agent::{
    Named, Reading, Reason, Ruling, Standing, SupersedeReason, SupersedeRuling, Verdict,
};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::case::Rulings;

pub struct Card {
    pub title: &'static str,
    pub method: &'static str,
    pub tone: &'static str,
    pub verdict: String,
    pub why: String,
    /// Each with its tone.
    pub seen: Vec<(&'static str, String)>,
}

/// With nothing to grade against, they are blank.
pub fn cards(rulings: Option<&Rulings>, lang: Language) -> [Card; 2] {
    let blank = |at: usize| Card {
        title: t!(lang, cards.titles)[at],
        method: t!(lang, cards.methods)[at],
        tone: "is-neutral",
        verdict: "–".into(),
        why: String::new(),
        seen: Vec::new(),
    };
    match rulings {
        Some(it) => [supersede(blank(0), &it.supersede, lang), strict(blank(1), &it.strict, lang)],
        None => [0, 1].map(blank),
    }
}

impl Card {
    /// Leaves of what it saw about `width` letters, and says how much more there is.
    pub fn abridged(mut self, width: usize, lang: Language) -> Self {
        const PADDING: usize = 4;
        const MORE: usize = 11;
        let letters = |text: &str| text.chars().map(|c| 1 + usize::from(c >= '가')).sum::<usize>();
        let fitting = |width: usize| {
            let mut used = 0;
            let fits = |(_, text): &&(&str, String)| {
                used += PADDING + letters(text);
                used <= width
            };
            self.seen.iter().take_while(fits).count()
        };
        let is_whole = fitting(width) == self.seen.len();
        let kept = fitting(if is_whole { width } else { width.saturating_sub(MORE) }).max(1);
        if kept < self.seen.len() {
            let more = self.seen.drain(kept..).count();
            self.seen.push(("is-neutral more", t!(lang, cards.more, more)));
        }
        self
    }
}

fn supersede(blank: Card, ruling: &SupersedeRuling, lang: Language) -> Card {
    let token = |text: &str, is_found: bool| {
        (if is_found { "is-current" } else { "is-neutral" }, marked(text, is_found))
    };
    let (why, mut seen) = match &ruling.reason {
        SupersedeReason::Empty => (t!(lang, strict_reasons.empty).into(), Vec::new()),
        SupersedeReason::Substring(piece) => {
            (t!(lang, supersede_reasons.substring).into(), vec![token(piece, true)])
        }
        SupersedeReason::Overlap(tokens) => {
            let shared = tokens.iter().filter(|(_, is_found)| *is_found).count();
            let seen = tokens.iter().map(|(text, is_found)| token(text, *is_found)).collect();
            (t!(lang, supersede_reasons.overlap, shared, all = tokens.len()), seen)
        }
    };
    seen.extend(ruling.stale.iter().map(|old| ("is-stale", t!(lang, cards.old_chip, old))));
    let accepts = ruling.accepts();
    Card {
        tone: if accepts { "is-current" } else { "is-fault" },
        verdict: marked(t!(lang, cards.supersede_verdicts)[usize::from(accepts)], accepts),
        why,
        seen,
        ..blank
    }
}

fn strict(blank: Card, ruling: &Ruling, lang: Language) -> Card {
    let verdict = ruling.reason.verdict();
    let (tone, name) = match verdict {
        Verdict::Correct => ("is-current", t!(lang, verdicts.correct)),
        Verdict::Stale => ("is-stale", t!(lang, verdicts.stale)),
        Verdict::Hedged => ("is-fault", t!(lang, verdicts.hedged)),
        Verdict::Missing => ("is-fault", t!(lang, verdicts.missing)),
        Verdict::Wrong => ("is-fault", t!(lang, verdicts.wrong)),
    };
    Card {
        tone,
        verdict: marked(name, verdict == Verdict::Correct),
        why: strict_reason(ruling.reason, lang).into(),
        seen: ruling.readings.iter().map(|reading| role(reading, lang)).collect(),
        ..blank
    }
}

fn marked(text: &str, is_right: bool) -> String {
    format!("{} {text}", if is_right { '✓' } else { '✕' })
}

fn role(reading: &Reading, lang: Language) -> (&'static str, String) {
    let (tone, role) = match (reading.standing, reading.named) {
        (Standing::Denied, _) => ("is-neutral", t!(lang, roles.denied)),
        (Standing::Overtaken, _) => ("is-neutral", t!(lang, roles.overtaken)),
        (Standing::Aside, _) => ("is-neutral", t!(lang, roles.aside)),
        (Standing::Limit, _) => ("is-neutral", t!(lang, roles.limit)),
        (_, Named::Longer) => ("is-fault", t!(lang, roles.longer)),
        (_, Named::Gold) => ("is-current", t!(lang, roles.gold)),
        (_, Named::Stale) => ("is-stale", t!(lang, roles.stale)),
        (_, Named::Other) => ("is-fault", t!(lang, roles.other)),
    };
    (tone, format!("{reading} · {role}"))
}

fn strict_reason(reason: Reason, lang: Language) -> &'static str {
    match reason {
        Reason::GivesValue => t!(lang, strict_reasons.gives_value),
        Reason::SameSide => t!(lang, strict_reasons.same_side),
        Reason::RightlyDeclines => t!(lang, strict_reasons.rightly_declines),
        Reason::GivesOldValue => t!(lang, strict_reasons.gives_old_value),
        Reason::OffersRivals => t!(lang, strict_reasons.offers_rivals),
        Reason::Empty => t!(lang, strict_reasons.empty),
        Reason::Declines => t!(lang, strict_reasons.declines),
        Reason::GivesOtherValue => t!(lang, strict_reasons.gives_other_value),
        Reason::SetsValueAside => t!(lang, strict_reasons.sets_value_aside),
        Reason::MentionsInPassing => t!(lang, strict_reasons.mentions_in_passing),
        Reason::GivesLimit => t!(lang, strict_reasons.gives_limit),
        Reason::ChangesUnit => t!(lang, strict_reasons.changes_unit),
        Reason::GivesLongerName => t!(lang, strict_reasons.gives_longer_name),
        Reason::LacksValue => t!(lang, strict_reasons.lacks_value),
        Reason::LacksPart => t!(lang, strict_reasons.lacks_part),
        Reason::OtherSide => t!(lang, strict_reasons.other_side),
        Reason::AnswersUnanswerable => t!(lang, strict_reasons.answers_unanswerable),
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::scenario::GraderScenario;

    #[test]
    fn each_grader_shows_what_it_saw() {
        let mut case = GraderScenario::preset(0, English).unwrap().case;
        let [supersede, strict] = cards(case.rulings().as_ref(), English);
        assert_eq!([supersede.verdict, strict.verdict], ["✓ Accepts", "✕ Stale"]);
        assert!(supersede.why.contains("2 of 3"));

        case.answer = "It was 7 pm, now six o'clock".into();
        let [supersede, strict] = cards(case.rulings().as_ref(), English);
        assert_eq!([&supersede.verdict, &strict.verdict], ["✕ Rejects", "✓ Correct"]);
        assert_eq!(
            Vec::from_iter(strict.seen.iter().map(|(_, text)| text)),
            ["19:00 · not the final word", "6:00 · right value"]
        );
        assert_eq!(strict.abridged(36, English).seen[1].1, "+1 more");
    }

    #[test]
    fn the_examples_show_who_is_fooled() {
        for lang in Language::ALL {
            assert_eq!(t!(lang, examples.names).len(), GraderScenario::PRESETS.len());
            for (at, &(name, _)) in GraderScenario::PRESETS.iter().enumerate() {
                let scenario = GraderScenario::preset(at, lang).unwrap();
                assert_eq!(scenario.example(lang), Some(at), "{name} in {lang:?}");
                let marks = match name {
                    "change" => ['✓', '✓'],
                    "spelled" | "digits" | "frequency" | "unanswerable" => ['✕', '✓'],
                    _ => ['✓', '✕'],
                };
                let cards = cards(scenario.case.rulings().as_ref(), lang);
                let found = cards.map(|card| card.verdict.chars().next().unwrap());
                assert_eq!(found, marks, "{name} in {lang:?}");
            }
        }
    }
}
