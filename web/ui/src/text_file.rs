//! A reader's file as UTF-8, with its encoding named if that was a guess, and a way to choose another.

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use palimpsest_formats::{Cause, Problem, is_archive};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::{Lang, describe_problems, live, select, tr};

#[wasm_bindgen(raw_module = "./decoding.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn decode(
        bytes: Uint8Array,
        chosen: Option<String>,
        lang: &str,
    ) -> Result<JsValue, JsValue>;
}

/// By their names in the WHATWG Encoding Standard, and as English and Korean readers know them.
const ENCODINGS: [[&str; 3]; 14] = [
    ["EUC-KR", "Korean, CP949", "한국어, CP949"],
    ["windows-1252", "Western European", "서유럽어"],
    ["windows-1250", "Central European", "중부 유럽어"],
    ["windows-1251", "Cyrillic", "키릴 문자"],
    ["windows-1253", "Greek", "그리스어"],
    ["windows-1254", "Turkish", "튀르키예어"],
    ["windows-1255", "Hebrew", "히브리어"],
    ["windows-1256", "Arabic", "아랍어"],
    ["windows-1257", "Baltic", "발트어"],
    ["windows-874", "Thai", "태국어"],
    ["GBK", "Simplified Chinese", "중국어 간체"],
    ["Big5", "Traditional Chinese", "중국어 번체"],
    ["Shift_JIS", "Japanese", "일본어"],
    ["macintosh", "Mac Roman", "Mac 로마자"],
];

/// The file that was opened last.
#[derive(Clone, Copy)]
pub struct TextFile {
    file: StoredValue<Option<File>, LocalStorage>,
    /// `None` for Unicode.
    encoding: RwSignal<Option<String>>,
    is_chosen: StoredValue<bool>,
}

impl Default for TextFile {
    fn default() -> Self {
        Self {
            file: StoredValue::new_local(None),
            encoding: RwSignal::new(None),
            is_chosen: StoredValue::new(false),
        }
    }
}

impl TextFile {
    pub fn open(self, file: File) {
        self.file.set_value(Some(file));
        self.encoding.set(None);
        self.is_chosen.set_value(false);
    }

    pub fn name(self) -> String {
        self.file.try_get_value().flatten().map(|file| file.name()).unwrap_or_default()
    }

    /// The name of its encoding, unless that is Unicode's.
    pub fn encoding(self) -> Option<String> {
        self.encoding.try_get_untracked().flatten()
    }

    /// In bytes.
    pub fn size(self) -> f64 {
        self.file.try_get_value().flatten().map_or(0.0, |file| file.size())
    }

    /// An archive is given as it is.
    pub async fn read(self, lang: Lang) -> Result<Vec<u8>, String> {
        let Some(file) = self.file.try_get_value().flatten() else { return Ok(Vec::new()) };
        let chosen = self.encoding.get_untracked().filter(|_| self.is_chosen.get_value());
        let message =
            |error: JsValue| String::from(error.unchecked_into::<js_sys::Error>().message());
        let raw = Uint8Array::new(&JsFuture::from(file.array_buffer()).await.map_err(message)?);
        let bytes = raw.to_vec();
        if is_archive(&bytes) || std::str::from_utf8(&bytes).is_ok() {
            return Ok(bytes);
        }
        let decoded: Array =
            decode(raw, chosen.clone(), lang.tag()).await.map_err(message)?.unchecked_into();
        let name = decoded.get(1).as_string();
        if self.file.try_get_value() == Some(Some(file)) {
            self.encoding.set(chosen.or(name.clone()).filter(|name| !name.starts_with("UTF")));
        }
        match decoded.get(2).as_f64() {
            None => Ok(decoded.get(0).unchecked_into::<Uint8Array>().to_vec()),
            Some(line) => {
                let problem =
                    Problem { line: line as usize, cause: Cause::NotIn(name.unwrap_or_default()) };
                Err(describe_problems(&[problem], lang).concat())
            }
        }
    }

    /// Shows nothing for a file in Unicode. `read_again` is called once another encoding is chosen.
    pub fn encoding_picker(
        self,
        lang: Lang,
        read_again: impl Fn() + Copy + Send + Sync + 'static,
    ) -> AnyView {
        let names = Memo::new(move |_| {
            let known = ENCODINGS.map(|[name, ..]| name.to_owned());
            let other = self.encoding.get().filter(|name| !known.contains(name));
            self.encoding.read().is_some().then(|| Vec::from_iter(known.into_iter().chain(other)))
        });
        live(move || {
            let names = names.get()?;
            let describe = |(at, name): (usize, &String)| match ENCODINGS.get(at) {
                Some([_, english, korean]) => format!("{name} ({})", lang.pick(english, korean)),
                None => name.clone(),
            };
            let options = vec![(String::new(), names.iter().enumerate().map(describe).collect())];
            let listed = names.clone();
            let position =
                move || listed.iter().position(|name| Some(name) == self.encoding.read().as_ref());
            let choose = move |at: usize| {
                self.is_chosen.set_value(true);
                self.encoding.set(names.get(at).cloned());
                read_again();
            };
            let told = move || {
                let name = self.encoding.get().unwrap_or_default();
                tr!(
                    lang,
                    "The file does not name its encoding, and is read as {name}. If the text looks wrong, choose another.",
                    "파일에 인코딩이 적혀 있지 않아 {name} 인코딩으로 읽습니다. 글자가 깨져 보이면 다른 것을 고르세요."
                )
            };
            let picker = select(
                lang.pick("Encoding", "인코딩"),
                options,
                Signal::derive(move || position().unwrap_or(0)),
                choose,
            );
            Some(view! { <div class="row encoding">{picker}<p class="note">{told}</p></div> })
        })
    }
}
