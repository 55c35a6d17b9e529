//! Facts and answers, as a table or as JSON.

use std::io::{self, Write};

use palimpsest_formats::{Query, format_cutoff, format_instant};
use palimpsest_memory::{Fact, Instant, Memory};
use serde_json::{Value, json};

use crate::output;

pub fn facts(facts: &[Fact], json: bool, out: &mut dyn Write) -> io::Result<()> {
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
        return json_list("facts", facts.iter().map(object), out);
    }
    if facts.is_empty() {
        return writeln!(out, "No facts.");
    }
    let row = |fact: &Fact| {
        let [subject, predicate, object] =
            [fact.subject, fact.predicate, fact.object].map(String::from);
        let end = end(fact).unwrap_or_else(|| "(open)".to_owned());
        [subject, predicate, object, format_instant(fact.valid.from), end, fact.sources.join(", ")]
    };
    let header = ["subject", "predicate", "object", "valid_from", "valid_to", "sources"];
    output::lines(header, facts.iter().map(row)).try_for_each(|line| writeln!(out, "{line}"))
}

/// The values of a many-valued key make one answer, with commas between them.
pub fn answers(
    memory: &Memory,
    queries: &[Query],
    default_known: Instant,
    json: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let known = |query: &Query| query.known.unwrap_or(default_known);
    let ask = |query: &Query| {
        let rows = memory.values(&query.subject, &query.predicate, query.valid, known(query));
        (!rows.is_empty())
            .then(|| Vec::from_iter(rows.iter().filter_map(|row| row.object())).join(", "))
    };
    if json {
        return json_list("answers", queries.iter().map(|query| ask(query).into()), out);
    }
    let row = |query: &Query| {
        let answer = ask(query).unwrap_or_else(|| "(nothing)".to_owned());
        [
            query.subject.clone(),
            query.predicate.clone(),
            format_instant(query.valid),
            format_cutoff(known(query)),
            answer,
        ]
    };
    let header = ["subject", "predicate", "valid", "known", "answer"];
    output::lines(header, queries.iter().map(row)).try_for_each(|line| writeln!(out, "{line}"))
}

fn json_list(
    name: &str,
    items: impl Iterator<Item = Value>,
    out: &mut dyn Write,
) -> io::Result<()> {
    write!(out, "{{\"{name}\":[")?;
    for (at, item) in items.enumerate() {
        write!(out, "{}{item}", if at == 0 { "" } else { "," })?;
    }
    writeln!(out, "]}}")
}
