//! Runs on disk. The `agent` widget plays those of a blind policy.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use palimpsest_agent::gates::Scan;
use palimpsest_policies::Run;
use serde::Deserialize;

use crate::{Refusal, input};

const ANOTHER_RUN: &str =
    "this run has another model, other settings or other conversations; choose another folder";

pub fn path(folder: &Path, number: usize, id: &str) -> PathBuf {
    let id: String =
        id.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    folder.join(format!("{number:03}-{id}.json"))
}

/// How earlier releases kept a run of `recurrent` or `gated`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BareScan {
    model: String,
    scan: Scan,
}

impl BareScan {
    fn in_place_of(self, fresh: &Run) -> Run {
        let mut run = fresh.clone();
        run.questions.iter_mut().for_each(|asked| asked.reply = self.scan.answer.clone());
        (run.model, run.scan) = (self.model, Some(self.scan));
        run
    }
}

/// What the file holds of `fresh`. A run of anything else is refused, so that it is not overwritten.
pub fn resume(file: &Path, fresh: Run) -> Result<Run, Refusal> {
    let bytes = match input::read_within_limit(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(fresh),
        read => read.map_err(|error| Refusal::at(file, 1, error))?,
    };
    let kept = match serde_json::from_slice::<Run>(&bytes) {
        Ok(kept) => kept,
        Err(error) => {
            let bare = serde_json::from_slice::<BareScan>(&bytes)
                .map_err(|_| Refusal::at(file, error.line(), error))?;
            Some(bare.in_place_of(&fresh))
                .filter(|run| run.check().is_ok())
                .ok_or_else(|| Refusal::at(file, 1, ANOTHER_RUN))?
        }
    };
    kept.check().map_err(|error| Refusal::at(file, 1, error))?;
    if kept.is_attempt_at(&fresh)
        && kept.model == fresh.model
        && kept.questions.len() == fresh.questions.len()
    {
        Ok(kept)
    } else {
        Err(Refusal::at(file, 1, ANOTHER_RUN))
    }
}

/// Renamed into place, so that an interruption cannot leave half a file.
pub fn save(file: &Path, run: &Run) -> Result<(), Refusal> {
    let part = file.with_extension("part");
    let write = || {
        fs::create_dir_all(file.parent().unwrap_or(Path::new(".")))?;
        fs::write(&part, serde_json::to_string(run)? + "\n")?;
        fs::rename(&part, file)
    };
    write().map_err(|error| Refusal::at(file, 1, format!("cannot write the file: {error}")))
}
