//! The latest event as a sentence or, at the end, the verdict.

pub mod ending;
mod event;
mod reason;
#[cfg(test)]
mod tests;

use palimpsest_words::t;

use crate::scene::Scene;

/// A sentence and its detail.
pub fn tell(scene: &Scene) -> (String, String) {
    let Scene { run, lang, .. } = scene;
    match run.events().last() {
        None => (t!(*lang, event.nothing_yet).into(), reason::rule(run.isolation(), *lang).into()),
        Some(_) if scene.is_at_end() => scene.ending(),
        Some(last) => (event::sentence(run, last, *lang), reason::of(run, last, *lang)),
    }
}
