//! The latest event as a sentence or, at the end, the verdict.

pub mod ending;
mod event;
#[cfg(test)]
mod generated_tests;
mod reason;
#[cfg(test)]
mod tests;

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Happening, Outcome, Run};
use palimpsest_words::t;

use crate::scene::Scene;

/// A sentence and its detail.
pub fn tell(scene: &Scene) -> (String, String) {
    let Scene { run, lang, .. } = scene;
    match run.events().last() {
        None => {
            let rule = reason::rule(first_level(&scene.whole_run), *lang);
            (t!(*lang, event.nothing_yet).into(), rule.into())
        }
        Some(_) if scene.is_at_end() => scene.ending(),
        Some(last) => (event::sentence(run, last, *lang), reason::of(run, last, *lang)),
    }
}

/// That of the first real step, since a script may name its own.
fn first_level(run: &Run) -> Isolation {
    let mut events = run.events().iter();
    let first = events
        .find(|it| !matches!(it.happening, Happening::Ends(Outcome::Begun | Outcome::LevelSet)));
    first.map_or(run.isolation(), |event| event.isolation)
}
