//! A caller's text, read as a table. The doc comments here become those of the TypeScript types.

use std::collections::BTreeMap;

use js_sys::JsString;
use palimpsest_formats::{
    Cause, Columns, DateOrder, Ends, Keys, Notice, Problem, Reading, Schema, Table, Unicode,
};
use palimpsest_text::Zone;
use serde::Deserialize;
use ts_rs::TS;

use crate::failure::Failure;

const PROBLEMS_LISTED: usize = 10;
/// Far past any real table, and well short of what would exhaust wasm's memory.
const LONGEST: usize = 200_000_000;
const HEAP_FOR_EACH_BYTE: usize = 20;
const MOST_ROOM: usize = 1 << 30;

/// What any table can leave open.
pub struct Layout {
    pub date_order: Option<String>,
    pub zone: Option<String>,
    pub columns: Option<BTreeMap<String, String>>,
}

/// The answers to what a file of facts can leave open. The first three are as in `TableOptions`.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct ImportOptions {
    #[ts(optional, type = "\"dmy\" | \"mdy\" | \"ymd\"")]
    date_order: Option<String>,
    zone: Option<String>,
    #[ts(optional, type = "Record<string, string>")]
    columns: Option<BTreeMap<String, String>>,
    /// Whether keys that differ only in letter case are one or two.
    #[ts(optional, type = "\"fold\" | \"exact\"")]
    keys: Option<String>,
    /// By default, what the file shows.
    #[ts(optional, type = "\"inclusive\" | \"exclusive\"")]
    ends: Option<String>,
    /// Predicates to declare many-valued.
    many: Option<Vec<String>>,
    /// Predicates on which the later row wins, where two have one start and one `recorded_at`.
    last: Option<Vec<String>>,
}

type Read<T> = (T, Vec<Notice>);
type Reader<T> = fn(&Table, &Reading) -> Result<Read<T>, Vec<Problem>>;

struct Host;

impl Unicode for Host {
    fn nfc(&self, text: &str) -> String {
        if text.is_ascii() { text.to_owned() } else { JsString::from(text).normalize("NFC").into() }
    }
}

pub fn table(text: &str, schema: Schema) -> Result<Table, Failure> {
    if text.len() > LONGEST && text.chars().count() > LONGEST {
        return Err(Failure::input(format!("a table may have {LONGEST} characters at most")));
    }
    make_room_for(text);
    Table::read(text.as_bytes(), schema, &Host).map_err(|found| refusal(&found))
}

impl Layout {
    pub fn rows<T>(
        &self,
        table: &Table,
        schema: Schema,
        mut reading: Reading,
        rows: Reader<T>,
    ) -> Result<Read<T>, Failure> {
        let zone =
            |text| Zone::parse(text).ok_or(Failure::input("zone must be an offset such as +09:00"));
        reading.zone = self.zone.as_deref().map(zone).transpose()?;
        reading.date_order = one_of("dateOrder", &self.date_order, &DateOrder::NAMED)?;
        let choice =
            |(field, header): (&String, &String)| Ok((schema.field(field)?, header.clone()));
        let choices: Result<Vec<_>, String> = self.columns.iter().flatten().map(choice).collect();
        let choices = choices.map_err(|fields| Failure::input(format!("columns: {fields}")))?;
        reading.columns = Columns::named(table, &choices).map_err(|problem| refusal(&[problem]))?;
        rows(table, &reading).map_err(|found| refusal(&found))
    }
}

impl ImportOptions {
    pub fn read<T>(
        &self,
        text: &str,
        reading: Reading,
        rows: Reader<T>,
    ) -> Result<Read<T>, Failure> {
        let reading = Reading {
            keys: one_of("keys", &self.keys, &Keys::NAMED)?,
            ends: one_of("ends", &self.ends, &Ends::NAMED)?,
            many: self.many.clone().unwrap_or_default(),
            last: self.last.clone().unwrap_or_default(),
            ..reading
        };
        let (date_order, zone, columns) =
            (self.date_order.clone(), self.zone.clone(), self.columns.clone());
        let layout = Layout { date_order, zone, columns };
        layout.rows(&table(text, Schema::FACTS)?, Schema::FACTS, reading, rows)
    }
}

/// Grows the heap once. Left alone it grows 64 KB at a time, and JavaScript collects its garbage at
/// each step: a file of 400,000 rows then takes six times as long. The allocator has no setting for it.
fn make_room_for(text: &str) {
    let mut room = Vec::<u8>::new();
    // If there is not that much, the table may still fit.
    _ = room.try_reserve(text.len().saturating_mul(HEAP_FOR_EACH_BYTE).min(MOST_ROOM));
    std::hint::black_box(room);
}

fn one_of<T: Copy>(
    option: &str,
    given: &Option<String>,
    named: &[(&str, T)],
) -> Result<Option<T>, Failure> {
    let find = |given: &String| {
        let found = named.iter().find(|(name, _)| name == given).map(|&(_, value)| value);
        let names = || Vec::from_iter(named.iter().map(|(name, _)| *name)).join(", ");
        found.ok_or_else(|| Failure::input(format!("{option} must be one of {}", names())))
    };
    given.as_ref().map(find).transpose()
}

fn refusal(problems: &[Problem]) -> Failure {
    let told = |Problem { line, cause }: &Problem| match remedy(cause) {
        Some(remedy) => format!("line {line}: {cause}; pass {remedy}"),
        None => format!("line {line}: {cause}"),
    };
    let more = problems.len().saturating_sub(PROBLEMS_LISTED);
    let lines = problems.iter().take(PROBLEMS_LISTED).map(told);
    Failure::input(
        Vec::from_iter(lines.chain((more > 0).then(|| format!("and {more} more")))).join("\n"),
    )
}

/// The option that settles it.
fn remedy(cause: &Cause) -> Option<String> {
    Some(match cause {
        Cause::AmbiguousDate { .. } => r#"{ dateOrder: "dmy" }, "mdy" or "ymd""#.into(),
        Cause::MissingColumns { .. } | Cause::RivalColumns { .. } => "{ columns: { field: header } }".into(),
        Cause::EmptyPeriod { from, to } if from == to => r#"{ ends: "inclusive" } if these include theirs"#.into(),
        Cause::KeysDifferByCase { .. } => r#"{ keys: "fold" } for one, or { keys: "exact" } for two"#.into(),
        Cause::RivalValues { predicate, .. } => {
            format!("{{ many: [{predicate:?}] }} if both hold, or {{ last: [{predicate:?}] }} if the later row wins")
        }
        Cause::MixedZones { .. } => r#"an offset such as { zone: "+09:00" } for those that have none"#.into(),
        Cause::PossibleEnd(header) => {
            format!("{{ columns: {{ valid_to: {header:?} }} }} if they are, or {{ columns: {{ valid_to: \"\" }} }} if not")
        }
        Cause::MaybeWide(..) => {
            "{ columns: { subject: header } } if it is wide, and otherwise its predicate and object too".into()
        }
        _ => return None,
    })
}
