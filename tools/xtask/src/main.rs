//! `cargo xtask`: sets up a fresh machine, then builds, serves, tests or measures.

mod browser;
mod embeddings;
mod model_server;
mod models;
mod python;
mod shell;
mod tasks;
mod tools;

use std::process::ExitCode;

const USAGE: &str = "\
usage: cargo xtask COMMAND

  serve [--port N]   build the playground and serve it on this machine
  test               run every lint and test, in a real browser too
  dist               write the static site to dist/, with a zip and an npm tarball
  model [360m|135m]  make the site's own copy of a language model
  model minilm       the same, of the embedding model
  bench [PART...]    measure the engine beside SQLite and PGlite, in a browser
  policies DATA URL  measure the memory policies on a model that a server runs
  trunk ARGS...      run Trunk with the tools that it needs";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let result = match args[..] {
        ["serve"] => tasks::serve(None),
        ["serve", "--port", port] => tasks::serve(Some(port)),
        ["test"] => tasks::test(),
        ["dist"] => tasks::dist(),
        ["model"] => models::install(None).and_then(|()| embeddings::install()),
        ["model", "minilm"] => embeddings::install(),
        ["model", size] => models::install(Some(size)),
        ["bench", ref parts @ ..] => tasks::bench(parts),
        ["policies", ref args @ ..] => tasks::policies(args),
        ["trunk", ref args @ ..] => tasks::trunk(args),
        // Trunk calls this after each build.
        ["assemble"] => tasks::assemble(),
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
