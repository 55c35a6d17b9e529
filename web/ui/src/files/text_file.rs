//! A reader's file as UTF-8, with its encoding named if that was a guess, and a way to choose another.

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use palimpsest_formats::is_archive;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use palimpsest_words::t;

use crate::Select;
use palimpsest_text::Language;

#[wasm_bindgen(raw_module = "./decoding.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn decode(
        bytes: Uint8Array,
        chosen: Option<String>,
        lang: &str,
    ) -> Result<JsValue, JsValue>;
}

/// By their names in the WHATWG Encoding Standard, in the order of `encodings.known_as`.
const ENCODINGS: [&str; 14] = [
    "EUC-KR",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1255",
    "windows-1256",
    "windows-1257",
    "windows-874",
    "GBK",
    "Big5",
    "Shift_JIS",
    "macintosh",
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
    pub async fn read(self, lang: Language) -> Result<Vec<u8>, String> {
        let Some(file) = self.file.try_get_value().flatten() else { return Ok(Vec::new()) };
        let chosen = self.encoding.get_untracked().filter(|_| self.is_chosen.get_value());
        let raw = bytes_of(&file).await?;
        let bytes = raw.to_vec();
        if is_archive(&bytes) || std::str::from_utf8(&bytes).is_ok() {
            return Ok(bytes);
        }
        let (name, decoded) = to_utf8(raw, chosen.clone(), lang).await;
        if self.file.try_get_value() == Some(Some(file)) {
            self.encoding.set(chosen.or(name).filter(|name| !name.starts_with("UTF")));
        }
        decoded
    }
}

pub async fn bytes_of(file: &File) -> Result<Uint8Array, String> {
    Ok(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.map_err(message)?))
}

/// With the name of the encoding, if it was guessed or did not fit.
pub async fn to_utf8(
    raw: Uint8Array,
    chosen: Option<String>,
    lang: Language,
) -> (Option<String>, Result<Vec<u8>, String>) {
    let decoded: Array = match decode(raw, chosen, lang.tag()).await {
        Ok(decoded) => decoded.unchecked_into(),
        Err(error) => return (None, Err(message(error))),
    };
    let name = decoded.get(1).as_string();
    let bytes = match decoded.get(2).as_f64() {
        None => Ok(decoded.get(0).unchecked_into::<Uint8Array>().to_vec()),
        Some(line) => {
            // Not `describe_problems`, which would bring in the words for every other cause.
            let cause = t!(lang, encodings.not_in, name = name.as_deref().unwrap_or_default());
            Err(t!(lang, problems.line, line = line as usize, cause))
        }
    };
    (name, bytes)
}

fn message(error: JsValue) -> String {
    error.unchecked_into::<js_sys::Error>().message().into()
}

/// Shows nothing for a file in Unicode.
#[component]
pub fn EncodingPicker(
    file: TextFile,
    /// Reads the file again.
    #[prop(into)]
    on_choose: Callback<()>,
    lang: Language,
) -> impl IntoView {
    let names = Memo::new(move |_| {
        let known = ENCODINGS.map(String::from);
        let other = file.encoding.get().filter(|name| !known.contains(name));
        file.encoding.read().is_some().then(|| Vec::from_iter(known.into_iter().chain(other)))
    });
    move || {
        let names = names.get()?;
        let describe = |(at, name): (usize, &String)| match t!(lang, encodings.known_as).get(at) {
            Some(known_as) => format!("{name} ({known_as})"),
            None => name.clone(),
        };
        let options = Vec::from_iter(names.iter().enumerate().map(describe));
        let listed = names.clone();
        let chosen = Signal::derive(move || {
            listed.iter().position(|name| Some(name) == file.encoding.read().as_ref()).unwrap_or(0)
        });
        let choose = move |at: usize| {
            file.is_chosen.set_value(true);
            file.encoding.set(names.get(at).cloned());
            on_choose.run(());
        };
        let told =
            move || t!(lang, encodings.guessed, name = file.encoding.get().unwrap_or_default());
        Some(view! {
            <div class="row encoding">
                <Select label=t!(lang, encodings.label) options chosen on_choose=choose />
                <p class="note">{told}</p>
            </div>
        })
    }
}
