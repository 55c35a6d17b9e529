//! Completions by prompt. At temperature 0 a prompt has one reply, and padded episodes share many.

use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::Path;

use palimpsest_agent::Reply;

use crate::Refusal;

/// A file of JSON Lines, each `[request, reply]`.
#[derive(Default)]
pub struct Cache {
    replies: HashMap<String, Reply>,
    file: Option<File>,
}

impl Cache {
    pub fn open(path: &Path) -> Result<Self, Refusal> {
        let mut file = OpenOptions::new()
            .read(true)
            .append(true)
            .create(true)
            .open(path)
            .map_err(|error| Refusal::at(path, 1, error))?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(|error| Refusal::at(path, 1, error))?;
        let mut replies = HashMap::new();
        for (line, number) in String::from_utf8_lossy(&bytes).lines().zip(1..) {
            match serde_json::from_str(line) {
                Ok((request, reply)) => _ = replies.insert(request, reply),
                // An interruption may have cut a line short.
                Err(error) if error.is_eof() => {}
                Err(_) => {
                    return Err(Refusal::at(
                        path,
                        number,
                        "this is not a cache of completions; choose another file",
                    ));
                }
            }
        }
        if bytes.last().is_some_and(|&last| last != b'\n') {
            writeln!(file).map_err(|error| Refusal::at(path, 1, error))?;
        }
        Ok(Self { replies, file: Some(file) })
    }

    pub fn get(&self, request: &str) -> Option<Reply> {
        self.replies.get(request).cloned()
    }

    pub fn put(&mut self, request: String, reply: &Reply) {
        let Some(file) = &mut self.file else { return };
        let line = serde_json::json!([request, reply]).to_string() + "\n";
        if let Err(error) = file.write_all(line.as_bytes()) {
            eprintln!("warning: the cache cannot be written: {error}");
        }
        self.replies.insert(request, reply.clone());
    }
}
