use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use palimpsest_text::Language;
use serde_json::value::RawValue;

use super::merging::{Fields, take_preset};
use super::{Scenario, parse_scenario, write_scenario};

/// A scenario that may name a preset and give only the fields that differ, and is saved so.
/// While it is untouched it follows the reader's language.
///
/// `S` must save each field that a preset sets, empty or not, or it could not be changed.
#[derive(Clone, PartialEq)]
pub struct Example<S> {
    now: S,
    /// As it was read, in each of [`Language::ALL`].
    originals: Arc<[S; 2]>,
    preset: Option<usize>,
}

impl<S: Scenario> Example<S> {
    fn whole(preset: Option<usize>, bytes: &[u8], lang: Language) -> Result<Self, String> {
        let now = S::read(bytes, lang)?;
        let [english, korean] = Language::ALL.map(|lang| S::read(bytes, lang));
        Ok(Self { now, originals: Arc::new([english?, korean?]), preset })
    }

    fn original(&self, lang: Language) -> &S {
        &self.originals[lang.pick(0, 1)]
    }
}

impl<S: Scenario> Scenario for Example<S> {
    type Saved = Fields;

    const PRESETS: &[(&str, &str)] = S::PRESETS;

    const OUTDATES: &[(&str, &[&str])] = S::OUTDATES;

    fn from_saved(mut changes: Fields, lang: Language) -> Result<Self, String> {
        let preset = take_preset::<S>(&mut changes, lang)?;
        let mut fields: Fields =
            parse_scenario(preset.map_or("{}", |at| S::PRESETS[at].1).as_bytes(), lang)?;
        fields.extend(changes);
        Self::whole(preset, &serde_json::to_vec(&fields).expect("its keys are text"), lang)
    }

    fn to_saved(&self, lang: Language) -> Fields {
        let mut saved = fields_of(&self.now, lang);
        if let Some(at) = self.preset {
            let base = fields_of(&S::preset(at, lang).expect("the tests open every preset"), lang);
            saved.retain(|name, value| base.get(name).map(|it| it.get()) != Some(value.get()));
            let name = serde_json::value::to_raw_value(S::PRESETS[at].0).expect("a name is text");
            saved.shift_insert(0, "preset".into(), name);
        }
        saved
    }

    fn implied(&self, field: &str, lang: Language) -> Option<Box<RawValue>> {
        fields_of(&self.now, lang).shift_remove(field)
    }

    fn read(bytes: &[u8], lang: Language) -> Result<Self, String> {
        let fields: Fields = parse_scenario(bytes, lang)?;
        // Without a preset the bytes are read as they stand, so that a fault keeps its line.
        match fields.contains_key("preset") {
            true => Self::from_saved(fields, lang),
            false => Self::whole(None, bytes, lang),
        }
    }

    fn preset(at: usize, lang: Language) -> Result<Self, String> {
        Self::whole(Some(at), S::PRESETS[at].1.as_bytes(), lang)
    }

    fn translate(&mut self, from: Language, to: Language) {
        if self.now == *self.original(from) {
            self.now = self.original(to).clone();
        }
    }

    fn is_private(&self) -> bool {
        let is_new = |text: &&str| self.originals.iter().all(|it| !it.texts().contains(text));
        self.now.is_private() || self.now.texts().iter().any(is_new)
    }
}

fn fields_of<S: Scenario>(scenario: &S, lang: Language) -> Fields {
    parse_scenario(write_scenario(scenario, lang).as_bytes(), lang).expect("it is an object")
}

impl<S> Deref for Example<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.now
    }
}

impl<S> DerefMut for Example<S> {
    fn deref_mut(&mut self) -> &mut S {
        &mut self.now
    }
}
