//! The lints and the tests.

use crate::shell::{Result, Shell, announce, run};
use crate::tools::{self, WASM_TARGET};
use crate::{browser, embeddings, models, python, site};

/// Everything that needs no browser.
pub fn check() -> Result {
    let shell = Shell::new();
    tools::node_packages(&shell)?;
    tools::wasm_target(&shell)?;
    tools::linters(&shell)?;
    python::check(&shell)?;
    let embeddings = embeddings::prepare(&shell)?;
    let native_only = "--exclude palimpsest-cli --exclude xtask";
    for (what, line) in [
        ("rustfmt", "cargo fmt --all --check"),
        ("rustfmt, fuzz targets", "cargo fmt --manifest-path tools/fuzz/Cargo.toml --check"),
        ("ESLint", "npx --no -- eslint ."),
        ("tsc", "npx --no -- tsc"),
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
        run(shell.command(line).env(embeddings::VARIABLE, &embeddings))?;
    }
    Ok(())
}

/// [`check`], then the browser tests, on the site that readers get.
pub fn test() -> Result {
    check()?;
    let shell = tools::for_web()?;
    let chromium = browser::chromium(&shell)?;
    browser::firefox(&shell)?;
    site::dist(&shell)?;
    let models = [
        (models::VARIABLE, models::LIGHT.prepare(&shell)?),
        (embeddings::VARIABLE, embeddings::prepare(&shell)?),
    ];
    announce("Browser tests");
    run(shell.command("npx --no -- playwright test").envs(chromium).envs(models))
}
