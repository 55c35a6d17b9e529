//! The flags that say how to read a table, of facts or of notes.

use std::path::Path;

use palimpsest_formats::{Columns, Date, DateOrder, Field, Reading, Schema, Table, UnicodeTables};
use palimpsest_text::Zone;

use crate::Refusal;
use crate::input::{explain, refusal};

#[derive(clap::Args)]
pub struct Dates {
    /// How to read a date such as 03/04/2024: dmy, mdy or ymd
    #[arg(long, value_name = "ORDER", value_parser = one_of(&DateOrder::NAMED))]
    date_order: Option<DateOrder>,
    /// The offset of times of day that have none, such as +09:00 [default: UTC]
    #[arg(long, value_name = "OFFSET", value_parser = zone, allow_hyphen_values = true)]
    zone: Option<Zone>,
}

impl Dates {
    pub fn reading(&self) -> Reading {
        Reading { date_order: self.date_order, zone: self.zone, ..Reading::default() }
    }

    pub fn of_flag(&self, flag: &str, text: Option<&str>) -> Result<Option<Date>, Refusal> {
        let date = text.map(|text| Date::parse(Field::Known, text, self.date_order, self.zone));
        date.transpose()
            .map_err(|cause| Refusal(explain(&cause).replacen(Field::Known.name(), flag, 1)))
    }
}

fn zone(text: &str) -> Result<Zone, &'static str> {
    Zone::parse(text).ok_or("expected an offset such as +09:00, -05:00 or UTC")
}

pub fn one_of<T: Copy + Sync>(
    named: &'static [(&'static str, T)],
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let found = named.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        let names = || Vec::from_iter(named.iter().map(|(name, _)| *name)).join(", ");
        found.map(|&(_, value)| value).ok_or_else(|| format!("expected one of {}", names()))
    }
}

pub fn column(schema: Schema, pair: &str) -> Result<(Field, String), String> {
    let (name, header) = pair.split_once('=').ok_or("expected FIELD=HEADER")?;
    Ok((schema.field(name)?, header.to_owned()))
}

/// With what the `--column` flags ask for.
pub fn read(
    path: &Path,
    bytes: &[u8],
    schema: Schema,
    flags: &[(Field, String)],
) -> Result<(Table, Columns), Refusal> {
    let table =
        Table::read(bytes, schema, &UnicodeTables).map_err(|found| refusal(path, &found))?;
    let columns = Columns::named(&table, flags).map_err(|problem| refusal(path, &[problem]))?;
    Ok((table, columns))
}
