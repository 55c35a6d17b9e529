//! What the grader makes of a run. A recording is marked by `build.rs`, and any other run in the policies' bundle.

use std::sync::{Arc, LazyLock};

use palimpsest_agent::Verdict;
use palimpsest_policies::{Asked, Mark, Run};

#[cfg(not(test))]
use crate::late::marks as marked_afresh;
use crate::library::RECORDINGS;

/// In the order of [`RECORDINGS`].
static RECORDED: LazyLock<Vec<Vec<Mark>>> = LazyLock::new(|| {
    let json = include_bytes!(concat!(env!("OUT_DIR"), "/marks.json"));
    serde_json::from_slice(json).expect("the build wrote it")
});

/// One for each question. While the grader is being fetched it is `None`, and whatever asked runs again afterwards.
pub fn marks(run: &Run) -> Option<Vec<Mark>> {
    let known = run.questions.iter().map(|asked| known(run, asked)).collect::<Option<_>>();
    known.or_else(|| marked_afresh(run))
}

/// Of all the answers that have been marked.
pub fn verdicts(runs: &[Arc<Run>]) -> impl Iterator<Item = Verdict> {
    runs.iter().filter_map(|run| marks(run)).flatten().filter_map(|mark| mark.verdict)
}

fn known(run: &Run, asked: &Asked) -> Option<Mark> {
    if asked.gold.is_empty() || !run.has_begun() {
        return Some(Mark::default());
    }
    let is_same = |it: &Arc<Run>| it.reads_as(run) && it.steps == run.steps;
    let recording = RECORDINGS.iter().position(is_same)?;
    let question = RECORDINGS[recording].questions.iter().position(|it| it == asked)?;
    Some(RECORDED[recording][question].clone())
}

#[cfg(test)]
fn marked_afresh(run: &Run) -> Option<Vec<Mark>> {
    Some(run.marks())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_recording_has_the_graders_marks_until_it_is_changed() {
        for run in RECORDINGS.iter() {
            let recorded = run.questions.iter().map(|asked| known(run, asked));
            assert_eq!(recorded.collect::<Option<_>>(), Some(run.marks()));
        }
        let mut edited = Run::clone(&RECORDINGS[0]);
        edited.edit(0, "Mine");
        assert_eq!(known(&edited, &edited.questions[0]), None);
    }
}
