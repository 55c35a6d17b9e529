//! What a widget is asked to show.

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
