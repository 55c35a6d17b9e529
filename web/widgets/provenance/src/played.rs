//! The store that a story results in.

use palimpsest_memory::{Claim, Instant, Memory, Polynomial};

use crate::scenario::{Action, Fact, Story};

/// The store after every action. Action n is recorded at instant n, counting from 1.
pub struct Played {
    pub memory: Memory,
    /// Whether the engine found anything for each action to act on.
    pub took_effect: Vec<bool>,
    /// For each fact.
    pub standings: Vec<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Believed,
    /// It has support left, but a later fact holds the key.
    Displaced,
    Fallen,
}

impl Played {
    /// The store is told only what the carrier keeps, so it can act on no more than that.
    pub fn of(story: &Story) -> Self {
        let mut memory = Memory::new();
        let mut write = |fact: &Fact| {
            let object = fact.object.trim();
            let provenance = Some(story.carrier.of(&fact.polynomial));
            let claim = Claim { provenance, ..Claim::new("it", "is", object, Instant(0)) };
            !object.is_empty() && memory.write(&claim, Instant(0)).is_ok()
        };
        let written = Vec::from_iter((0..story.facts.len()).filter(|&at| write(&story.facts[at])));
        let act = |(action, at): (&Action, i64)| match action {
            Action::Retract(source) => {
                memory.retract_source(source, Instant(at)).is_ok_and(|writes| writes > 0)
            }
            Action::RetractOne(source) => memory.retract_occurrence(source, Instant(at)).is_ok(),
        };
        let took_effect = story.actions.iter().zip(1..).map(act).collect();
        let standings = standings(story, &memory, &written);
        Self { memory, took_effect, standings }
    }

    /// The belief and its provenance, as of so many actions.
    pub fn belief(&self, actions: usize) -> Option<(&str, Polynomial)> {
        let why = self.memory.explain("it", "is", Instant(0), Instant(actions as i64)).pop()?;
        Some((why.row.object()?, why.provenance))
    }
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
        let played = Played::of(&without_x4());
        let beliefs = [0, 1, 2].map(|actions| played.belief(actions).unwrap().0);
        assert_eq!(beliefs, ["amoxicillin", "amoxicillin", "penicillin"]);
        assert_eq!(played.standings, [Believed, Fallen]);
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
