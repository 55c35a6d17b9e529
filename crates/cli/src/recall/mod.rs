//! `palimpsest recall`

mod source;

use std::io::IsTerminal;
use std::path::PathBuf;

use palimpsest_embed::Embedder;
use palimpsest_formats::{Unicode, UnicodeTables, format_instant};
use palimpsest_memory::Instant;
use palimpsest_recall::{Found, Hit, Lists, Query, Record, Scored, Settings, Store};
use serde_json::{Value, json};

use crate::{Refusal, embeddings, output};

/// How many characters of a record the readable table shows.
const EXCERPT: usize = 160;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: source::Source,
    /// What to look for
    query: String,
    /// Only what had occurred by this time, or by the end of this day [default: everything]
    #[arg(long, value_name = "T")]
    as_of: Option<String>,
    /// Only what had been recorded by this time, or by the end of this day [default: everything]
    #[arg(long, value_name = "T")]
    known: Option<String>,
    /// A tag to look for, besides those that the query mentions
    #[arg(long)]
    tag: Vec<String>,
    /// Of the lexical, tag and vector lists
    #[arg(long, value_name = "L,T,V", default_value = "1,1,2", value_parser = weights)]
    weights: Lists<f64>,
    /// The most records to give
    #[arg(short, long, value_name = "N", default_value_t = Settings::default().k)]
    k: usize,
    /// How many of the last places go to the newest matches
    #[arg(long, value_name = "N", default_value_t = Settings::default().recent)]
    recent: usize,
    /// A folder with all-MiniLM-L6-v2's model.safetensors and vocab.txt [default: no vector list]
    #[arg(long, value_name = "FOLDER")]
    embeddings: Option<PathBuf>,
}

fn weights(text: &str) -> Result<Lists<f64>, String> {
    let numbers: Option<Vec<f64>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    let three = numbers.and_then(|numbers| <[f64; 3]>::try_from(numbers).ok());
    let weights = three.ok_or("expected three numbers, such as 1,1,2")?.into();
    Settings { weights, ..Settings::default() }.check().map_err(|error| error.to_string())?;
    Ok(weights)
}

pub fn run(args: &Args, json: bool) -> Result<String, Refusal> {
    let time = |flag: &str, text: &Option<String>| {
        Ok(args.source.dates.of_flag(flag, text.as_deref())?.map(|date| date.cutoff().0))
    };
    let text = UnicodeTables.nfc(&args.query);
    let tags: Vec<String> = args.tag.iter().map(|tag| UnicodeTables.nfc(tag)).collect();
    let query = Query {
        tags: &tags,
        as_of: time("--as-of", &args.as_of)?,
        known_at: time("--known", &args.known)?,
        settings: Settings {
            weights: args.weights,
            k: args.k,
            recent: args.recent,
            ..Settings::default()
        },
        ..Query::new(&text)
    };
    let embedder = args.embeddings.as_deref().map(embeddings::load).transpose()?;
    let mut records = args.source.records()?;

    let vector = embedder.map(|embedder| {
        embed(records.iter_mut().filter(|record| query.sees(record)).collect(), &embedder);
        embedder.embed(&text)
    });
    let refuse = |error| Refusal::at(&args.source.file, 1, error);
    let mut store = Store::default();
    for record in records {
        store.append(record).map_err(refuse)?;
    }
    let found = store.search(&Query { vector: vector.as_deref(), ..query }).map_err(refuse)?;
    Ok(if json { as_json(&store, &found).to_string() } else { as_text(&store, &found, args) })
}

fn embed(records: Vec<&mut Record>, embedder: &Embedder) {
    let (total, is_watched) = (records.len(), std::io::stderr().is_terminal());
    for (done, record) in records.into_iter().enumerate() {
        if is_watched {
            crate::output::show(format_args!("embedding {done} of {total}\r"));
        }
        record.vector = Some(embedder.embed(&record.text));
    }
    if is_watched {
        crate::output::show("\x1b[K");
    }
}

fn hits<'a>(store: &'a Store, found: &'a Found) -> impl Iterator<Item = (&'a Hit, &'a Record)> {
    found.hits.iter().filter_map(|hit| Some((hit, store.get(hit.id)?)))
}

fn as_json(store: &Store, found: &Found) -> Value {
    let by_list = |[lexical, tag, vector]: [Value; 3]| json!({ "lexical": lexical, "tag": tag, "vector": vector });
    let hit = |(hit, record): (&Hit, &Record)| {
        json!({
            "id": hit.id,
            "text": record.text,
            "occurred_at": format_instant(Instant(record.occurred_at)),
            "recorded_at": format_instant(Instant(record.recorded_at)),
            "author": record.author,
            "tags": record.tags,
            "score": hit.score,
            "ranks": by_list(hit.ranks.each().map(|rank| json!(rank))),
            "recent": hit.recent,
        })
    };
    let scored = |Scored { id, score }: &Scored| json!({ "id": id, "score": score });
    let answer = store.newest_close_match(found);
    json!({
        "answer": hits(store, found).find(|(hit, _)| Some(hit.id) == answer).map(hit),
        "hits": hits(store, found).map(hit).collect::<Value>(),
        "lists": by_list(found.lists.each().map(|list| list.iter().map(scored).collect())),
        "records": store.records().count(),
        "visible": found.visible,
        "used_vectors": found.used_vectors(),
    })
}

fn as_text(store: &Store, found: &Found, args: &Args) -> String {
    let row = |(hit, record): (&Hit, &Record)| {
        let [lexical, tag, vector] =
            hit.ranks.each().map(|rank| rank.map_or("-".into(), |rank| rank.to_string()));
        let score = format!("{:.4}{}", hit.score, if hit.recent { " (recent)" } else { "" });
        let date = format_instant(Instant(record.occurred_at));
        [
            score,
            lexical,
            tag,
            vector,
            date,
            record.author.clone().unwrap_or_default(),
            excerpt(&record.text),
        ]
    };
    let header = ["score", "lexical", "tag", "vector", "date", "author", "text"];
    let table = match found.hits.len() {
        0 => "Nothing matches.".into(),
        _ => output::table(header, hits(store, found).map(row)),
    };
    let lists = match args.embeddings {
        Some(_) => "words, tags and vectors",
        None => "words and tags only; pass --embeddings FOLDER for vectors",
    };
    format!(
        "{table}\n\nSearched {} of {} records by {lists}.",
        found.visible,
        store.records().count()
    )
}

fn excerpt(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(EXCERPT) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
