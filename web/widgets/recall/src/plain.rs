//! Notes that are spelt exactly as we save them, as in links and presets, need no file reader.
//!
//! Anything else is `None` here, right or wrong, and is left to that reader.

#[cfg(test)]
use palimpsest_formats::UnicodeTables as HostUnicode;
use palimpsest_formats::{Field, Schema, Table, format_instant, is_placeholder, parse_instant};
use palimpsest_recall::Record;
#[cfg(not(test))]
use palimpsest_ui::BrowserUnicode as HostUnicode;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(extend("additionalProperties" = true, "required" = ["text"])))]
pub struct Row {
    text: String,
    #[serde(alias = "date")]
    occurred_at: String,
    recorded_at: Option<String>,
    author: Option<String>,
    #[serde(default)]
    tags: Vec<String>,
}

pub fn records(list: &str) -> Option<Vec<Record>> {
    let instant = |text: &str| {
        let read = parse_instant(Field::OccurredAt, text, None).ok();
        read.filter(|&it| format_instant(it) == text).map(|it| it.0)
    };
    let record = |Row { text, occurred_at, recorded_at, author, tags }| {
        [&text].into_iter().chain(&author).chain(&tags).all(|it| is_clean(it)).then_some(())?;
        (!author.as_deref().is_some_and(is_placeholder)).then_some(())?;
        let recorded_at = instant(recorded_at.as_ref().unwrap_or(&occurred_at))?;
        Some(Record { recorded_at, author, tags, ..Record::new(text, instant(&occurred_at)?) })
    };
    let rows: Vec<Row> =
        serde_json::from_slice(list.as_bytes()).ok().filter(|it: &Vec<Row>| !it.is_empty())?;
    rows.into_iter().map(record).collect()
}

/// Whether the file reader would leave it as it is.
fn is_clean(text: &str) -> bool {
    Table::single(Schema::NOTES, &[("", text)], &HostUnicode).sample(0) == Some(text)
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use serde_json::json;

    use super::*;
    use crate::late::read_notes;

    #[test]
    fn what_it_reads_is_what_the_file_reader_gives() {
        let texts = ["Tea", "차 #집", " padded ", "", "null", "=1+1", "a\nb", "\u{1112}\u{1161}"];
        let dates = ["2024-01-02", "2024-01-02T03:04:05Z", "2024-01-02T03:04", "2/1/2024", ""];
        let mut read = 0;
        for (text, date) in texts.iter().flat_map(|text| dates.map(|date| (text, date))) {
            for row in [
                json!({ "text": text, "date": date }),
                json!({ "text": "a", "occurred_at": "2024-01-01", "recorded_at": date, "author": text }),
                json!({ "text": "a", "date": date, "tags": [text, "b, c"] }),
            ] {
                let list = json!([row]).to_string();
                let Some(plain) = records(&list) else { continue };
                assert_eq!(Ok(plain), read_notes(list.as_bytes(), true, English), "{list}");
                read += 1;
            }
        }
        assert!(read >= 12, "{read}");
    }
}
