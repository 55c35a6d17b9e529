//! What the last action did, what the store remembers, and why a polynomial is not a probability.

use palimpsest_memory::{Carrier, Polynomial};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::played::Played;
use crate::scenario::{Action, Story};
use crate::spelling;

pub fn headline(story: &Story, played: &Played, lang: Language) -> String {
    let count = story.actions.len();
    let spell = |(value, grounds)| (value, spelling::polynomial(&grounds, story.carrier, lang));
    let now = played.belief(count).map(spell);
    let Some(action) = story.actions.last() else {
        return match now {
            Some((value, grounds)) => t!(lang, sentence.believes, value, grounds),
            None => t!(lang, sentence.no_support).into(),
        };
    };
    let source = action.source();
    let before = played.belief(count - 1).map_or("", |(value, _)| value);
    match (action, now) {
        _ if story.carrier == Carrier::Boolean => t!(lang, sentence.boolean, source),
        (Action::RetractOne(_), _) if story.carrier == Carrier::Multilinear => {
            t!(lang, sentence.multilinear, source)
        }
        _ if !played.took_effect[count - 1] => t!(lang, sentence.no_such_use, source),
        (Action::RetractOne(_), Some((value, grounds))) => {
            t!(lang, sentence.one_use_gone, source, value, grounds)
        }
        (_, Some((value, grounds))) if value == before => {
            t!(lang, sentence.stands, source, value, grounds)
        }
        (_, Some((value, _))) => t!(lang, sentence.falls, source, before, value),
        (_, None) => t!(lang, sentence.nothing_left, source),
    }
}

pub fn detail(story: &Story, lang: Language) -> String {
    let detail = t!(lang, sentence.detail);
    if story.topic.is_empty() { detail.into() } else { format!("{}. {detail}", story.topic) }
}

/// The first contest, as its audit row has it.
pub fn audit(played: &Played, carrier: Carrier, lang: Language) -> String {
    let mut rows = played.memory.audit_rows("it", "is").into_iter();
    let first = rows.find_map(|audit| Some((audit.winner()?, audit.loser()?, audit.provenance())));
    let Some((winner, loser, sum)) = first else { return t!(lang, audit.none).into() };
    let [won, lost] = [winner, loser].map(|write| write.object.unwrap_or_default());
    let [part, sum] = [loser.grounds(), sum].map(|it| spelling::polynomial(&it, carrier, lang));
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

    use super::*;

    fn told(story: &Story) -> String {
        headline(story, &Played::of(story), English)
    }

    #[test]
    fn a_belief_stands_falls_and_returns() {
        let mut story = Story::preset(0, English).unwrap();
        assert_eq!(told(&story), "Without x2, amoxicillin still stands, on x4.");
        story.set_standing("x4", false);
        assert_eq!(told(&story), "Without x4, amoxicillin falls, and penicillin comes back.");
        story.facts[1].type_in("x4 + x5".into());
        assert_eq!(told(&story), "Without x4, amoxicillin still stands, on x5.");
        story.set_standing("x1", false);
        story.set_standing("x5", false);
        assert_eq!(told(&story), "Without x5, nothing is left to believe.");
        story.set_standing("x9", false);
        assert_eq!(told(&story), "Nothing changes: no such use of x9 is left.");
    }

    #[test]
    fn only_the_multi_degree_carrier_can_lose_one_use() {
        let mut story = Story::preset(1, English).unwrap();
        assert_eq!(told(&story), "The memory believes Busan, on x4².");
        story.actions.push(Action::RetractOne("x4".into()));
        assert_eq!(told(&story), "One use of x4 is gone, and Busan stands on x4.");
        story.carrier = Carrier::Multilinear;
        assert!(told(&story).contains("does not count how often x4"));
        story.carrier = Carrier::Boolean;
        assert!(told(&story).contains("cannot tell what rested on x4"));
    }

    #[test]
    fn the_audit_row_has_both_sides() {
        let mut story = Story::preset(0, English).unwrap();
        let audited = |story: &Story| audit(&Played::of(story), story.carrier, English);
        assert!(audited(&story).starts_with("When amoxicillin displaced penicillin"));
        assert!(audited(&story).contains("The loser’s x1 lies within it"));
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
}
