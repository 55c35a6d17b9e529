//! What the last action did, what the store remembers, and why a polynomial is not a probability.

use palimpsest_memory::{Carrier, Polynomial};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

use crate::played::{Moment, Played};
use crate::scenario::{Action, Story};
use crate::spelling;

/// In letters.
const VALUE: usize = 24;
const GROUNDS: usize = 64;

pub fn headline(story: &Story, played: &Played, lang: Language) -> String {
    let mut moments = played.moments.iter().rev();
    let (Some(last), before) = (moments.next(), moments.next()) else { return String::new() };
    let before = before.and_then(Moment::value);
    let is_the_same = last.value() == before;
    let before = before.map(|value| shorten(value, VALUE));
    let now = last.belief.as_ref().map(|(value, grounds)| {
        (shorten(value, VALUE), spelling::grounds(story, grounds, GROUNDS, lang))
    });
    let Some(action) = &last.cause else {
        return match now {
            Some((value, grounds)) => t!(lang, sentence.believes, value, grounds),
            None => t!(lang, sentence.no_support).into(),
        };
    };
    let source = spelling::quoted(story, action.source());
    match (action, now, before) {
        _ if story.carrier == Carrier::Boolean => t!(lang, sentence.boolean, source),
        (Action::RetractOne(_), ..) if story.carrier == Carrier::Multilinear => {
            t!(lang, sentence.multilinear, source)
        }
        (Action::Retract(_), None, Some(_)) => t!(lang, sentence.nothing_left, source),
        (_, None, _) => t!(lang, sentence.no_support).into(),
        (Action::RetractOne(_), Some((value, grounds)), _) => {
            t!(lang, sentence.one_use_gone, source, value, grounds)
        }
        (Action::Restore(_), Some((value, grounds)), _) if is_the_same => {
            t!(lang, sentence.back, source, value, grounds)
        }
        (Action::Restore(_), Some((value, _)), _) => {
            t!(lang, sentence.believed_again, source, value)
        }
        (_, Some((value, _)), Some(before)) if !is_the_same => {
            t!(lang, sentence.falls, source, before, value)
        }
        (_, Some((value, grounds)), _) => t!(lang, sentence.stands, source, value, grounds),
    }
}

pub fn detail(story: &Story, lang: Language) -> String {
    let detail = t!(lang, sentence.detail);
    match story.topic(lang) {
        "" => detail.into(),
        topic => format!("{topic}. {detail}"),
    }
}

/// The first contest, as its audit row has it.
pub fn audit(story: &Story, played: &Played, lang: Language) -> String {
    let mut rows = played.memory.audit_rows("it", "is").into_iter();
    // Later rows are made by retractions.
    let first = rows.find_map(|audit| {
        Some((audit.winner()?, audit.loser()?, audit.provenance()))
            .filter(|(won, lost, _)| won.stamp > lost.stamp)
    });
    let Some((winner, loser, sum)) = first else { return t!(lang, audit.none).into() };
    let [won, lost] = [winner, loser].map(|write| write.object.unwrap_or_default());
    if story.carrier == Carrier::Boolean {
        return t!(lang, audit.boolean, won, lost);
    }
    let [part, sum] = [loser.grounds(), sum].map(|it| spelling::grounds(story, &it, 160, lang));
    t!(lang, audit.sum, won, lost, sum, part)
}

/// What the trust comes to in the last fact's polynomial. A Boolean has nowhere to put it.
pub fn trust(story: &Story, lang: Language) -> Option<String> {
    let fact = story.facts.last().filter(|_| story.carrier != Carrier::Boolean)?;
    let polynomial = story.carrier.of(&fact.polynomial);
    let (naive, best) =
        (substitute(&polynomial, story.trust), polynomial.strength(|_| story.trust));
    Some(match naive > 1.0 {
        true => t!(lang, trust.above_one, polynomial, naive, best),
        false => t!(lang, trust.substituted, polynomial, naive, best),
    })
}

fn substitute(polynomial: &Polynomial, value: f64) -> f64 {
    let term = |(count, factors): (u32, &[(String, u32)])| {
        let powers = factors.iter().map(|(_, exponent)| value.powi(*exponent as i32));
        f64::from(count) * powers.product::<f64>()
    };
    // `sum` would give −0 for no terms.
    polynomial.terms().map(term).fold(0.0, |sum, term| sum + term)
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    fn told(story: &Story) -> String {
        headline(story, &Played::of(story), English)
    }

    #[test]
    fn a_belief_stands_falls_and_returns() {
        let mut story = Story::preset(0, English).unwrap();
        assert_eq!(
            told(&story),
            "Without “patient app”, amoxicillin still stands, on “carer’s call”."
        );
        story.set_standing("x4", false);
        assert_eq!(
            told(&story),
            "Without “carer’s call”, amoxicillin falls, and penicillin comes back."
        );
        story.facts[1].type_in("x4 + x5".into());
        assert_eq!(told(&story), "Without “carer’s call”, amoxicillin still stands, on x5.");
        story.set_standing("x1", false);
        story.set_standing("x5", false);
        assert_eq!(told(&story), "Without x5, nothing is left to believe.");
        story.set_standing("x5", true);
        assert_eq!(told(&story), "With x5 back, amoxicillin is believed again.");
        story.facts[0].type_in("a".into());
        story.facts[1].type_in("b·c + d".into());
        assert_eq!(told(&story), "The memory believes amoxicillin, on b and c, or d.");
    }

    #[test]
    fn only_the_multi_degree_carrier_can_lose_one_use() {
        let mut story = Story::preset(1, English).unwrap();
        assert_eq!(
            told(&story),
            "The memory believes Busan, on “a friend’s remark” (used 2 times)."
        );
        story.actions.push(Action::RetractOne("x4".into()));
        assert_eq!(
            told(&story),
            "One use of “a friend’s remark” is gone, and Busan stands on “a friend’s remark”."
        );
        story.carrier = Carrier::Multilinear;
        assert!(told(&story).contains("does not count how often “a friend’s"));
        story.carrier = Carrier::Boolean;
        assert!(told(&story).contains("cannot tell what rested on “a friend’s"));
    }

    #[test]
    fn the_audit_row_has_both_sides() {
        let mut story = Story::preset(0, English).unwrap();
        let audited = |story: &Story| audit(story, &Played::of(story), English);
        assert!(audited(&story).starts_with("When amoxicillin displaced penicillin"));
        assert!(audited(&story).contains("The loser’s part, “hospital chart”,"));
        story.carrier = Carrier::Boolean;
        assert!(audited(&story).contains("cannot be restored"));
        story.facts.pop();
        assert_eq!(audited(&story), "No fact has displaced another.");
    }

    #[test]
    fn trust_put_into_a_sum_is_no_probability() {
        let mut story = Story::preset(0, English).unwrap();
        let ending = "1.71, which is no probability. Taking its best term instead gives 0.90.";
        assert!(trust(&story, English).unwrap().ends_with(ending));
        story.facts[1].type_in("0".into());
        assert!(trust(&story, English).unwrap().starts_with("Putting that into 0 gives 0.00. "));
        story.carrier = Carrier::Boolean;
        assert_eq!(trust(&story, English), None);
    }

    #[test]
    fn the_headline_is_true_of_generated_stories_and_no_action_rewrites_the_past() {
        let mut falls = 0;
        for seed in 0..300 {
            let mut dice = Pcg32::seed_from_u64(seed);
            let mut roll = |sides: u32| dice.random_range(0..sides) as usize;
            let mut story =
                Story { carrier: Carrier::ALL[1 + roll(2)], ..Story::preset(1, English).unwrap() };
            for fact in &mut story.facts {
                let term = |_| format!("s{}·s{}", roll(4), roll(4));
                fact.type_in([0, 1].map(term)[..1 + seed as usize % 2].join(" + "));
            }
            // The last fact that has any support left.
            let believed = |story: &Story| {
                story
                    .facts
                    .iter()
                    .rfind(|it| !story.left_of(it).is_zero())
                    .map(|it| it.object.clone())
            };
            let mut past = vec![believed(&story)];
            for _ in 0..5 {
                let source = format!("s{}", roll(5));
                story
                    .actions
                    .push([Action::Retract, Action::RetractOne, Action::Restore][roll(3)](source));
                if story.history().len() == past.len() {
                    past.push(believed(&story));
                }
                let (played, told) = (Played::of(&story), told(&story));
                assert!(
                    played.moments.iter().map(Moment::value).eq(past.iter().map(Option::as_deref))
                );
                let (now, before) = (&past[past.len() - 1], &past[past.len().saturating_sub(2)]);
                let is_change =
                    ["falls", "again", "nothing is left"].iter().any(|it| told.contains(it));
                assert_eq!(is_change, now != before, "{told}");
                assert!(
                    told.starts_with("Nothing changes")
                        || told.contains(now.as_deref().unwrap_or("nothing")),
                    "{told}"
                );
                falls += usize::from(told.contains("falls"));
            }
        }
        assert!(falls > 50, "{falls}");
    }

    #[test]
    fn each_carrier_has_a_case_that_its_neighbour_tells_otherwise() {
        for (carrier, neighbour) in
            Carrier::ALL.into_iter().zip([1, 0, 1].map(|at| Carrier::ALL[at]))
        {
            let case = (*crate::scenario::telling_case(carrier, English)).clone();
            assert_eq!(case.carrier, carrier);
            assert_ne!(told(&case), told(&Story { carrier: neighbour, ..case }));
        }
    }
}
