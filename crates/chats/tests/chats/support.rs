use std::io::Cursor;

use palimpsest_agent::{Chat, Episode, Turn};
use palimpsest_chats::{Collected, Collection, Contents, Fault, Hints, Problem, read};
use palimpsest_formats::{Progress, UnicodeTables, at_once};

pub const ITEM: &str = include_str!("../../../../tests/data/samples/chats/longmemeval.json");
pub const CHATGPT: &str = include_str!("../../../../tests/data/samples/chats/chatgpt.json");
pub const CLAUDE: &str = include_str!("../../../../tests/data/samples/chats/claude.json");
pub const PASTED: &str = include_str!("../../../../tests/data/samples/chats/pasted.txt");

pub fn chats(bytes: impl AsRef<[u8]>) -> Vec<Chat> {
    match read(bytes.as_ref(), &UnicodeTables).unwrap() {
        Contents::Chats(chats) => chats,
        other => panic!("{other:?}"),
    }
}

pub fn episodes(bytes: impl AsRef<[u8]>) -> Vec<Episode> {
    match read(bytes.as_ref(), &UnicodeTables).unwrap() {
        Contents::Episodes(episodes) => episodes,
        other => panic!("{other:?}"),
    }
}

pub fn problem(bytes: impl AsRef<[u8]>) -> Problem {
    read(bytes.as_ref(), &UnicodeTables).unwrap_err()
}

pub fn collect(files: &[(&str, impl AsRef<[u8]>)], hints: &Hints) -> Result<Collected, Fault> {
    let mut collection = Collection::new(files.len(), hints, &UnicodeTables);
    for (name, bytes) in files {
        at_once(collection.add(name, &mut Cursor::new(bytes), &Progress::default()))
            .map_err(|problem| Fault { file: Some((*name).into()), problem })?;
    }
    collection.finish()
}

pub fn outline_of(collected: &Collected) -> Vec<String> {
    let Contents::Chats(chats) = &collected.contents else { panic!("{collected:?}") };
    outline(chats)
}

/// Each conversation as `title|date|U:…|A:…`.
pub fn outline(chats: &[Chat]) -> Vec<String> {
    let turn = |turn: &Turn| match turn {
        Turn::User(text) => format!("|U:{text}"),
        Turn::Assistant(text) => format!("|A:{text}"),
    };
    let chat = |chat: &Chat| {
        format!("{}|{}{}", chat.title, chat.date, chat.turns.iter().map(turn).collect::<String>())
    };
    chats.iter().map(chat).collect()
}

pub fn zip(files: &[(&str, impl AsRef<[u8]>)], deflate: bool) -> Vec<u8> {
    use std::io::Write;

    use flate2::write::DeflateEncoder;
    use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for (name, text) in files {
        let method = if deflate { CompressionMethod::DEFLATE } else { CompressionMethod::STORE };
        let (mut entry, config) =
            archive.new_file(*name).compression_method(method).start().unwrap();
        let mut plain = config.wrap(Vec::new());
        plain.write_all(text.as_ref()).unwrap();
        let (plain, descriptor): (_, DataDescriptorOutput) = plain.finish().unwrap();
        if deflate {
            DeflateEncoder::new(&mut entry, Default::default()).write_all(&plain).unwrap();
        } else {
            entry.write_all(&plain).unwrap();
        }
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}
