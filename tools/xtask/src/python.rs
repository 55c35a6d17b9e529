//! Lints and type-checks the Python example. Python is not otherwise needed, so without it this skips.

use std::process::Command;

use crate::shell::{Result, Shell, announce, run};
use crate::tools::cache;

const TOOLS: [&str; 2] = ["ruff==0.17.8", "mypy==2.5.0"];

/// Installs the tools, and returns the commands that run them.
pub fn lints(shell: &Shell) -> Result<Vec<Command>> {
    if shell.read("python3 -m ensurepip --version").is_none() {
        announce("Skipping the checks of the Python example, which need python3 with venv");
        return Ok(Vec::new());
    }
    let folder = cache("python", &TOOLS.join("-").replace("==", "-"))?;
    let module = |line: &str| {
        let mut command =
            Command::new(folder.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" }));
        command.current_dir(&shell.root).arg("-m").args(line.split(' '));
        command
    };
    if !module("mypy --version").output().is_ok_and(|output| output.status.success()) {
        announce("Installing Ruff and mypy (about 20 seconds, once)");
        run(shell.command("python3 -m venv").arg(&folder))?;
        run(module("pip install --quiet").args(TOOLS))?;
    }
    Ok(vec![
        module("ruff check --no-cache examples"),
        module("mypy --strict --cache-dir target/mypy examples"),
    ])
}
