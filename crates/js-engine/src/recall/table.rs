//! A table of notes. The doc comments here become those of the TypeScript type.

use std::collections::BTreeMap;

use palimpsest_formats::{Reading, Schema, read_notes};
use palimpsest_recall::Record;
use serde::{Deserialize, Deserializer};
use ts_rs::TS;

use super::input::scope_named;
use crate::failure::Failure;
use crate::reading::{self, Layout};

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct TableOptions {
    /// How to read a date such as 03/04/2024.
    #[ts(optional, type = "\"dmy\" | \"mdy\" | \"ymd\"")]
    date_order: Option<String>,
    /// The offset of times of day that have none, such as `+09:00`. By default, UTC.
    zone: Option<String>,
    /// For a field, the header of its column, or `""` for none.
    #[ts(optional, type = "Record<string, string>")]
    columns: Option<BTreeMap<String, String>>,
    /// That of all its notes, or `null` for none.
    #[serde(default, deserialize_with = "stated")]
    #[ts(optional, type = "string | null")]
    scope: Option<Option<String>>,
}

fn stated<'de, D: Deserializer<'de>>(scope: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(scope).map(Some)
}

impl TableOptions {
    /// Its notes, and their scope.
    pub fn read(self, text: &str) -> Result<(String, Vec<Record>), Failure> {
        let Self { date_order, zone, columns, scope } = self;
        let layout = Layout { date_order, zone, columns };
        let table = reading::table(text, Schema::NOTES)?;
        let has_scopes = table.header().iter().any(|name| name.eq_ignore_ascii_case("scope"));
        if has_scopes && scope.is_none() {
            return Err(Failure::input(
                "the table has a scope column, but an import puts all of its notes in one scope; \
                 to keep them apart use add(), or else pass { scope }, which may be null",
            ));
        }
        let (records, _) = layout.rows(&table, Schema::NOTES, Reading::default(), read_notes)?;
        Ok((scope_named(&scope.flatten(), "scope")?.to_owned(), records))
    }
}
