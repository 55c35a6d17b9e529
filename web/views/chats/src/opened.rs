use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::TextFile;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;
use web_sys::File;

use crate::{Answers, Request};

/// Anything larger can only be an export, or too large.
const MOST_PEEKED_BYTES: f64 = 500e6;

/// The files that were opened last, and what the reader has said of them.
#[derive(Clone, Copy)]
pub struct Opened {
    files: StoredValue<Vec<File>, LocalStorage>,
    /// The first of them.
    pub file: TextFile,
    pub answers: StoredValue<Answers>,
}

impl Default for Opened {
    fn default() -> Self {
        Self {
            files: StoredValue::new_local(Vec::new()),
            file: TextFile::default(),
            answers: StoredValue::default(),
        }
    }
}

impl Opened {
    /// At least one.
    pub fn open(self, files: Vec<File>) {
        self.file.open(files[0].clone());
        self.files.set_value(files);
        self.answers.set_value(Answers::default());
    }

    pub fn files(self) -> Vec<File> {
        self.files.try_get_value().unwrap_or_default()
    }

    pub fn name(self, lang: Language) -> String {
        match self.files().len() {
            1 => shorten(&self.file.name(), 80),
            count => t!(lang, files.several, count),
        }
    }

    /// Whether it is a single file that may hold something other than conversations.
    pub fn may_be_other(self) -> bool {
        self.files().len() == 1
            && !self.file.name().ends_with(".zip")
            && self.file.size() <= MOST_PEEKED_BYTES
    }

    pub fn request(self) -> Request {
        Request {
            answers: self.answers.try_get_value().unwrap_or_default(),
            encoding: self.file.encoding(),
        }
    }
}

pub fn drop_label(lang: Language) -> &'static str {
    t!(lang, files.drop)
}

pub fn reading_label(name: &str, lang: Language) -> String {
    t!(lang, files.reading, name)
}

/// Whether a reader's file is of saved runs, and not of conversations.
pub fn holds_runs(bytes: &[u8]) -> bool {
    let has = |text: &[u8]| bytes.windows(text.len()).any(|window| window == text);
    matches!(bytes.iter().find(|byte| byte.is_ascii_graphic()), Some(b'{' | b'['))
        && has(b"\"chats\"")
        && has(b"\"settings\"")
}
