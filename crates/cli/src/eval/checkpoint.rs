//! Runs on disk. The `agent` widget plays those of a blind policy.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use palimpsest_agent::gates::Scan;
use palimpsest_agent::{Chat, Reply};
use palimpsest_completion::{is_plainly_cut, is_spoilt};
use palimpsest_policies::{Asked, Keeps, PolicyName, Run, Step};
use serde::Deserialize;

use crate::{Refusal, input};

const ANOTHER_RUN: &str =
    "this run has another model, other settings or other conversations; choose another folder";

/// The file of one run.
pub struct Checkpoint {
    file: PathBuf,
    /// Whether the file is known to hold this run, and not another program's.
    is_ours: bool,
    /// The file's questions that `--limit` leaves out this time.
    beyond: Vec<Asked>,
}

impl Checkpoint {
    /// Brings a fresh run as far as the folder has it. A run of anything else is refused, so that it is
    /// not overwritten.
    pub fn open(folder: &Path, number: usize, id: &str, run: &mut Run) -> Result<Self, Refusal> {
        let id: String =
            id.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
        let mut file = folder.join(format!("{number:03}-{id}.json"));
        let mut kept = read(&file, run)?;
        // Another context splits the text at other places, so its run is kept beside the first.
        if kept.as_ref().is_some_and(|kept| given_context(kept) != given_context(run)) {
            input::note(&file, "this run had another --context, so it is left as it is");
            file.set_extension(format!("context-{}.json", given_context(run).unwrap_or("any")));
            kept = read(&file, run)?;
        }
        let mut checkpoint = Self { file, is_ours: kept.is_some(), beyond: Vec::new() };
        match kept {
            Some(kept) if has_failed_reply(&kept) => {
                input::note(&checkpoint.file, "a reply in it had failed, so the run starts again")
            }
            Some(mut kept) => {
                let shared = kept.questions.len().min(run.questions.len());
                checkpoint.beyond = kept.questions.split_off(shared);
                kept.questions.extend(run.questions.drain(shared..));
                *run = kept;
            }
            None => {}
        }
        Ok(checkpoint)
    }

    /// Renamed into place, so that neither an interruption nor a second writer can leave half a file.
    pub fn save(&mut self, mut run: Run) -> Result<(), Refusal> {
        run.questions.extend(self.beyond.iter().cloned());
        match self.write(&run) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists && self.file.is_file() => {
                read(&self.file, &run)?;
            }
            written => written.map_err(|error| {
                Refusal::at(&self.file, 1, format!("cannot write the file: {error}"))
            })?,
        }
        self.is_ours = true;
        Ok(())
    }

    fn write(&self, run: &Run) -> io::Result<()> {
        let folder = self.file.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Made as any other file is, since a temporary one would be for its owner's eyes only.
        let mut part = tempfile::Builder::new()
            .suffix(".part")
            .make_in(folder, |it| fs::File::create_new(it))?;
        part.write_all((serde_json::to_string(run)? + "\n").as_bytes())?;
        let file = &self.file;
        if self.is_ours { part.persist(file) } else { part.persist_noclobber(file) }?;
        Ok(())
    }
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

fn read(file: &Path, fresh: &Run) -> Result<Option<Run>, Refusal> {
    let bytes = match input::read_within_limit(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|error| Refusal::at(file, 1, error))?,
    };
    let kept = match serde_json::from_slice::<Run>(&bytes) {
        Ok(kept) => kept,
        Err(error) => {
            let bare = serde_json::from_slice::<BareScan>(&bytes)
                .map_err(|_| Refusal::at(file, error.line(), error))?;
            Some(bare.in_place_of(fresh))
                .filter(|run| run.check().is_ok())
                .ok_or_else(|| Refusal::at(file, 1, ANOTHER_RUN))?
        }
    };
    kept.check().map_err(|error| Refusal::at(file, 1, error))?;
    if is_same_run(&kept, fresh) { Ok(Some(kept)) } else { Err(Refusal::at(file, 1, ANOTHER_RUN)) }
}

/// `--limit` may leave either with only the first of the questions.
fn is_same_run(kept: &Run, fresh: &Run) -> bool {
    let is_same = |(a, b): (&Asked, &Asked)| {
        (&a.id, &a.question, &a.gold, &a.stale, &a.asked_on)
            == (&b.id, &b.question, &b.gold, &b.stale, &b.asked_on)
    };
    kept.model == fresh.model
        && kept.reads_as(fresh)
        && kept.questions.iter().zip(&fresh.questions).all(is_same)
}

fn given_context(run: &Run) -> Option<&str> {
    run.command.rsplit_once(" --context ")?.1.split(' ').next()
}

/// Earlier releases kept whatever a server sent.
fn has_failed_reply(run: &Run) -> bool {
    let profile = run.settings.policy.profile();
    let mut answers = run.questions.iter().filter_map(|asked| asked.reply.as_ref());
    // A ledger writes its own steps.
    let is_spoilt_step = |it| !profile.is_ledger() && is_spoilt(it, profile.has_exit_gate());
    let reads_whole = |chat| run.steps.iter().all(|it| it.chat != chat || it.upto.is_none());
    let is_cut_step = |it: &Step| {
        is_plainly_cut(&run.chats[it.chat].transcript(), it.reply.prompt_tokens)
            && profile.keeps == Keeps::Notes
            && reads_whole(it.chat)
    };
    let is_cut_answer = |reply: &Reply| {
        let all = || String::from_iter(run.chats.iter().map(Chat::transcript));
        run.settings.policy == PolicyName::Full && is_plainly_cut(&all(), reply.prompt_tokens)
    };
    run.replies_while_reading().any(is_spoilt_step)
        || run.steps.iter().any(is_cut_step)
        || answers.any(|reply| is_spoilt(reply, false) || is_cut_answer(reply))
}
