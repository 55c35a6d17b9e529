//! Runs on disk, in the format that the `agent` widget plays.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use palimpsest_agent::Run;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Refusal, input};

pub const ANOTHER_RUN: &str =
    "this run has another model, other settings or other conversations; choose another folder";

pub fn path(folder: &Path, number: usize, id: &str) -> PathBuf {
    let id: String =
        id.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    folder.join(format!("{number:03}-{id}.json"))
}

/// `None` if there is no such file.
pub fn read<T: DeserializeOwned>(file: &Path) -> Result<Option<T>, Refusal> {
    let bytes = match input::read_within_limit(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|error| Refusal::at(file, 1, error))?,
    };
    serde_json::from_slice(&bytes).map(Some).map_err(|error| Refusal::at(file, error.line(), error))
}

/// What the file holds of `fresh`. A run of anything else is refused, so that it is not overwritten.
pub fn resume(file: &Path, fresh: Run) -> Result<Run, Refusal> {
    let Some(kept) = read::<Run>(file)? else { return Ok(fresh) };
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
pub fn save(file: &Path, run: &impl Serialize) -> Result<(), Refusal> {
    let part = file.with_extension("part");
    let write = || {
        fs::create_dir_all(file.parent().unwrap_or(Path::new(".")))?;
        fs::write(&part, serde_json::to_string(run)? + "\n")?;
        fs::rename(&part, file)
    };
    write().map_err(|error| Refusal::at(file, 1, format!("cannot write the file: {error}")))
}
