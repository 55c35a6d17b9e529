//! `palimpsest examples`

use std::path::PathBuf;

use palimpsest_corpus::{Problem, Thread};

use crate::Refusal;
use crate::input::{self, Decoding};
use crate::output::printable;

#[derive(clap::Args)]
pub struct Args {
    /// Files of labelled messages, as in training/corpus
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Decides the order, and which threads share a ledger or an episode
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write this many episodes instead, in LongMemEval's format
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    episodes: Option<u32>,
    /// Other threads in each episode
    #[arg(long, default_value_t = 2, requires = "episodes")]
    others: u8,
    #[command(flatten)]
    decoding: Decoding,
}

/// The result is JSON Lines with or without `--json`, and for episodes JSON.
pub fn run(args: &Args) -> Result<String, Refusal> {
    let threads = read(args)?;
    let Some(count) = args.episodes else {
        let examples = palimpsest_corpus::examples(&threads, args.seed);
        let line = |example| serde_json::to_string(example).expect("it holds only text");
        return Ok(Vec::from_iter(examples.iter().map(line)).join("\n"));
    };
    let episodes = palimpsest_corpus::episodes(&threads, args.others.into(), args.seed);
    match &Vec::from_iter(episodes.take(count as usize))[..] {
        [] => Err(Refusal::at(&args.files[0], 1, "no thread has a question about a value")),
        episodes => Ok(palimpsest_chats::to_longmemeval(episodes)),
    }
}

fn read(args: &Args) -> Result<Vec<Thread>, Refusal> {
    let mut threads = Vec::new();
    for path in &args.files {
        let told = |Problem { line, cause }: Problem| {
            format!("{}:{line}: {}", path.display(), printable(&cause.to_string()))
        };
        threads.extend(args.decoding.read_text(path, |text| {
            match palimpsest_corpus::parse(text) {
                Ok(threads) if threads.is_empty() => Err(Refusal::at(path, 1, "it has no message")),
                read => read.map_err(|problems| input::list(problems.into_iter().map(told))),
            }
        })?);
    }
    Ok(threads)
}
