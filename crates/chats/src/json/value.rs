//! JSON, opened one level at a time. A value is a slice of its item, so a large item needs no
//! tree, every value knows its line, and serde has few types to instantiate in wasm.

use palimpsest_formats::Unicode;
use serde::de::{Deserializer as _, MapAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::text::clean;
use crate::{Cause, Problem, Shape};

/// One sound JSON value.
pub struct Source<'a> {
    pub text: &'a str,
    pub unicode: &'a dyn Unicode,
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    source: &'a Source<'a>,
    raw: &'a str,
    /// The field that holds it or its list, for messages.
    name: &'static str,
}

pub struct Object<'a> {
    pub value: Value<'a>,
    fields: Vec<(String, &'a RawValue)>,
}

impl<'a> Source<'a> {
    pub fn value(&'a self) -> Value<'a> {
        Value { source: self, raw: self.text, name: "the item" }
    }
}

impl<'a> Value<'a> {
    pub fn problem(self, cause: Cause) -> Problem {
        let offset = self.raw.as_ptr().addr() - self.source.text.as_ptr().addr();
        cause.at(1 + self.source.text.bytes().take(offset).filter(|&byte| byte == b'\n').count())
    }

    pub fn shape(self) -> Shape {
        match self.raw.as_bytes().first() {
            Some(b'[') => Shape::List,
            Some(b'{') => Shape::Object,
            _ => Shape::Text,
        }
    }

    fn is_not(self, expected: Shape) -> Problem {
        self.problem(Cause::WrongShape { field: self.name, expected })
    }

    /// A string, cleaned, or a number or a boolean as it is written. `null` is empty.
    pub fn text(self) -> Result<String, Problem> {
        if self.shape() != Shape::Text {
            return Err(self.is_not(Shape::Text));
        }
        if !self.raw.starts_with('"') {
            // Dataframes write whole numbers as 12.0.
            let written = self.raw.strip_suffix(".0").unwrap_or(self.raw);
            return Ok(if written == "null" { "" } else { written }.into());
        }
        let text = Deserializer::from_str(self.raw).deserialize_bytes(LossyText);
        Ok(clean(&text.map_err(|_| self.is_not(Shape::Text))?, self.source.unicode))
    }

    pub fn list(self) -> Result<Vec<Self>, Problem> {
        let items: Vec<&RawValue> =
            serde_json::from_str(self.raw).map_err(|_| self.is_not(Shape::List))?;
        Ok(items.iter().map(|item| Self { raw: item.get(), ..self }).collect())
    }

    /// The items of a list, or else the value alone.
    pub fn one_or_many(self) -> Result<Vec<Self>, Problem> {
        if self.shape() == Shape::List { self.list() } else { Ok(vec![self]) }
    }

    pub fn object(self) -> Result<Object<'a>, Problem> {
        let fields = Deserializer::from_str(self.raw).deserialize_map(Fields);
        Ok(Object { value: self, fields: fields.map_err(|_| self.is_not(Shape::Object))? })
    }

    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }
}

impl<'a> Object<'a> {
    pub fn fields(&self) -> impl Iterator<Item = (&str, Value<'a>)> {
        self.fields.iter().map(|(key, raw)| (key.as_str(), Value { raw: raw.get(), ..self.value }))
    }

    /// A field that is there and not `null`.
    pub fn get(&self, name: &'static str) -> Option<Value<'a>> {
        let mut fields = self.fields();
        let found =
            fields.find(|(key, value)| key.eq_ignore_ascii_case(name) && value.raw != "null");
        Some(found?.1.named(name))
    }

    /// Even if it is `null`.
    pub fn has(&self, name: &str) -> bool {
        self.fields.iter().any(|(key, _)| key.eq_ignore_ascii_case(name))
    }

    /// A field that holds an object.
    pub fn inner(&self, name: &'static str) -> Option<Self> {
        self.get(name).filter(|value| value.shape() == Shape::Object)?.object().ok()
    }

    pub fn first_of(&self, names: &[&'static str]) -> Option<Value<'a>> {
        names.iter().find_map(|name| self.get(name))
    }

    pub fn require(&self, name: &'static str) -> Result<Value<'a>, Problem> {
        self.get(name).ok_or_else(|| self.value.problem(Cause::Missing(name)))
    }

    /// Empty if the field is missing.
    pub fn text(&self, name: &'static str) -> Result<String, Problem> {
        self.get(name).map_or(Ok(String::new()), Value::text)
    }
}

struct Fields;

impl<'a> Visitor<'a> for Fields {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

/// Exports hold emoji that were cut in half, as lone surrogates, which `String` would refuse.
struct LossyText;

impl Visitor<'_> for LossyText {
    type Value = String;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("text")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(String::from_utf8_lossy(bytes).into())
    }
}
