//! The lints and the tests.

use std::path::PathBuf;
use std::process::Command;
use std::thread;

use crate::shell::{Result, Shell, announce, run, run_quietly};
use crate::tools::{self, WASM_TARGET};
use crate::{browser, embeddings, models, python, site, tuning};

/// Everything that needs no browser.
pub fn check() -> Result {
    check_with(&[])
}

/// The native tests are given the `variables`.
fn check_with(variables: &[(&str, PathBuf)]) -> Result {
    let shell = Shell::new();
    tools::node_packages(&shell)?;
    tools::wasm_target(&shell)?;
    tools::linters(&shell)?;
    let mut lints: Vec<Command> = [
        "cargo fmt --all --check",
        "cargo fmt --manifest-path tools/fuzz/Cargo.toml --check",
        "tsc",
        "eslint .",
    ]
    .map(|line| shell.command(line))
    .into();
    lints.extend(python::lints(&shell)?);
    // Each of these uses one core, as Cargo does for much of its time.
    thread::scope(|scope| {
        let linted = scope.spawn(|| lints.iter_mut().try_for_each(run_quietly));
        let compiled = clippy_and_tests(&shell, variables);
        announce("rustfmt, tsc, ESLint and the Python lints");
        let linted = linted.join().expect("running a command does not panic");
        let faults: Vec<String> = [compiled, linted].into_iter().filter_map(Result::err).collect();
        if faults.is_empty() { Ok(()) } else { Err(faults.join("\nerror: ")) }
    })
}

fn clippy_and_tests(shell: &Shell, variables: &[(&str, PathBuf)]) -> Result {
    let embeddings = embeddings::prepare(shell)?;
    let native_only = "--exclude palimpsest-cli --exclude palimpsest-gguf --exclude xtask";
    for (what, line) in [
        ("Clippy, native", "cargo clippy --locked --workspace --all-targets -- -D warnings"),
        (
            "Clippy, wasm",
            &format!(
                "cargo clippy --locked --workspace {native_only} --target {WASM_TARGET} -- -D warnings"
            ),
        ),
        (
            "Clippy, fuzz targets",
            "cargo clippy --manifest-path tools/fuzz/Cargo.toml --no-default-features --target-dir target -- -D warnings",
        ),
        ("Native tests", "cargo test --locked --workspace"),
    ] {
        announce(what);
        run(shell
            .command(line)
            .env(embeddings::VARIABLE, &embeddings)
            .envs(variables.iter().cloned()))?;
    }
    Ok(())
}

/// [`check`] with a real model server, the training recipe, then the browser tests, on the site that readers get.
pub fn test() -> Result {
    check_with(&real_server(&Shell::new())?)?;
    let shell = tools::for_web()?;
    tuning::test(&shell)?;
    let chromium = browser::chromium(&shell)?;
    browser::firefox(&shell)?;
    tools::sqlite_binding(&shell)?;
    site::dist(&shell)?;
    let models = [
        (models::VARIABLE, models::LIGHT.prepare(&shell)?),
        (embeddings::VARIABLE, embeddings::prepare(&shell)?),
    ];
    announce("Browser tests");
    run(shell.command("playwright test").envs(chromium).envs(models))
}

/// The variables that turn on the test of `eval` on llama.cpp.
fn real_server(shell: &Shell) -> Result<Vec<(&'static str, PathBuf)>> {
    let Some(program) = tools::llama_server(shell)? else {
        announce("Skipping the test on a real llama-server, which micromamba would install");
        return Ok(Vec::new());
    };
    Ok(vec![
        ("PALIMPSEST_LLAMA_SERVER", program),
        (models::VARIABLE, models::LIGHT.prepare(shell)?),
        ("PALIMPSEST_NOTE_TAKER", models::note_taker(shell, None)?),
    ])
}
