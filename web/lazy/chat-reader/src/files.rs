//! The reader's files, read where the browser holds them.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use js_sys::Uint8Array;
use palimpsest_chats::{Cause, Collected, Collection, Fault, Hints, Problem, is_worth_opening};
use palimpsest_chats_view::Request;
use palimpsest_formats::{DateOrder, Progress};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{BrowserUnicode, bytes_of, in_slices, to_utf8};
use palimpsest_words::t;
use web_sys::File;

use crate::causes::explain;

/// Of the files that are no ZIPs, together.
const MOST_MEGABYTES: u32 = 500;
/// Of each ZIP, which is mostly pictures and sound.
const MOST_ZIP_MEGABYTES: u32 = 2000;

pub enum Stop {
    Cancelled,
    Fault(Fault),
    Other(String),
}

impl Stop {
    pub fn message(self, lang: Language) -> Option<String> {
        match self {
            Self::Cancelled => None,
            Self::Fault(Fault { file: None, problem }) => Some(explain(&problem, lang)),
            Self::Fault(Fault { file: Some(name), problem }) => {
                Some(of_file(&name, explain(&problem, lang)))
            }
            Self::Other(message) => Some(message),
        }
    }
}

/// A paste has no name.
fn of_file(name: &str, message: String) -> String {
    if name.is_empty() { message } else { format!("{}: {message}", shorten(name, 80)) }
}

/// `goes_on` is told the percentage done.
pub async fn collect(
    files: &[File],
    request: &Request,
    goes_on: &dyn Fn(usize) -> bool,
    lang: Language,
) -> Result<Collected, Stop> {
    let answers = request.answers.clone();
    let date_order = answers.date_order.and_then(|at| DateOrder::ALL.get(at).copied());
    let hints =
        Hints { user: answers.user, date_order, blank_lines_divide: answers.blank_lines_divide };
    let mut collection = Collection::new(files.len(), &hints, &BrowserUnicode);
    let (wanted, others): (Vec<&File>, Vec<&File>) =
        files.iter().partition(|file| files.len() == 1 || is_worth_opening(&file.name()));
    check_sizes(&wanted, lang)?;
    let (total, mut done) = (wanted.iter().map(|file| file.size()).sum::<f64>().max(1.0), 0.0);
    for file in wanted {
        let (name, progress) = (file.name(), Progress::default());
        let goes_on =
            || goes_on(((100.0 * done + progress.percent() as f64 * file.size()) / total) as usize);
        let failed = |why| Stop::Other(of_file(&name, why));
        let raw = bytes_of(file).await.map_err(failed)?;
        let mut outside = Outside { bytes: &raw, at: 0 };
        let mut added = in_slices(collection.add(&name, &mut outside, &progress), goes_on).await;
        if let Some(Err(Problem { cause: Cause::UnknownEncoding, .. })) = added {
            let mut text =
                Cursor::new(to_utf8(raw, request.encoding.clone(), lang).await.1.map_err(failed)?);
            added = in_slices(collection.add(&name, &mut text, &progress), goes_on).await;
        }
        added
            .ok_or(Stop::Cancelled)?
            .map_err(|problem| Stop::Fault(Fault { file: Some(name), problem }))?;
        done += file.size();
    }
    others.iter().for_each(|file| collection.pass_over(&file.name()));
    collection.finish().map_err(Stop::Fault)
}

fn check_sizes(files: &[&File], lang: Language) -> Result<(), Stop> {
    let mut plain = 0.0;
    for file in files {
        let (name, megabytes) = (file.name(), file.size() / 1e6);
        let is_zip = name.to_ascii_lowercase().ends_with(".zip");
        plain += if is_zip { 0.0 } else { megabytes };
        if plain > MOST_MEGABYTES.into() || megabytes > MOST_ZIP_MEGABYTES.into() {
            let told = t!(lang, problem.too_large, most = MOST_MEGABYTES, zip = MOST_ZIP_MEGABYTES);
            return Err(Stop::Other(of_file(&name, told)));
        }
    }
    Ok(())
}

/// Bytes outside the module's memory, which never shrinks. Of a ZIP, few are needed.
struct Outside<'a> {
    bytes: &'a Uint8Array,
    at: u64,
}

impl Read for Outside<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.at.min(self.bytes.length().into()) as u32;
        let part = self.bytes.subarray(start, start.saturating_add(buffer.len() as u32));
        let count = part.length() as usize;
        part.copy_to(&mut buffer[..count]);
        self.at += count as u64;
        Ok(count)
    }
}

impl Seek for Outside<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.at = match to {
            SeekFrom::Start(at) => at,
            SeekFrom::End(by) => u64::from(self.bytes.length()).saturating_add_signed(by),
            SeekFrom::Current(by) => self.at.saturating_add_signed(by),
        };
        Ok(self.at)
    }
}
