//! Facts that are spelt exactly as we save them, as in links and presets, need no file reader.
//!
//! Anything else is `None` here, right or wrong, and is left to that reader.

#[cfg(test)]
use palimpsest_formats::UnicodeTables as HostUnicode;
use palimpsest_formats::end_at;
use palimpsest_formats::{Field, Record, Schema, Table, format_instant, parse_instant};
use palimpsest_memory::{Claim, End, Intent, Operator, Strategy};
#[cfg(not(test))]
use palimpsest_ui::BrowserUnicode as HostUnicode;
use serde::Deserialize;
use serde_json::value::RawValue;

/// A longer list may be over the file reader's limit on rows.
const MOST_BYTES: usize = 100_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(extend("additionalProperties" = true)))]
pub struct Row<'a> {
    subject: String,
    predicate: String,
    /// It may be null, but not left out.
    #[serde(deserialize_with = "Option::deserialize")]
    object: Option<String>,
    valid_from: String,
    #[serde(default = "until_next")]
    valid_to: Option<String>,
    recorded_at: Option<String>,
    intent: Option<String>,
    source: Option<String>,
    #[serde(borrow)]
    confidence: Option<&'a RawValue>,
    strategy: Option<String>,
}

fn until_next() -> Option<String> {
    Some("next".into())
}

pub fn records(list: &RawValue) -> Option<Vec<Record>> {
    let list = Some(list.get()).filter(|list| list.len() <= MOST_BYTES)?;
    let read = |row: &RawValue| {
        // Serde would also take a list for a row.
        let row: Row =
            serde_json::from_slice(Some(row.get()).filter(|it| it.starts_with('{'))?.as_bytes())
                .ok()?;
        let cell = |field| match field {
            Field::Subject => Some(&*row.subject),
            Field::Predicate => Some(&*row.predicate),
            Field::Object => row.object.as_deref(),
            Field::ValidFrom => Some(&*row.valid_from),
            Field::ValidTo => row.valid_to.as_deref(),
            Field::RecordedAt => row.recorded_at.as_deref(),
            Field::Intent => row.intent.as_deref(),
            Field::Source => row.source.as_deref(),
            Field::Confidence => row.confidence.map(RawValue::get),
            _ => row.strategy.as_deref(),
        };
        record(&|field| cell(field).unwrap_or_default())
    };
    serde_json::from_slice::<Vec<&RawValue>>(list.as_bytes()).ok()?.into_iter().map(read).collect()
}

/// The inverse of [`Record::text`].
pub fn record<'a>(cell: &dyn Fn(Field) -> &'a str) -> Option<Record> {
    let text = |field| Some(cell(field)).filter(|text| !text.is_empty());
    let instant = |field| {
        parse_instant(field, cell(field), None).ok().filter(|&it| format_instant(it) == cell(field))
    };
    let valid_from = instant(Field::ValidFrom)?;
    let valid_to = match cell(Field::ValidTo) {
        "next" => End::Next,
        "" | "infinity" => End::Open,
        _ => end_at(instant(Field::ValidTo).filter(|&end| valid_from < end)?),
    };
    let intent = match cell(Field::Intent) {
        "" | "change" => Intent::Change,
        "correction" => Intent::Correction,
        _ => return None,
    };
    let recorded_at = match (cell(Field::RecordedAt), intent) {
        ("", Intent::Change) => valid_from,
        _ => instant(Field::RecordedAt)?,
    };
    let number = text(Field::Confidence).unwrap_or("1");
    let is_exact = |it: &f64| (0.0..=1.0).contains(it) && it.to_string() == number;
    let confidence = serde_json::from_slice(number.as_bytes()).ok().filter(is_exact)?;
    let after_many = cell(Field::Strategy).strip_prefix("many-valued").map(str::trim_ascii_start);
    let strategy = match after_many.unwrap_or(cell(Field::Strategy)) {
        "" => Strategy::default(),
        name => [Operator::LastWriterWins, Operator::EvidenceWeighted]
            .into_iter()
            .find(|it| it.name() == name)?
            .into(),
    };
    let claim = Claim {
        object: text(Field::Object).map(String::from),
        valid_to,
        intent,
        source: text(Field::Source).map(String::from),
        confidence,
        strategy,
        ..Claim::retraction(text(Field::Subject)?, text(Field::Predicate)?, valid_from)
    };
    let words = [Field::Subject, Field::Predicate, Field::Object, Field::Source];
    let is_clean = words.into_iter().filter_map(text).all(is_clean);
    is_clean.then_some(Record { claim, recorded_at, is_many_valued: after_many.is_some() })
}

/// Whether the file reader would leave it as it is.
fn is_clean(text: &str) -> bool {
    Table::single(Schema::FACTS, &[("", text)], &HostUnicode).sample(0) == Some(text)
}

#[cfg(test)]
mod tests {
    use palimpsest_formats::to_json;
    use palimpsest_text::Language::English;
    use serde_json::{Value, json};

    use super::*;
    use crate::testing::read_file;

    /// Whether a list is plain. If so, it must mean what it does to the file reader.
    fn is_plain(list: &Value) -> bool {
        let Some(plain) = records(&serde_json::value::to_raw_value(list).unwrap()) else {
            return false;
        };
        let facts = read_file(json!({"facts": list}).to_string().as_bytes(), true, English);
        assert_eq!(plain, Vec::from_iter(facts.unwrap().into_iter().map(Record::from)), "{list}");
        true
    }

    #[test]
    fn what_is_plain_means_what_it_does_to_the_file_reader_and_all_that_is_saved_is_plain() {
        let cells = json!([
            null,
            0,
            0.25,
            1,
            1.5,
            true,
            [],
            "",
            " ",
            "-",
            "null",
            "#",
            "Total",
            "'=1",
            "=1",
            " a",
            "a\u{a0}b",
            "a\r\nb",
            "부산",
            "\u{1107}\u{116e}",
            "2024-01-01",
            "2024-03-01",
            "2024-03-01T09:30:00.5Z",
            "2024-03-01 09:30",
            "0001-01-01",
            "9999-12-31",
            "03/04/2024",
            "next",
            "infinity",
            "change",
            "correction",
            "Correction",
            "many-valued",
            "many-valued evidence-weighted",
            "last-writer-wins",
            "judge"
        ]);
        let (mut plain, mut saved) = (0, 0);
        for field in Schema::FACTS.fields {
            for cell in cells.as_array().unwrap().iter().map(Some).chain([None]) {
                let mut row = json!({"subject": "Mina", "predicate": "desk", "object": "3F", "valid_from": "2024-02-01"});
                match cell {
                    Some(cell) => row[field.name()] = cell.clone(),
                    None => _ = row.as_object_mut().unwrap().remove(field.name()),
                }
                plain += usize::from(is_plain(&json!([row])));
                let Ok(facts) = read_file(row.to_string().as_bytes(), true, English) else {
                    continue;
                };
                let file = to_json(&Vec::from_iter(facts.into_iter().map(Record::from)));
                assert!(
                    is_plain(&serde_json::from_str::<Value>(&file).unwrap()["facts"]),
                    "{file}"
                );
                saved += 1;
            }
        }
        assert!(100 < plain && plain < saved, "{plain} of {saved}");
    }

    #[test]
    fn a_row_that_is_a_list_or_has_another_field_is_not_plain() {
        assert!(!is_plain(&json!([[
            "a",
            "b",
            "c",
            "2024-02-01",
            null,
            null,
            null,
            null,
            1,
            null
        ]])));
        let row = json!({"subject": "a", "predicate": "b", "object": "c", "valid_from": "2024-02-01", "end": "2025"});
        assert!(!is_plain(&json!([row])));
    }
}
