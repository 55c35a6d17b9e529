//! What a widget is asked to show.

use serde::de::DeserializeOwned;

use crate::{Lang, tr};

pub enum Source {
    /// No attribute was given: the widget's best example.
    Default,
    Preset(String),
    /// The bytes behind `src` or `state`.
    Scenario(Vec<u8>),
}

/// Reads a JSON scenario, or says where it goes wrong.
pub fn parse_scenario<T: DeserializeOwned>(bytes: &[u8], lang: Lang) -> Result<T, String> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)).map_err(
        |error| {
            tr!(
                lang,
                "The scenario cannot be read: {error}.",
                "시나리오를 읽을 수 없습니다: {error}."
            )
        },
    )
}

/// The position of `name` among the values that `setting` allows, or a message that lists them.
pub fn pick(setting: &str, name: &str, allowed: &[&str], lang: Lang) -> Result<usize, String> {
    allowed.iter().position(|candidate| *candidate == name).ok_or_else(|| {
        let allowed = allowed.join(", ");
        tr!(
            lang,
            "There is no {setting} “{name}”. Use one of: {allowed}.",
            "{setting} 값 “{name}”은(는) 없습니다. 다음 중에서 고르세요: {allowed}.",
        )
    })
}

/// Refuses a scenario that names a preset and also gives what the preset would.
pub fn preset_alone(is_alone: bool, lang: Lang) -> Result<(), String> {
    is_alone.then_some(()).ok_or_else(|| {
        tr!(
            lang,
            "Give either a preset or content of your own, not both.",
            "preset과 직접 적은 내용 가운데 하나만 넣어 주세요."
        )
    })
}

/// Implements `Deserialize` as `#[serde(default, deny_unknown_fields)]` would, at less weight.
/// With `; and others`, unknown fields are skipped.
#[macro_export]
macro_rules! deserialize_fields {
    ($name:ty: $($field:ident),+) => {
        $crate::deserialize_fields!($name: $($field),+; false);
    };
    ($name:ty: $($field:ident),+; and others) => {
        $crate::deserialize_fields!($name: $($field),+; true);
    };
    ($name:ty: $($field:ident),+; $skips_others:literal) => {
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                struct Fields;

                impl<'de> serde::de::Visitor<'de> for Fields {
                    type Value = $name;

                    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                        out.write_str("an object")
                    }

                    fn visit_map<A: serde::de::MapAccess<'de>>(self, mut map: A) -> Result<$name, A::Error> {
                        const NAMES: &[&str] = &[$(stringify!($field)),+];
                        let mut read = <$name>::default();
                        while let Some(key) = map.next_key::<String>()? {
                            match &*key {
                                $(stringify!($field) => read.$field = map.next_value()?,)+
                                _ if $skips_others => _ = map.next_value::<serde::de::IgnoredAny>()?,
                                _ => return Err(serde::de::Error::unknown_field(&key, NAMES)),
                            }
                        }
                        Ok(read)
                    }
                }

                input.deserialize_map(Fields)
            }
        }
    };
}
