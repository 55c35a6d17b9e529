//! Runs the tools that measure: the benchmarks in `tools/bench`, and the widgets' heights.

use crate::shell::{Result, Shell, announce, run};
use crate::{browser, models, node, site, tools};

const BUILD_BINARY: &str = "cargo build --release -p palimpsest-cli";

pub fn bench(parts: &[&str]) -> Result {
    let shell = tools::for_web()?;
    let chromium = browser::chromium(&shell)?;
    tools::sqlite_binding(&shell)?;
    site::build_optimised(&shell)?;
    shell.run(BUILD_BINARY)?;
    let model = models::LIGHT.prepare(&shell)?;
    announce("Measuring (about 10 minutes)");
    let mut bench = node::script(&shell, "tools/bench/run")?;
    run(bench.args(parts).envs(chromium).env(models::VARIABLE, model))
}

pub fn scores(script: &str, args: &[&str]) -> Result {
    let shell = Shell::new();
    tools::node_packages(&shell)?;
    shell.run(BUILD_BINARY)?;
    announce("Measuring (about an hour on two cores; replies are cached, so it resumes)");
    run(node::script(&shell, &format!("tools/bench/{script}"))?.args(args))
}

pub fn heights(names: &[&str]) -> Result {
    let shell = tools::for_web()?;
    let chromium = browser::chromium(&shell)?;
    announce("Measuring the widgets in dist/ (a few minutes for all; then build again)");
    run(node::script(&shell, "tools/site/heights")?.args(names).envs(chromium))
}
