//! The store that a story results in.

use palimpsest_memory::{Claim, Instant, Memory, Polynomial};

use crate::scenario::{Action, Fact, Story, in_force};

/// How many of the latest moments are worked out.
const REMEMBERED: usize = 6;

pub struct Played {
    /// The store after every action.
    pub memory: Memory,
    /// The latest, oldest first. There is always one.
    pub moments: Vec<Moment>,
    /// How many came before those.
    pub earlier: usize,
    /// For each fact.
    pub standings: Vec<Standing>,
}

/// What was believed at first, or after an action.
pub struct Moment {
    pub cause: Option<Action>,
    /// With its grounds.
    pub belief: Option<(String, Polynomial)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Believed,
    /// It has support left, but a later fact holds the key.
    Displaced,
    Fallen,
}

impl Played {
    /// A store cannot undo a retraction, so each moment has one of its own.
    pub fn of(story: &Story) -> Self {
        let history = story.history();
        let moment = |count: usize| {
            let (memory, _) = store(story, &history[..count]);
            let why = memory.explain("it", "is", Instant(0), Instant::FOREVER).pop();
            let belief = why.and_then(|why| Some((why.row.object()?.to_owned(), why.provenance)));
            Moment { cause: history[..count].last().copied().cloned(), belief }
        };
        let earlier = (history.len() + 1).saturating_sub(REMEMBERED);
        let (memory, written) = store(story, &history);
        let standings = standings(story, &memory, &written);
        Self {
            memory,
            moments: (earlier..=history.len()).map(moment).collect(),
            earlier,
            standings,
        }
    }
}

impl Moment {
    pub fn value(&self) -> Option<&str> {
        Some(&self.belief.as_ref()?.0)
    }
}

/// The store is told only what the carrier keeps, so it can act on no more than that.
/// It comes with the position of the fact behind each write.
fn store(story: &Story, history: &[&Action]) -> (Memory, Vec<usize>) {
    let mut memory = Memory::new();
    let mut write = |fact: &Fact| {
        let object = fact.object.trim();
        let provenance = Some(story.carrier.of(&fact.polynomial));
        let claim = Claim { provenance, ..Claim::new("it", "is", object, Instant(0)) };
        !object.is_empty() && memory.write(&claim, Instant(0)).is_ok()
    };
    let written = Vec::from_iter((0..story.facts.len()).filter(|&at| write(&story.facts[at])));
    for (action, at) in in_force(history).into_iter().zip(1..) {
        // It refuses only what the carrier has not kept.
        match action {
            Action::RetractOne(source) => _ = memory.retract_occurrence(source, Instant(at)),
            _ => _ = memory.retract_source(action.source(), Instant(at)),
        }
    }
    (memory, written)
}

/// `written` has the position of the fact behind each write.
fn standings(story: &Story, memory: &Memory, written: &[usize]) -> Vec<Standing> {
    let row = memory.read("it", "is", Instant(0), Instant::FOREVER).row;
    let support = row.iter().flat_map(|row| row.support());
    let believed = Vec::from_iter(support.map(|write| written[write.stamp.sequence as usize]));
    let standing = |(at, fact)| match believed.contains(&at) {
        true => Standing::Believed,
        false if story.left_of(fact).is_zero() => Standing::Fallen,
        false => Standing::Displaced,
    };
    story.facts.iter().enumerate().map(standing).collect()
}

#[cfg(test)]
mod tests {
    use palimpsest_memory::Carrier;
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::Standing::{Believed, Displaced, Fallen};
    use super::*;

    fn without_x4() -> Story {
        let mut story = Story::preset(0, English).unwrap();
        story.set_standing("x4", false);
        story
    }

    #[test]
    fn a_retraction_does_not_rewrite_what_was_believed() {
        let mut story = without_x4();
        assert_eq!(Played::of(&story).standings, [Believed, Fallen]);
        story.set_standing("x2", true);
        let played = Played::of(&story);
        let beliefs = Vec::from_iter(played.moments.iter().filter_map(Moment::value));
        assert_eq!(beliefs, ["amoxicillin", "amoxicillin", "penicillin", "amoxicillin"]);
    }

    #[test]
    fn a_boolean_has_no_source_to_lose() {
        let story = Story { carrier: Carrier::Boolean, ..without_x4() };
        assert_eq!(Played::of(&story).standings, [Displaced, Believed]);
    }

    #[test]
    fn a_fact_with_no_value_is_passed_over() {
        let mut story = Story::preset(1, English).unwrap();
        story.facts[0].object = " ".into();
        assert_eq!(Played::of(&story).standings[1..], [Displaced, Believed]);
    }
}
