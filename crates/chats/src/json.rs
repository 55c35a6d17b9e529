//! JSON, opened one level at a time. A value is a slice of the file, so a large file needs no
//! tree, every value knows its line, and serde has few types to instantiate in wasm.

use palimpsest_formats::Unicode;
use serde::de::{Deserializer as _, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Error};

use crate::text::clean;
use crate::{Cause, Problem, Shape};

pub struct File<'a> {
    pub text: &'a str,
    pub unicode: &'a dyn Unicode,
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    file: &'a File<'a>,
    raw: &'a str,
    /// The field that holds it or its list, for messages.
    name: &'static str,
}

pub struct Object<'a> {
    pub value: Value<'a>,
    fields: Vec<(String, &'a RawValue)>,
}

/// Pasted text may begin with a bracket too, as in `[10:30] User: Hello`.
pub fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    let opens_list = |rest: &str| rest.is_empty() || rest.starts_with(['{', '[', ']', '"', '/']);
    text.starts_with('{') || text.strip_prefix('[').map(str::trim_start).is_some_and(opens_list)
}

impl<'a> File<'a> {
    /// The one value of a JSON file, or the many of JSON Lines.
    pub fn values(&'a self) -> Result<Vec<Value<'a>>, Problem> {
        let mut values = Vec::new();
        for raw in Deserializer::from_str(self.text).into_iter::<&RawValue>() {
            let raw = raw.map_err(|error| self.syntax(&error))?.get();
            values.push(Value { file: self, raw, name: "the item" });
        }
        Ok(values)
    }

    fn syntax(&self, error: &Error) -> Problem {
        let line = error.line().max(1);
        if error.is_eof() {
            return Cause::Truncated.at(line);
        }
        // serde counts columns in bytes.
        let start: usize = self.text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let at = start + error.column().saturating_sub(1);
        let (before, rest) = self.text.split_at_checked(at).unwrap_or((self.text, ""));
        let column = 1 + before.chars().rev().take_while(|&c| c != '\n').count();
        if rest.starts_with([']', '}']) && before.trim_end().ends_with(',') {
            return Cause::TrailingComma(column).at(line);
        }
        let message = error.to_string();
        let detail = message.split(" at line ").next().unwrap_or_default().into();
        let found = rest.chars().take_while(|c| !c.is_control()).take(12).collect();
        Cause::Json { column, found, detail }.at(line)
    }
}

impl<'a> Value<'a> {
    pub fn problem(self, cause: Cause) -> Problem {
        let offset = self.raw.as_ptr().addr() - self.file.text.as_ptr().addr();
        cause.at(1 + self.file.text.bytes().take(offset).filter(|&byte| byte == b'\n').count())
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
        Ok(clean(&text.map_err(|_| self.is_not(Shape::Text))?, self.file.unicode))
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
