//! Finds the conversations in an export's ZIP. Its other entries are never inflated.

use std::borrow::Cow;

use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord};

use crate::limits::MAX_INFLATED_BYTES;
use crate::{Cause, Problem};

type Reader<'a> = dyn FnMut(&[u8]) -> Result<(), Problem> + 'a;

/// Hands each file of conversations to `read`.
pub fn read_conversations(bytes: &[u8], read: &mut Reader) -> Result<(), Problem> {
    let damaged = |_| Cause::DamagedArchive.at(1);
    let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
    let (mut wanted, mut size) = (Vec::new(), 0u64);
    for entry in archive.entries() {
        let entry = entry.map_err(damaged)?;
        let path = String::from_utf8_lossy(entry.file_path().as_ref()).into_owned();
        if holds_conversations(&path) {
            size = size.saturating_add(entry.uncompressed_size_hint());
            wanted.push((path, entry));
        }
    }
    if wanted.is_empty() {
        return Err(Cause::NoConversationsFile.at(1));
    }
    if size > MAX_INFLATED_BYTES {
        return Err(Cause::TooLarge.at(1));
    }
    for (path, entry) in wanted {
        let packed = archive.get_entry(entry.wayfinder()).map_err(damaged)?;
        let file = unpack(&entry, packed.data()).map_err(|cause| cause.at(1))?;
        read(&file)
            .map_err(|Problem { line, cause }| Cause::InFile(path, cause.into()).at(line))?;
    }
    Ok(())
}

/// `conversations.json` or `conversations-000.json`, in any folder.
fn holds_conversations(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_ascii_lowercase();
    let part = name.strip_prefix("conversations").and_then(|rest| rest.strip_suffix(".json"));
    part.is_some_and(|part| part.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit()))
}

fn unpack<'a>(entry: &ZipFileHeaderRecord, packed: &'a [u8]) -> Result<Cow<'a, [u8]>, Cause> {
    // The declared size is held to, so a false one cannot get past the limit.
    let size = entry.uncompressed_size_hint() as usize;
    let file: Cow<[u8]> = match entry.compression_method() {
        _ if entry.flags().is_encrypted() => return Err(Cause::UnsupportedArchive),
        CompressionMethod::STORE => packed.into(),
        CompressionMethod::DEFLATE => {
            let file = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, size + 1);
            file.map_err(|_| Cause::DamagedArchive)?.into()
        }
        _ => return Err(Cause::UnsupportedArchive),
    };
    let is_sound = file.len() == size && rawzip::crc32(&file) == entry.crc32();
    if is_sound { Ok(file) } else { Err(Cause::DamagedArchive) }
}
