//! `palimpsest facts`

use std::path::{Path, PathBuf};

use palimpsest_formats::{
    Columns, DateOrder, Field, Notice, Query, Reading, Schema, Table, format_instant,
    parse_instant, read_queries, read_records, replay,
};
use palimpsest_memory::{Fact, Instant, Memory, Retention};
use serde_json::json;

use crate::input::{explain, note, read_table, refusal, tell};
use crate::{Refusal, output};

#[derive(clap::Args)]
pub struct Args {
    /// CSV, TSV, JSON or JSON Lines with subject, predicate, object and valid_from
    file: PathBuf,
    /// Only what was true at this time [default: all of valid time]
    #[arg(long, value_name = "T", conflicts_with = "queries")]
    valid: Option<String>,
    /// Only what had been recorded by this time [default: everything]
    #[arg(long, value_name = "T")]
    known: Option<String>,
    /// Answer each row of this file, which has subject, predicate, valid and known
    #[arg(long, value_name = "FILE")]
    queries: Option<PathBuf>,
    /// How to read a date such as 03/04/2024: dmy, mdy or ymd
    #[arg(long, value_name = "ORDER", value_parser = date_order)]
    date_order: Option<DateOrder>,
    /// Take a field from a column with another name, as in subject=Employee
    #[arg(long, value_name = "FIELD=HEADER", value_parser = |pair: &str| column(Schema::FACTS, pair))]
    column: Vec<(Field, String)>,
}

pub fn date_order(name: &str) -> Result<DateOrder, &'static str> {
    DateOrder::ALL.into_iter().find(|order| order.name() == name).ok_or("expected dmy, mdy or ymd")
}

pub fn column(schema: Schema, pair: &str) -> Result<(Field, String), String> {
    let (name, header) = pair.split_once('=').ok_or("expected FIELD=HEADER")?;
    let fields = schema.fields;
    let field = fields.iter().find(|field| field.name() == name).ok_or_else(|| {
        let names: Vec<&str> = fields.iter().map(|field| field.name()).collect();
        format!("the fields are {}", names.join(", "))
    })?;
    Ok((*field, header.to_owned()))
}

pub fn run(args: &Args, json: bool) -> Result<String, Refusal> {
    let instant = |field, text: &Option<String>| {
        let parsed = text.as_ref().map(|text| parse_instant(field, text, args.date_order));
        parsed.transpose().map_err(|cause| Refusal(format!("--{}", explain(&cause))))
    };
    let valid = instant(Field::Valid, &args.valid)?;
    let known = instant(Field::Known, &args.known)?.unwrap_or(Instant::FOREVER);
    // Both files are checked before any note is printed, so that a refusal comes first.
    let (memory, notices) = load_memory(args)?;
    let queries = args.queries.as_deref().map(|path| load_queries(path, args)).transpose()?;
    tell(&args.file, &notices);
    Ok(match queries {
        Some(queries) => {
            note_unknown_keys(&args.file, &memory, &queries);
            answer(&memory, &queries, known, json)
        }
        None => {
            let mut facts = memory.facts(known);
            facts.retain(|fact| valid.is_none_or(|valid| fact.valid.contains(valid)));
            list(&facts, json)
        }
    })
}

fn load_memory(args: &Args) -> Result<(Memory, Vec<Notice>), Refusal> {
    let path = &args.file;
    let table = read_table(path, Schema::FACTS)?;
    let columns = chosen_columns(path, &table, &args.column)?;
    let reading = Reading { date_order: args.date_order, columns };
    let (records, notices) =
        read_records(&table, &reading).map_err(|found| refusal(path, &found))?;
    let memory = replay(&records, Retention::Bitemporal);
    Ok((memory.map_err(|error| Refusal::at(path, 1, error))?, notices))
}

/// What the `--column` flags ask for.
pub fn chosen_columns(
    path: &Path,
    table: &Table,
    flags: &[(Field, String)],
) -> Result<Columns, Refusal> {
    let mut columns = Columns::default();
    for (field, header) in flags {
        let column = table.column_named(header).ok_or_else(|| {
            let found = table.header().join(", ");
            Refusal::at(path, 1, format!("no column is named \"{header}\"; the file has {found}"))
        })?;
        columns.choose(*field, Some(column));
    }
    Ok(columns)
}

fn load_queries(path: &Path, args: &Args) -> Result<Vec<Query>, Refusal> {
    let reading = Reading { date_order: args.date_order, ..Reading::default() };
    let read = read_queries(&read_table(path, Schema::QUERIES)?, &reading);
    let (queries, notices) = read.map_err(|problems| refusal(path, &problems))?;
    tell(path, &notices);
    Ok(queries)
}

/// Such a query is answered with nothing, which would hide a difference in spelling or case.
fn note_unknown_keys(path: &Path, memory: &Memory, queries: &[Query]) {
    let mut unknown =
        queries.iter().filter(|query| !memory.has_key(&query.subject, &query.predicate));
    if let Some(Query { subject, predicate, .. }) = unknown.next() {
        let count = 1 + unknown.count();
        note(
            path,
            format!("queries on a key that it lacks, such as \"{subject} {predicate}\": {count}"),
        );
    }
}

fn list(facts: &[Fact], json: bool) -> String {
    let end =
        |fact: &Fact| (fact.valid.to != Instant::FOREVER).then(|| format_instant(fact.valid.to));
    if json {
        let object = |fact: &Fact| {
            json!({
                "subject": fact.subject,
                "predicate": fact.predicate,
                "object": fact.object,
                "valid_from": format_instant(fact.valid.from),
                "valid_to": end(fact),
                "sources": fact.sources,
            })
        };
        return json!({ "facts": facts.iter().map(object).collect::<Vec<_>>() }).to_string();
    }
    if facts.is_empty() {
        return "No facts.".to_owned();
    }
    let row = |fact: &Fact| {
        let [subject, predicate, object] =
            [fact.subject, fact.predicate, fact.object].map(String::from);
        let end = end(fact).unwrap_or_else(|| "(open)".to_owned());
        [subject, predicate, object, format_instant(fact.valid.from), end, fact.sources.join(", ")]
    };
    let header = ["subject", "predicate", "object", "valid_from", "valid_to", "sources"];
    output::table(header, facts.iter().map(row))
}

fn answer(memory: &Memory, queries: &[Query], default_known: Instant, json: bool) -> String {
    let known = |query: &Query| query.known.unwrap_or(default_known);
    let ask = |query: &Query| {
        memory.read(&query.subject, &query.predicate, query.valid, known(query)).object()
    };
    if json {
        return json!({ "answers": queries.iter().map(ask).collect::<Vec<_>>() }).to_string();
    }
    let row = |query: &Query| {
        let [valid, known] = [query.valid, known(query)].map(format_instant);
        let answer = ask(query).unwrap_or("(nothing)").to_owned();
        [query.subject.clone(), query.predicate.clone(), valid, known, answer]
    };
    output::table(["subject", "predicate", "valid", "known", "answer"], queries.iter().map(row))
}
