//! Reads files and folders of conversations. JSON and ZIPs are read from the disk as they are needed.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use palimpsest_agent::Episode;
use palimpsest_chats::{
    Cause, Collected, Collection, Contents, Fault, HEAD_BYTES, Hints, MAX_HELD_BYTES, Problem,
    is_export, is_streamable, is_worth_opening, stream_episodes,
};
use palimpsest_formats::{Progress, UnicodeTables, at_once};
use walkdir::WalkDir;

use crate::Refusal;
use crate::input::{self, Decoding};

/// How far into a folder an export is looked for.
const DEEPEST: usize = 4;

type Episodes = Box<dyn Iterator<Item = Result<Episode, Refusal>>>;

pub fn refusal(path: &Path, problem: &Problem) -> Refusal {
    Refusal::at(path, problem.line, problem)
}

/// An export, or JSON that is too large to be a table.
pub fn is_no_table(path: &Path) -> bool {
    let is_huge = path.metadata().is_ok_and(|it| it.len() > MAX_HELD_BYTES);
    let head = head(path);
    is_export(&head) || is_huge && is_streamable(&head)
}

/// The start of a file that can be read twice, as a pipe cannot. Otherwise nothing.
fn head(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    if path.is_file() {
        // Whoever reads the whole file reports why it cannot be read.
        _ = File::open(path).and_then(|file| file.take(HEAD_BYTES as u64).read_to_end(&mut head));
    }
    head
}

/// The contents of a file or a folder. Says on standard error what was left out.
pub fn read(path: &Path, decoding: &Decoding) -> Result<Contents, Refusal> {
    let Collected { contents, remarks, .. } = collect(&[path], &Hints::default(), decoding)?;
    remarks.iter().for_each(|remark| input::note(path, remark));
    Ok(contents)
}

/// Each file is named by its path.
pub fn collect(paths: &[&Path], hints: &Hints, decoding: &Decoding) -> Result<Collected, Refusal> {
    let mut files = Vec::new();
    for &path in paths {
        files.extend(if path.is_dir() { files_in(path)? } else { vec![path.into()] });
    }
    let mut collection = Collection::new(files.len(), hints, &UnicodeTables);
    for path in &files {
        add(&mut collection, path, decoding)?;
    }
    collection.finish().map_err(|Fault { file, problem }| {
        refusal(file.as_deref().map_or(paths[0], Path::new), &problem)
    })
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Refusal> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name() {
        let unreadable =
            |error| Refusal::at(folder, 1, format_args!("cannot read the folder: {error}"));
        let path = entry.map_err(unreadable)?.into_path();
        let inside = path.strip_prefix(folder).unwrap_or(&path);
        if is_worth_opening(&inside.to_string_lossy()) && path.is_file() {
            files.push(path);
        }
    }
    Ok(files)
}

fn add(collection: &mut Collection, path: &Path, decoding: &Decoding) -> Result<(), Refusal> {
    let mut add = |file: &mut dyn palimpsest_chats::File| {
        at_once(collection.add(&path.to_string_lossy(), file, &Progress::default()))
    };
    if path.is_file() && !decoding.is_chosen() {
        match open(path).and_then(|mut file| add(&mut file)) {
            Err(Problem { cause: Cause::UnknownEncoding, .. }) => {}
            added => return added.map_err(|problem| refusal(path, &problem)),
        }
    }
    decoding.read(path, |bytes| add(&mut Cursor::new(bytes)).map_err(|it| refusal(path, &it)))
}

fn open(path: &Path) -> Result<File, Problem> {
    File::open(path).map_err(|error| Problem { line: 1, cause: error.into() })
}

/// The first `most` episodes. A JSON file is gone through twice, holding one at a time, so that a
/// fault in a late one is told before any work is done.
pub fn episodes(path: &Path, most: usize, decoding: &Decoding) -> Result<Episodes, Refusal> {
    let stream = || open(path).map(|file| stream_episodes(file, &UnicodeTables));
    if is_streamable(&head(path)) && !decoding.is_chosen() {
        let count =
            stream().and_then(|all| all.take(most).try_fold(0, |count, it| it.map(|_| count + 1)));
        match count.and_then(|count| Ok((count, stream()?))) {
            Ok((0, _)) if most > 0 => return Err(Refusal::at(path, 1, Cause::Empty)),
            Ok((count, all)) => {
                let path = path.to_owned();
                return Ok(Box::new(
                    all.take(count).map(move |it| it.map_err(|it| refusal(&path, &it))),
                ));
            }
            Err(Problem { cause: Cause::UnknownEncoding, .. }) => {}
            Err(problem) => return Err(refusal(path, &problem)),
        }
    }
    match read(path, decoding)? {
        Contents::Episodes(episodes) => Ok(Box::new(episodes.into_iter().take(most).map(Ok))),
        Contents::Chats(_) => Err(Refusal::at(path, 1, Cause::NoQuestions)),
    }
}
