//! Finds the conversations in an export's ZIP. Its other entries are never inflated.

use std::io::{self, Read};

use flate2::read::DeflateDecoder;
use rawzip::{
    CompressionMethod, RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder,
    ZipLocator,
};

use super::names;
use crate::Cause;

/// What opening an archive, and listing one of its entries, count for against the limit on size.
const ARCHIVE_BYTES: u64 = 4096;
const ENTRY_BYTES: u64 = 64;

/// A stretch of a file.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    file: &'a dyn ReaderAt,
    start: u64,
    length: u64,
}

pub struct Archive<'a>(ZipArchive<Window<'a>>);

pub struct Entry {
    pub path: String,
    /// Once inflated. It is held to, so a false size cannot get past the limit.
    pub size: u64,
    method: Option<CompressionMethod>,
    place: ZipArchiveEntryWayfinder,
}

impl<'a> Window<'a> {
    pub fn whole(file: &'a dyn ReaderAt, length: u64) -> Self {
        Self { file, start: 0, length }
    }
}

impl ReaderAt for Window<'_> {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        match self.length.saturating_sub(offset).min(buffer.len() as u64) as usize {
            0 => Ok(0),
            most => self.file.read_at(&mut buffer[..most], self.start.saturating_add(offset)),
        }
    }
}

impl<'a> Archive<'a> {
    /// With its files of conversations and the ZIPs that may hold more, whose sizes come off `room`.
    pub fn open(window: Window<'a>, room: &mut u64) -> Result<(Self, Vec<Entry>), Cause> {
        let mut spend =
            |bytes| room.checked_sub(bytes).map(|left| *room = left).ok_or(Cause::TooLarge);
        spend(ARCHIVE_BYTES)?;
        let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
        let located = ZipLocator::new().locate_in_reader(window, &mut buffer, window.length);
        let archive = located.map_err(|_| Cause::DamagedArchive)?;
        let (mut listed, mut entries) = (archive.entries(&mut buffer), Vec::new());
        while let Some(entry) = listed.next_entry().map_err(|_| Cause::DamagedArchive)? {
            spend(ENTRY_BYTES)?;
            let path = String::from_utf8_lossy(entry.file_path().as_ref()).into_owned();
            if names::is_export_part(&path) || names::is_zip(&path) {
                let method = (!entry.flags().is_encrypted()).then(|| entry.compression_method());
                let (size, place) = (entry.uncompressed_size_hint(), entry.wayfinder());
                entries.push(Entry { path, size, method, place });
            }
        }
        // Beside the conversations, any other ZIP is an attachment.
        let is_named =
            |entry: &Entry| !entry.is_zip() || names::bare(&entry.path).contains("conversations");
        if entries.iter().any(is_named) {
            entries.retain(is_named);
        }
        for entry in entries.iter().filter(|entry| !entry.is_stored_zip()) {
            spend(entry.size)?;
        }
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Ok((Self(archive), entries))
    }

    /// Fails at the end if the size or the checksum is wrong.
    pub fn reader(&self, entry: &Entry) -> Result<Box<dyn Read + '_>, Cause> {
        let found = self.0.get_entry(entry.place).map_err(|_| Cause::DamagedArchive)?;
        let plain: Box<dyn Read> = match entry.method {
            Some(CompressionMethod::STORE) => Box::new(found.reader()),
            Some(CompressionMethod::DEFLATE) => Box::new(DeflateDecoder::new(found.reader())),
            _ => return Err(Cause::UnsupportedArchive),
        };
        Ok(Box::new(found.verifying_reader(plain)))
    }

    /// Where an entry that is not compressed lies.
    pub fn window(&self, entry: &Entry) -> Result<Window<'_>, Cause> {
        let found = self.0.get_entry(entry.place).map_err(|_| Cause::DamagedArchive)?;
        let (start, end) = found.compressed_data_range();
        Ok(Window { file: self.0.get_ref(), start, length: end.saturating_sub(start) })
    }
}

impl Entry {
    pub fn is_zip(&self) -> bool {
        names::is_zip(&self.path)
    }

    /// It can be read where it lies, whatever its size.
    pub fn is_stored_zip(&self) -> bool {
        self.is_zip() && self.method == Some(CompressionMethod::STORE)
    }
}
