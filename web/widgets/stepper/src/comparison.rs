//! What becomes of each step at each level.

use palimpsest_schedule::{Happening, Outcome, Run};

/// All that happened to a step in each run, its waits and repeats included. `None` for a step
/// that only ever begins a transaction.
pub fn fates(runs: &[Run; 4], step: usize) -> Option<[Vec<Happening>; 4]> {
    let fates = runs.each_ref().map(|run| {
        let own = run.events().iter().filter(|event| event.step == step);
        let mut fate = Vec::from_iter(own.map(|event| event.happening.clone()));
        fate.dedup();
        fate
    });
    let is_telling = fates.iter().flatten().any(|it| *it != Happening::Ends(Outcome::Begun));
    is_telling.then_some(fates)
}

#[cfg(test)]
mod tests {
    use palimpsest_schedule::Session;
    use palimpsest_schedule_view::{Playback, presets};
    use palimpsest_text::Language::English;

    use super::*;

    #[test]
    fn a_wait_is_followed_by_what_came_of_it() {
        let runs = Playback::new(presets::named("p0")).at_every_level(English);
        let [none, read_committed, ..] = fates(&runs, 1).unwrap();
        let written = Happening::Ends(Outcome::Count(1));
        assert_eq!(read_committed, [Happening::Waits(Session(1)), written.clone()]);
        assert_eq!(none, [written]);
    }

    #[test]
    fn a_begin_is_left_out() {
        assert_eq!(fates(&Playback::new(presets::named("own")).at_every_level(English), 0), None);
    }
}
