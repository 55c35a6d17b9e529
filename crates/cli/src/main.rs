//! The `palimpsest` command.

// `eprintln!` and its kin panic on a closed stream. Use `output::say`.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod advantage;
mod conversations;
mod embeddings;
mod env;
mod episodes;
mod eval;
mod examples;
mod facts;
mod grade;
mod input;
mod mcnemar;
mod output;
mod recall;
mod schedule;
mod tables;
mod train;

use std::fmt::Display;
use std::io::{BufWriter, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A memory engine for LLM agents whose facts change.
#[derive(Parser)]
#[command(name = "palimpsest", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON value instead of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Ask a file of facts what was true, and what was known, at any time
    Facts(facts::Args),
    /// Run a memory policy over episodes, on an OpenAI-compatible server
    Eval(eval::Args),
    /// Run interleaved transactions, and name what goes wrong
    Schedule(schedule::Args),
    /// Turn one group's rewards into advantages
    Advantage(advantage::Args),
    /// Write episodes in which facts change, in LongMemEval's format
    Episodes(episodes::Args),
    /// Turn labelled messages into training examples for the tuned note-taker
    Examples(examples::Args),
    /// Grade answers against their golds, one JSON line each
    Grade(grade::Args),
    /// Test whether two conditions differ on the same questions
    Mcnemar(mcnemar::Args),
    /// Search dated notes or chats, as of any date
    Recall(recall::Args),
    /// Train a small memory policy by GRPO
    Train(train::Args),
    /// Serve episodes and rewards to your own trainer, as JSON Lines on standard input and output
    Env,
}

/// Why the input was refused, ready to print.
struct Refusal(String);

impl Refusal {
    fn at(path: &Path, line: usize, cause: impl Display) -> Self {
        Self(format!("{}:{line}: {}", path.display(), output::printable(&cause.to_string())))
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut out = BufWriter::new(std::io::stdout());
    let mut print = |report: String| writeln!(out, "{report}");
    let mut success = ExitCode::SUCCESS;
    let written = match &cli.command {
        Command::Facts(args) => facts::run(args, cli.json, &mut out),
        Command::Eval(args) => eval::run(args, cli.json).map(|(report, code)| {
            success = code;
            print(report)
        }),
        Command::Schedule(args) => schedule::run(args, cli.json).map(print),
        Command::Advantage(args) => advantage::run(args, cli.json).map(print),
        Command::Episodes(args) => episodes::run(args).map(print),
        Command::Examples(args) => examples::run(args).map(print),
        Command::Grade(args) => grade::run(args).map(print),
        Command::Mcnemar(args) => Ok(print(mcnemar::run(args, cli.json))),
        Command::Recall(args) => recall::run(args, cli.json).map(print),
        Command::Train(args) => train::run(args, cli.json).map(print),
        Command::Env => return env::serve(),
    };
    match written.map(|written| written.and_then(|()| out.flush())) {
        // A closed pipe means that the reader, such as `head`, has had enough.
        Ok(Err(error)) if error.kind() != ErrorKind::BrokenPipe => {
            output::say(format_args!("cannot write the result: {error}"));
            ExitCode::FAILURE
        }
        Ok(_) => success,
        Err(Refusal(message)) => {
            output::say(message);
            ExitCode::from(2)
        }
    }
}

#[test]
fn the_flags_are_consistent() {
    <Cli as clap::CommandFactory>::command().debug_assert();
}
