use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::Duration;

use crate::browser::{chromium, firefox, with_chromium};
use crate::shell::{Result, Shell, announce, run};
use crate::tools::{self, WASM_TARGET};
use crate::{embeddings, model_server, models};

pub fn serve(port: Option<&str>) -> Result {
    let is_free = |port: &u16| TcpListener::bind((Ipv4Addr::LOCALHOST, *port)).is_ok();
    let port = match port {
        Some(port) => (port.parse().ok().filter(|&port| port > 0).filter(is_free))
            .ok_or(format!("{port} is not a free port"))?,
        None => (8080..8180).find(is_free).ok_or("no port is free from 8080 on; pass --port")?,
    };
    let shell = tools::for_web()?;
    // Built first, since a server would start up after a failed build too.
    build_site(&shell)?;
    std::thread::spawn(move || {
        while TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err() {
            std::thread::sleep(Duration::from_millis(200));
        }
        println!("\nThe playground is at http://127.0.0.1:{port}/  (Ctrl-C stops it)");
    });
    let models = model_server::start()?;
    shell.run(&format!("trunk serve --release --skip-version-check --log=warn --port {port} --proxy-backend {models} --proxy-no-system-proxy"))
}

pub fn dist() -> Result {
    let shell = tools::for_web()?;
    build_site(&shell)?;
    pack(&shell)
}

pub fn trunk(args: &[&str]) -> Result {
    run(tools::for_web()?.command("trunk").args(args))
}

pub fn test() -> Result {
    let shell = tools::for_web()?;
    tools::linters(&shell)?;
    crate::python::check(&shell)?;
    let browser = chromium(&shell)?;
    let embeddings = (embeddings::VARIABLE, embeddings::prepare(&shell)?);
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
        run(shell.command(line).envs([embeddings.clone()]))?;
    }
    build_site(&shell)?;
    pack(&shell)?;
    firefox(&shell)?;
    let model = models::LIGHT.prepare(&shell)?;
    announce("Browser tests");
    run(with_chromium(&shell, browser.as_deref(), "npx --no -- playwright test")
        .envs([("PALIMPSEST_MODEL", model), embeddings]))
}

pub fn bench(parts: &[&str]) -> Result {
    let shell = tools::for_web()?;
    let browser = chromium(&shell)?;
    build_site(&shell)?;
    let model = models::LIGHT.prepare(&shell)?;
    announce("Measuring (about 10 minutes)");
    let line = format!("node {}", compile(&shell, "tools/bench/run")?);
    run(with_chromium(&shell, browser.as_deref(), &line).args(parts).env("PALIMPSEST_MODEL", model))
}

pub fn policies(args: &[&str]) -> Result {
    let shell = Shell::new();
    tools::node_packages(&shell)?;
    shell.run("cargo build --release -p palimpsest-cli")?;
    announce("Measuring (about an hour on two cores; replies are cached, so it resumes)");
    run(shell.command(&format!("node {}", compile(&shell, "tools/bench/policies")?)).args(args))
}

pub fn assemble() -> Result {
    let shell = Shell::new();
    tools::node_packages(&shell)?;
    shell.run(&format!("node {}", compile(&shell, "tools/site/assemble")?))
}

fn build_site(shell: &Shell) -> Result {
    announce("Building the site (about 5 minutes the first time, seconds after that)");
    shell.run("trunk build --release --skip-version-check")
}

fn pack(shell: &Shell) -> Result {
    announce("Packing the zip and the npm tarball");
    shell.run(&format!("node {}", compile(shell, "tools/site/pack")?))
}

/// Node 20 cannot run TypeScript, so a script is compiled first. Returns where it was put.
fn compile(shell: &Shell, script: &str) -> Result<String> {
    let output = format!("target/node/{script}.mjs");
    let flags = "--bundle --platform=node --format=esm --packages=external --log-level=warning";
    shell.run(&format!("npx --no -- esbuild {script}.ts {flags} --outfile={output}"))?;
    Ok(output)
}
