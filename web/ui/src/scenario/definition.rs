//! What a scenario must do, and what follows from that.

use palimpsest_text::Language;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::read_given;
use super::reading::{parse_scenario, pick};

/// What a widget is asked to show.
pub enum Source {
    /// No attribute was given: the widget's best example.
    Default,
    Preset(String),
    /// The bytes behind `src` or `state`.
    Scenario(Vec<u8>),
}

/// It is cloned and compared at every change, so what may be long belongs in [`Rows`](super::Rows) or an `Arc`.
///
/// Each error is a message for the reader or the page's author, in their language.
pub trait Scenario: Clone + PartialEq + Send + Sync + 'static {
    /// The documented JSON of files and links. Often `Self`.
    type Saved: Serialize + DeserializeOwned;

    /// Names with their JSON, the default first.
    const PRESETS: &[(&str, &str)];

    /// For `update`: a field, and those that lose their meaning when it is given, unless they are given too.
    const OUTDATES: &[(&str, &[&str])] = &[];

    /// For a scenario that passes over unknown fields: those that `update` may name.
    const FIELDS: Option<&[&str]> = None;

    /// Applies the scenario's rules.
    fn from_saved(saved: Self::Saved, lang: Language) -> Result<Self, String>;

    /// Must open to the same picture, and then save to the same text.
    fn to_saved(&self, lang: Language) -> Self::Saved;

    /// A field that is not saved, since a preset gives it. `update` may change a part of it.
    fn implied(&self, _field: &str, _lang: Language) -> Option<Box<RawValue>> {
        None
    }

    /// A field that nobody chose, and is saved only so that a link shows the same picture. `update` drops it.
    fn incidental(&self) -> Option<&'static str> {
        None
    }

    /// For a widget that takes more than JSON, such as a bare script.
    fn read(bytes: &[u8], lang: Language) -> Result<Self, String> {
        Self::from_saved(parse_scenario(bytes, lang)?, lang)
    }

    /// The preset at this position in [`Self::PRESETS`].
    fn preset(at: usize, lang: Language) -> Result<Self, String> {
        Self::read(Self::PRESETS[at].1.as_bytes(), lang)
    }

    /// Swaps an untouched example for its counterpart. The reader's own work must stay.
    fn translate(&mut self, _from: Language, _to: Language) {}

    /// Whether it holds data that the reader has imported, or typed as their own.
    fn is_private(&self) -> bool {
        false
    }

    /// The texts that a reader can edit. An [`Example`](super::Example) is private once one of them is new.
    fn texts(&self) -> Vec<&str> {
        Vec::new()
    }

    /// Which piece of work is on show, for a scenario that holds several. Otherwise each load is one.
    fn work_slot(&self) -> Option<u32> {
        None
    }

    /// Its name among the reader's saved work, unless it is an example.
    fn work_title(&self, _lang: Language) -> Option<String> {
        None
    }
}

pub fn open_scenario<S: Scenario>(source: &Source, lang: Language) -> Result<S, String> {
    match source {
        Source::Default => S::preset(0, lang),
        Source::Preset(name) => S::preset(preset_position::<S>(name, lang)?, lang),
        Source::Scenario(bytes) => read_given(bytes, lang),
    }
}

pub fn write_scenario<S: Scenario>(scenario: &S, lang: Language) -> String {
    serde_json::to_string(&scenario.to_saved(lang)).expect("a scenario's keys are text")
}

pub fn preset_position<S: Scenario>(name: &str, lang: Language) -> Result<usize, String> {
    pick("preset", name, &Vec::from_iter(S::PRESETS.iter().map(|(name, _)| *name)), lang)
}

/// For `#[serde(skip_serializing_if)]`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// For a widget's tests: in each language, every preset opens, and what it saves saves the same.
pub fn assert_presets_reopen<S: Scenario>() {
    for (at, (name, _)) in S::PRESETS.iter().enumerate() {
        for lang in Language::ALL {
            let write = |opened: Result<S, String>| match opened {
                Ok(scenario) => write_scenario(&scenario, lang),
                Err(message) => panic!("{name} in {lang:?}: {message}"),
            };
            let saved = write(S::preset(at, lang));
            assert_eq!(write(S::read(saved.as_bytes(), lang)), saved, "{name} in {lang:?}");
        }
    }
}
