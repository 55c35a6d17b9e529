//! Reads one file of any format, with the pauses that [`Progress`] describes.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};

use palimpsest_formats::{Progress, Unicode};
use rawzip::ReaderAt;

use super::archive::{Archive, Entry, Window};
use super::names;
use crate::json::{Item, Items};
use crate::limits::{MAX_HELD_BYTES, MAX_INFLATED_BYTES, MOST_MILLION_LINES};
use crate::pasted::{self, Hints, Understanding};
use crate::signs::{self, HEAD_BYTES};
use crate::text::{clean, decode, is_document, unfenced};
use crate::{Cause, Problem};

/// A ZIP in a ZIP in a ZIP, as when somebody zips up the folder that holds their export.
const DEEPEST: usize = 3;
const CHUNK_BYTES: u64 = 256 << 10;

/// Anything that can be read from any place: a file on disk, or bytes in a `Cursor`.
pub trait File: Read + Seek {}

impl<T: Read + Seek> File for T {}

struct Shared<'a>(RefCell<&'a mut dyn File>);

impl ReaderAt for Shared<'_> {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut file = self.0.borrow_mut();
        file.seek(SeekFrom::Start(offset))?;
        file.read(buffer)
    }
}

pub struct Reader<'a> {
    unicode: &'a dyn Unicode,
    progress: &'a Progress,
    /// How much more may be inflated.
    room: u64,
    /// The items of the file, or of each file inside it.
    pub parts: Vec<Vec<Item>>,
    /// Of the files inside it.
    pub names: Vec<String>,
    /// Given for text.
    pub understanding: Option<Understanding>,
}

/// The share of the whole file's progress that a part of it makes.
#[derive(Clone, Copy)]
struct Span {
    from: f64,
    length: f64,
}

impl Span {
    const WHOLE: Self = Self { from: 0.0, length: 100.0 };

    fn part(self, start: u64, length: u64, total: u64) -> Self {
        let scale = self.length / total.max(1) as f64;
        Self { from: self.from + start as f64 * scale, length: length as f64 * scale }
    }
}

impl<'a> Reader<'a> {
    pub fn new(unicode: &'a dyn Unicode, progress: &'a Progress) -> Self {
        let (parts, names, understanding) = Default::default();
        Self { unicode, progress, room: MAX_INFLATED_BYTES, parts, names, understanding }
    }

    pub async fn read(&mut self, file: &mut dyn File, hints: &Hints) -> Result<(), Problem> {
        let failed = |error| Cause::from(error).at(1);
        let size = file.seek(SeekFrom::End(0)).map_err(failed)?;
        let mut bytes = Vec::new();
        file.rewind().map_err(failed)?;
        file.take(HEAD_BYTES as u64).read_to_end(&mut bytes).map_err(failed)?;
        if signs::is_zip(&bytes) {
            self.archive(Window::whole(&Shared(RefCell::new(file)), size), 1, Span::WHOLE).await?;
            return if self.parts.is_empty() {
                Err(Cause::NoConversationsFile.at(1))
            } else {
                Ok(())
            };
        }
        if signs::is_streamable(&bytes) {
            return self.json(Box::new(bytes.as_slice().chain(file)), size, Span::WHOLE).await;
        }
        if size > MAX_HELD_BYTES {
            return Err(Cause::TooLong.at(1));
        }
        file.read_to_end(&mut bytes).map_err(failed)?;
        let text = decode(&bytes, self.unicode)?;
        let text = unfenced(&text);
        if is_document(text) {
            return Err(Cause::Document.at(1));
        }
        // Behind a comment or a title, JSON should be refused as JSON, not pass for a message.
        if signs::is_json(text) || (signs::has_known_field(text) && !pasted::names_speaker(text)) {
            return self.json(Box::new(text.as_bytes()), size, Span::WHOLE).await;
        }
        if text.lines().nth(MOST_MILLION_LINES * 1_000_000).is_some() {
            return Err(Cause::TooManyLines.at(1));
        }
        let blank_above = text[..text.len() - text.trim_start().len()].matches('\n').count();
        let (chats, mut understanding) = pasted::read(&clean(text, self.unicode), hints);
        understanding.open_date.iter_mut().for_each(|open| open.line += blank_above);
        self.parts.push(chats.into_iter().map(|chat| Item::Chat(chat, String::new())).collect());
        self.understanding = Some(understanding);
        Ok(())
    }

    async fn json(
        &mut self,
        reader: Box<dyn Read + '_>,
        size: u64,
        span: Span,
    ) -> Result<(), Problem> {
        let (mut items, mut part) = (Items::new(reader, self.unicode), Vec::new());
        while let Some(step) = items.next() {
            part.extend(step?);
            self.progress.pause_at(span.part(items.bytes_read(), 0, size).from as usize).await;
        }
        self.parts.push(part);
        Ok(())
    }

    async fn archive(
        &mut self,
        window: Window<'_>,
        depth: usize,
        span: Span,
    ) -> Result<(), Problem> {
        let (archive, entries) = Archive::open(window, &mut self.room).map_err(|it| it.at(1))?;
        let total = entries.iter().fold(0u64, |total, entry| total.saturating_add(entry.size));
        let mut done = 0u64;
        for entry in entries.iter().filter(|entry| depth < DEEPEST || !entry.is_zip()) {
            let read = self.entry(&archive, entry, depth, span.part(done, entry.size, total)).await;
            read.map_err(|problem| match problem.cause {
                Cause::Unreadable(_) | Cause::DamagedArchive => Cause::DamagedArchive.at(1),
                cause @ (Cause::TooLarge | Cause::UnsupportedArchive) => cause.at(1),
                cause => Cause::InFile(entry.path.clone(), cause.into()).at(problem.line),
            })?;
            self.names.push(names::bare(&entry.path));
            done = done.saturating_add(entry.size);
        }
        Ok(())
    }

    async fn entry(
        &mut self,
        archive: &Archive<'_>,
        entry: &Entry,
        depth: usize,
        span: Span,
    ) -> Result<(), Problem> {
        self.progress.pause_at(span.from as usize).await;
        if entry.is_stored_zip() {
            let window = archive.window(entry).map_err(|it| it.at(1))?;
            return Box::pin(self.archive(window, depth + 1, span)).await;
        }
        let mut reader = archive.reader(entry).map_err(|it| it.at(1))?;
        if !entry.is_zip() {
            return self.json(reader, entry.size, span).await;
        }
        let mut inner = Vec::with_capacity(entry.size as usize);
        let failed = |error| Cause::from(error).at(1);
        while (&mut reader).take(CHUNK_BYTES).read_to_end(&mut inner).map_err(failed)? > 0 {
            let done = span.part(0, 1, 4).part(inner.len() as u64, 0, entry.size);
            self.progress.pause_at(done.from as usize).await;
        }
        let window = Window::whole(&inner, inner.len() as u64);
        Box::pin(self.archive(window, depth + 1, span.part(1, 3, 4))).await
    }
}
