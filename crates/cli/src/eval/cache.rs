//! Replies by server, model and prompt. At temperature 0 a prompt has one reply, and padded episodes
//! share many.

use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::Path;

use palimpsest_agent::Reply;
use palimpsest_completion::Prompt;
use sha2::{Digest, Sha256};

use crate::Refusal;
use crate::output::say;

const KEY_START: &str = "sha256:";
/// Earlier releases took the request itself as the key.
const OLD_KEY_START: &str = r#"{\"model\":"#;

/// A file of JSON Lines, each `[key, reply]`.
#[derive(Default)]
pub struct Cache {
    replies: HashMap<String, Reply>,
    file: Option<File>,
}

/// A digest, since the address may be private and the prompt very long.
pub fn key(address: &str, model: &str, prompt: &Prompt) -> String {
    let digest = Sha256::digest(serde_json::json!([address, model, prompt]).to_string());
    format!("{KEY_START}{digest:x}")
}

impl Cache {
    pub fn open(path: &Path) -> Result<Self, Refusal> {
        let refuse = |error| Refusal::at(path, 1, error);
        let mut file =
            OpenOptions::new().read(true).append(true).create(true).open(path).map_err(refuse)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(refuse)?;
        let text = String::from_utf8_lossy(&bytes);
        // An interruption or a full disk may have spoilt any line, which costs only that reply.
        let entries = text.lines().filter_map(|line| serde_json::from_str(line).ok());
        let mut replies: HashMap<String, Reply> = entries.collect();
        if replies.is_empty() && !begins_as_a_cache(text.trim_end()) {
            let cause = "this is not a cache of completions; choose another file";
            return Err(Refusal::at(path, 1, cause));
        }
        let all = replies.len();
        replies.retain(|key, _| key.starts_with(KEY_START));
        if replies.len() < all {
            let remark = "replies that are not used, since they do not say which server gave them";
            crate::input::note(path, format!("{remark}: {}", all - replies.len()));
        }
        let mut cache = Self { replies, file: Some(file) };
        if bytes.last().is_some_and(|&last| last != b'\n') {
            cache.append("");
        }
        Ok(cache)
    }

    pub fn get(&self, key: &str) -> Option<Reply> {
        self.replies.get(key).cloned()
    }

    pub fn put(&mut self, key: String, reply: &Reply) {
        if self.file.is_some() {
            self.append(&serde_json::json!([key, reply]).to_string());
            self.replies.insert(key, reply.clone());
        }
    }

    /// Nothing follows a write that failed, since it would join the half line that may be there.
    fn append(&mut self, line: &str) {
        let Some(file) = &mut self.file else { return };
        if let Err(error) = file.write_all(format!("{line}\n").as_bytes()) {
            say(format_args!("warning: nothing more can be added to the cache: {error}"));
            self.file = None;
        }
    }
}

fn begins_as_a_cache(text: &str) -> bool {
    let openings = [KEY_START, OLD_KEY_START].map(|start| format!("[\"{start}"));
    openings.iter().any(|opening| text.starts_with(opening) || opening.starts_with(text))
}
