//! For a widget whose whole state is one value, read from a scenario.

use std::collections::BTreeMap;

use leptos::prelude::*;
use serde_json::value::RawValue;

use crate::{Json, Raw, Source, ToJson, parse_scenario, pick};
use palimpsest_text::Language;

pub trait Stated: Clone + PartialEq + Send + Sync + 'static {
    /// Names with their scenarios, the default first.
    const PRESETS: &[(&str, &str)];

    fn read(bytes: &[u8], lang: Language) -> Result<Self, String>;

    /// Must write each field that a preset sets, empty or not, so that it can be changed.
    fn write(&self) -> Json;
}

pub struct OldExample<T: 'static> {
    pub now: RwSignal<T>,
    /// As it was read, in English and in Korean.
    originals: StoredValue<[T; 2]>,
    preset: Option<usize>,
    lang: StoredValue<Language>,
}

impl<T> Clone for OldExample<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for OldExample<T> {}

impl<T: Stated> OldExample<T> {
    pub fn open(source: Source, lang: Language) -> Result<Self, String> {
        let (preset, bytes) = resolve(source, T::PRESETS, lang)?;
        let now = RwSignal::new(T::read(&bytes, lang)?);
        let originals = StoredValue::new([
            T::read(&bytes, Language::English)?,
            T::read(&bytes, Language::Korean)?,
        ]);
        Ok(Self { now, originals, preset, lang: StoredValue::new(lang) })
    }

    /// The preset's name and what differs from it, or else everything.
    pub fn scenario(self) -> String {
        let (name, base) = self.preset.map(|at| T::PRESETS[at]).unzip();
        let base = base.and_then(|json| T::read(json.as_bytes(), self.lang.get_value()).ok());
        let base = base.map(|base| base.write()).unwrap_or_default();
        Json::new().with("preset", &name).with_changes(self.now.read().write(), &base).to_json()
    }

    /// Whether any of these texts is new since it was opened, in either language.
    pub fn has_typed(self, texts: fn(&T) -> Vec<&String>) -> bool {
        let originals = self.originals.read_value();
        let is_new = |text: &&String| originals.iter().all(|it| !texts(it).contains(text));
        texts(&self.now.read()).iter().any(is_new)
    }

    pub fn reset(self) {
        self.now.set(self.original());
    }

    /// Changes language, unless the reader has changed anything.
    pub fn translate(self, lang: Language) {
        let is_untouched = *self.now.read_untracked() == self.original();
        self.lang.set_value(lang);
        if is_untouched {
            self.reset();
        }
    }

    fn original(self) -> T {
        self.originals.read_value()[self.lang.get_value().pick(0, 1)].clone()
    }
}

/// A scenario that names a preset stands for that preset's fields, with its own in their place.
fn resolve(
    source: Source,
    presets: &[(&str, &str)],
    lang: Language,
) -> Result<(Option<usize>, Vec<u8>), String> {
    type Fields = BTreeMap<String, Box<RawValue>>;
    let (name, changes) = match source {
        Source::Default => (presets[0].0.to_owned(), Fields::new()),
        Source::Preset(name) => (name, Fields::new()),
        Source::Scenario(bytes) => {
            let mut fields: Fields = parse_scenario(&bytes, lang)?;
            let Some(name) = fields.remove("preset") else { return Ok((None, bytes)) };
            (parse_scenario(name.get().as_bytes(), lang)?, fields)
        }
    };
    let at = pick("preset", &name, &Vec::from_iter(presets.iter().map(|(name, _)| *name)), lang)?;
    let mut fields: Fields = parse_scenario(presets[at].1.as_bytes(), lang)?;
    fields.extend(changes);
    let merged = fields
        .iter()
        .fold(Json::new(), |json, (name, value)| json.with(name, &Raw(value.get().into())));
    Ok((Some(at), merged.to_json().into()))
}
