//! A scenario's JSON Schema, which a test keeps in the widget's folder for the site to publish.

use std::borrow::Cow;
use std::path::Path;
use std::{env, fs};

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::json;

use super::{Rows, Scenario};
use crate::Localized;

impl<T: JsonSchema> JsonSchema for Localized<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Localized{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let one = generator.subschema_for::<T>();
        let each = json!({ "en": one, "ko": one });
        json_schema!({
            "anyOf": [one, { "type": "object", "properties": each, "additionalProperties": false }]
        })
    }
}

impl<T: JsonSchema> JsonSchema for Rows<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        Vec::<T>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<T>::json_schema(generator)
    }
}

/// For a widget's tests. `folder` is its crate's.
pub fn assert_schema_is_current<S: Scenario<Saved: JsonSchema>>(folder: &str) {
    let mut schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<S::Saved>();
    let names = Vec::from_iter(S::PRESETS.iter().map(|(name, _)| name));
    let fields = schema.get_mut("properties").expect("a scenario is an object");
    let description = "A built-in example. The other fields say what differs from it.";
    fields["preset"] = json!({ "description": description, "enum": names });
    // A preset can stand for any of them.
    schema.remove("required");
    schema.remove("title");
    let written = serde_json::to_string_pretty(&schema).expect("its keys are text") + "\n";
    let path = Path::new(folder).join("schema.json");
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, &written).expect("the widget's folder can be written");
    }
    let kept = fs::read_to_string(&path).unwrap_or_default();
    assert!(kept.lines().eq(written.lines()), "{path:?} is out of date; test with UPDATE_TYPES=1");
}
