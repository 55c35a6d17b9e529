//! `palimpsest recall`

mod report;
mod source;

use std::io::IsTerminal;
use std::path::PathBuf;

use palimpsest_embed::Embedder;
use palimpsest_formats::{Unicode, UnicodeTables};
use palimpsest_recall::{Lists, Query, Record, Settings, Store};

use crate::{Refusal, embeddings, output};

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
    let query = Query { vector: vector.as_deref(), ..query };
    let (found, answer) =
        (store.search(&query).map_err(refuse)?, store.answer(&query).map_err(refuse)?);
    let report = report::Report { store, found, answer, has_embeddings: vector.is_some() };
    Ok(if json { report.to_json().to_string() } else { report.to_text() })
}

fn embed(records: Vec<&mut Record>, embedder: &Embedder) {
    let (total, is_watched) = (records.len(), std::io::stderr().is_terminal());
    for (done, record) in records.into_iter().enumerate() {
        if is_watched {
            output::show(format_args!("embedding {done} of {total}\r"));
        }
        record.vector = Some(embedder.embed(&record.text));
    }
    if is_watched {
        output::show("\x1b[K");
    }
}
