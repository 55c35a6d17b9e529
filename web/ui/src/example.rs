//! For a widget whose whole state is one value, read from a scenario.

use leptos::prelude::*;

use crate::{Lang, Source, pick};

pub struct Example<T: 'static> {
    pub now: RwSignal<T>,
    /// As it was read, in English and in Korean.
    originals: StoredValue<[T; 2]>,
    lang: StoredValue<Lang>,
}

impl<T> Clone for Example<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Example<T> {}

impl<T: Clone + PartialEq + Send + Sync> Example<T> {
    /// `presets` are names with their scenarios, the default first.
    pub fn open(
        source: Source,
        presets: &[(&str, &str)],
        read: fn(&[u8], Lang) -> Result<T, String>,
        lang: Lang,
    ) -> Result<Self, String> {
        let bytes = match source {
            Source::Default => presets[0].1.into(),
            Source::Preset(name) => presets[pick(
                "preset",
                &name,
                &Vec::from_iter(presets.iter().map(|(name, _)| *name)),
                lang,
            )?]
            .1
            .into(),
            Source::Scenario(bytes) => bytes,
        };
        let now = RwSignal::new(read(&bytes, lang)?);
        let originals = StoredValue::new([read(&bytes, Lang::En)?, read(&bytes, Lang::Ko)?]);
        Ok(Self { now, originals, lang: StoredValue::new(lang) })
    }

    pub fn reset(self) {
        self.now.set(self.original());
    }

    /// Changes language, unless the reader has changed anything.
    pub fn translate(self, lang: Lang) {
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
