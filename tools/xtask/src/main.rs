//! `cargo xtask`: sets up a fresh machine, then builds, serves, tests or measures.

mod bindings;
mod browser;
mod bundles;
mod checks;
mod embeddings;
mod measurements;
mod model_server;
mod models;
mod node;
mod python;
mod shell;
mod site;
mod tools;
mod tuning;

use std::process::ExitCode;

const USAGE: &str = "\
usage: cargo xtask COMMAND

  serve [--port N]   build the site quickly, serve it on 127.0.0.1, and rebuild what is edited
  build [NAME...]    build the site quickly into dist/; with names, compile only those bundles
  dist               write the optimised site to dist/, with a zip and an npm tarball
  weigh NAME...      optimise only those bundles, and print their gzipped sizes
  heights [NAME...]  measure the widgets in dist/, for the room that the loader reserves
  check              run every lint and the native tests
  test               run check, then test the optimised site in real browsers
  model [360m|135m]  make the site's own copy of a language model
  model minilm       the same, of the embedding model
  model notes [FILE] make the tuned note-taker's GGUF, or one with another adapter; print its path
  tune CONFIG --out FOLDER [--data FOLDER] [--model NAME]
                     train a language model by the recipe in training/
  bench [PART...]    measure the engine beside SQLite and PGlite, in a browser
  policies DATA URL  measure the memory policies on a model that a server runs
  note-taker DATA URL URL URL
                     measure ledger-tuned: untrained, supervised, and after GRPO
  trunk ARGS...      run Trunk with the tools that it needs

A NAME is a folder of web/widgets or web/lazy, `playground` or `js-engine`.
Each command installs the tools that it lacks.";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let result = match args[..] {
        ["serve"] => site::serve(None),
        ["serve", "--port", port] => site::serve(Some(port)),
        ["build", ref names @ ..] => site::build(names),
        ["dist"] => tools::for_web().and_then(|shell| site::dist(&shell)),
        ["weigh", _, ..] => site::weigh(&args[1..]),
        ["heights", ref names @ ..] => measurements::heights(names),
        ["check"] => checks::check(),
        ["test"] => checks::test(),
        ["model"] => models::install(None).and_then(|()| embeddings::install()),
        ["model", "minilm"] => embeddings::install(),
        ["model", "notes"] => models::print_note_taker(None),
        ["model", "notes", adapter] => models::print_note_taker(Some(adapter)),
        ["model", size] => models::install(Some(size)),
        ["tune", ref args @ ..] => tuning::tune(args),
        ["bench", ref parts @ ..] => measurements::bench(parts),
        [script @ ("policies" | "note-taker"), ref args @ ..] => measurements::scores(script, args),
        ["trunk", ref args @ ..] => site::trunk(args),
        // Trunk calls this after each build.
        ["assemble"] => site::assemble(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(format!("unknown command\n\n{USAGE}")),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}
