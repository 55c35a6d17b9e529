//! `palimpsest facts`

mod report;

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use palimpsest_formats::{
    Date, Ends, Field, Keys, Notice, Query, Reading, Record, Schema, read_export, read_queries,
    read_records, replay,
};
use palimpsest_memory::{Instant, Memory, Retention};

use crate::Refusal;
use crate::input::{Decoding, note, refusal, tell};
use crate::tables::{self, Dates, column, one_of};

#[derive(clap::Args)]
pub struct Args {
    /// CSV, TSV, JSON or JSON Lines with subject, predicate, object and valid_from, a wide table, or a memory's export
    file: PathBuf,
    /// Only what was true at this time [default: all of valid time]
    #[arg(long, value_name = "T", conflicts_with = "queries")]
    valid: Option<String>,
    /// Only what had been recorded by this time, or by the end of this day [default: everything]
    #[arg(long, value_name = "T")]
    known: Option<String>,
    /// Answer each row of this file, which has subject, predicate, valid and known
    #[arg(long, value_name = "FILE")]
    queries: Option<PathBuf>,
    #[command(flatten)]
    dates: Dates,
    /// Take a field from a column with another name, as in subject=Employee, or from none, as in valid_to=
    #[arg(long, value_name = "FIELD=HEADER", value_parser = |pair: &str| column(Schema::FACTS, pair))]
    column: Vec<(Field, String)>,
    /// Whether keys that differ only in letter case are one (fold) or two (exact)
    #[arg(long, value_name = "fold|exact", value_parser = one_of(&Keys::NAMED))]
    keys: Option<Keys>,
    /// A predicate whose values hold side by side
    #[arg(long, value_name = "PREDICATE")]
    many: Vec<String>,
    /// A predicate on which the later row wins, where two have one start and one recorded_at
    #[arg(long, value_name = "PREDICATE")]
    last: Vec<String>,
    /// Whether a period includes the day that ends it [default: what the file shows]
    #[arg(long, value_name = "inclusive|exclusive", value_parser = one_of(&Ends::NAMED))]
    ends: Option<Ends>,
    #[command(flatten)]
    decoding: Decoding,
}

/// Writes its result as it goes, since that can be far larger than the file.
pub fn run(args: &Args, json: bool, out: &mut dyn Write) -> Result<io::Result<()>, Refusal> {
    let valid = args.dates.of_flag("--valid", args.valid.as_deref())?;
    let known = args
        .dates
        .of_flag("--known", args.known.as_deref())?
        .map_or(Instant::FOREVER, Date::cutoff);
    // Both files are checked before any note is printed, so that a refusal comes first.
    let (memory, queries) = args.decoding.read(&args.file, |bytes| {
        let (records, notices) = load_records(args, bytes)?;
        let memory = replay(&records, Retention::Bitemporal);
        let memory = memory.map_err(|error| Refusal::at(&args.file, 1, error))?;
        let queries = args.queries.as_deref().map(|path| load_queries(path, args)).transpose()?;
        tell(&args.file, &notices);
        Ok((memory, queries.map(|queries| respelt(queries, &records, args.keys))))
    })?;
    Ok(match queries {
        Some(queries) => {
            note_unknown_keys(&args.file, &memory, &queries);
            report::answers(&memory, &queries, known, json, out)
        }
        None => {
            let mut facts = memory.facts(known);
            facts.retain(|fact| valid.is_none_or(|valid| fact.valid.contains(valid.instant)));
            report::facts(&facts, json, out)
        }
    })
}

fn load_records(args: &Args, bytes: &[u8]) -> Result<(Vec<Record>, Vec<Notice>), Refusal> {
    if let Some(export) = read_export(bytes) {
        return export.map_err(|found| refusal(&args.file, &found));
    }
    let (table, columns) = tables::read(&args.file, bytes, Schema::FACTS, &args.column)?;
    let (many, last) = (args.many.clone(), args.last.clone());
    let reading =
        Reading { columns, keys: args.keys, ends: args.ends, many, last, ..args.dates.reading() };
    read_records(&table, &reading).map_err(|found| refusal(&args.file, &found))
}

fn load_queries(path: &Path, args: &Args) -> Result<Vec<Query>, Refusal> {
    args.decoding.read(path, |bytes| {
        let (table, _) = tables::read(path, bytes, Schema::QUERIES, &[])?;
        let read = read_queries(&table, &args.dates.reading());
        let (queries, notices) = read.map_err(|problems| refusal(path, &problems))?;
        tell(path, &notices);
        Ok(queries)
    })
}

/// Gives each query the spelling that its key has among the facts.
fn respelt(mut queries: Vec<Query>, records: &[Record], keys: Option<Keys>) -> Vec<Query> {
    let compared =
        |names: [&String; 2]| names.map(|name| keys.unwrap_or(Keys::Exact).compared(name));
    let mut spellings = HashMap::<_, Vec<_>>::from_iter(
        queries.iter().map(|it| (compared([&it.subject, &it.predicate]), Vec::new())),
    );
    for names in records.iter().map(|Record { claim, .. }| [&claim.subject, &claim.predicate]) {
        if let Some(known) = spellings.get_mut(&compared(names)).filter(|it| !it.contains(&names)) {
            known.push(names);
        }
    }
    for Query { subject, predicate, .. } in &mut queries {
        let known = &spellings[&compared([subject, predicate])];
        if let Some(first) = known.first().filter(|_| !known.contains(&[subject, predicate])) {
            [*subject, *predicate] = first.map(String::clone);
        }
    }
    queries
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
