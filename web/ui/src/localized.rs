use std::fmt;
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::value::{SeqAccessDeserializer, StrDeserializer};
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use palimpsest_text::Language;

/// In a scenario: one value for both languages, or `{"en": …, "ko": …}`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Localized<T = String> {
    Each { en: T, ko: T },
    Both(T),
}

impl<T> Localized<T> {
    pub fn get(&self, lang: Language) -> &T {
        match self {
            Self::Each { en, ko } => lang.pick(en, ko),
            Self::Both(value) => value,
        }
    }
}

impl<T: Default> Default for Localized<T> {
    fn default() -> Self {
        Self::Both(T::default())
    }
}

// Reading is written out, since `#[serde(untagged)]` loses the place of a fault.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Localized<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(OneOrEach(PhantomData))
    }
}

struct OneOrEach<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for OneOrEach<T> {
    type Value = Localized<T>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("text, or an object with \"en\" and \"ko\"")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        T::deserialize(StrDeserializer::new(text)).map(Localized::Both)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        T::deserialize(SeqAccessDeserializer::new(items)).map(Localized::Both)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let (mut en, mut ko) = (None, None);
        while let Some(tag) = fields.next_key::<String>()? {
            *match tag.as_str() {
                "en" => &mut en,
                "ko" => &mut ko,
                _ => return Err(Error::unknown_field(&tag, &["en", "ko"])),
            } = Some(fields.next_value()?);
        }
        match (en, ko) {
            (Some(en), Some(ko)) => Ok(Localized::Each { en, ko }),
            (en, ko) => en.or(ko).map(Localized::Both).ok_or(Error::missing_field("en")),
        }
    }
}
