//! Writes records so that reading them back gives the same records.

use palimpsest_memory::End;

use crate::{Field, Record, Schema, format_instant};

impl Record {
    /// A field as a file spells it. Fields that belong to queries are empty.
    pub fn text(&self, field: Field) -> String {
        let claim = &self.claim;
        match field {
            Field::Subject => claim.subject.clone(),
            Field::Predicate => claim.predicate.clone(),
            Field::Object => claim.object.clone().unwrap_or_default(),
            Field::ValidFrom => format_instant(claim.valid_from),
            Field::ValidTo => match claim.valid_to {
                End::Open => String::new(),
                End::Next => "next".to_owned(),
                End::At(end) => format_instant(end),
            },
            Field::RecordedAt => format_instant(self.recorded_at),
            Field::Intent => claim.intent.name().to_owned(),
            Field::Source => claim.source.clone().unwrap_or_default(),
            Field::Confidence => claim.confidence.to_string(),
            Field::Strategy => match (self.is_many_valued, claim.strategy) {
                (false, strategy) => strategy.to_string(),
                (true, strategy) if strategy.is_empty() => "many-valued".to_owned(),
                (true, strategy) => format!("many-valued {strategy}"),
            },
            _ => String::new(),
        }
    }
}

/// CSV that Excel opens correctly: with a byte-order mark, and no cell that runs as a formula.
pub fn to_csv<'a>(records: impl IntoIterator<Item = &'a Record>) -> Vec<u8> {
    let fields = Schema::FACTS.fields;
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let header: Vec<String> = fields.iter().map(Field::to_string).collect();
    let row = |record: &Record| fields.iter().map(|&field| guard(record.text(field))).collect();
    for cells in std::iter::once(header).chain(records.into_iter().map(row)) {
        writer.write_record(cells).expect("rows of one width are written to memory");
    }
    writer.into_inner().expect("memory needs no flushing")
}

/// `{"facts": […]}`, one record a line.
pub fn to_json<'a>(records: impl IntoIterator<Item = &'a Record>) -> String {
    let object = |record: &Record| {
        let member = |&field: &Field| {
            let value = match (field, record.text(field)) {
                (Field::Confidence, number) => number,
                (_, text) if text.is_empty() => "null".to_owned(),
                (_, text) => serde_json::Value::String(text).to_string(),
            };
            format!("\"{field}\": {value}")
        };
        format!("  {{{}}}", Schema::FACTS.fields.iter().map(member).collect::<Vec<_>>().join(", "))
    };
    format!(
        "{{\"facts\": [\n{}\n]}}\n",
        records.into_iter().map(object).collect::<Vec<_>>().join(",\n")
    )
}

/// Looks past leading apostrophes, so that guarding can always be undone.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

/// A leading apostrophe makes a spreadsheet treat a cell as text.
fn guard(text: String) -> String {
    if needs_guard(&text) { format!("'{text}") } else { text }
}

pub(crate) fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|_| needs_guard(text)).unwrap_or(text)
}
