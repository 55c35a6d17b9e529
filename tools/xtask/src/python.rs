//! Lints and type-checks the Python. The product does not need it, so without it this skips.

use std::path::Path;
use std::process::Command;

use crate::shell::{Result, Shell, announce, run};
use crate::tools::cache;

const TOOLS: [&str; 2] = ["ruff==0.17.8", "mypy==2.5.0"];
/// PyTorch is too large to install for a quick check, so what comes from it has no type.
const WITHOUT_LIBRARIES: &str =
    "--ignore-missing-imports --allow-subclassing-any --allow-untyped-decorators";

pub fn is_there(shell: &Shell) -> bool {
    shell.read("python3 -m ensurepip --version").is_some()
}

/// That of the virtual environment in `folder`.
pub fn program(shell: &Shell, folder: &Path) -> Command {
    let mut command =
        Command::new(folder.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" }));
    command.current_dir(&shell.root);
    command
}

/// `line` is a module and its arguments, split at spaces.
pub fn module(shell: &Shell, folder: &Path, line: &str) -> Command {
    let mut command = program(shell, folder);
    command.arg("-m").args(line.split(' '));
    command
}

/// Installs the tools, and returns the commands that run them.
pub fn lints(shell: &Shell) -> Result<Vec<Command>> {
    if !is_there(shell) {
        announce("Skipping the checks of the Python, which need python3 with venv");
        return Ok(Vec::new());
    }
    let folder = cache("python", &TOOLS.join("-").replace("==", "-"))?;
    let module = |line: &str| module(shell, &folder, line);
    if !module("mypy --version").output().is_ok_and(|output| output.status.success()) {
        announce("Installing Ruff and mypy (about 20 seconds, once)");
        run(shell.command("python3 -m venv").arg(&folder))?;
        run(module("pip install --quiet").args(TOOLS))?;
    }
    Ok(vec![
        module("ruff check --no-cache examples training"),
        module("ruff format --no-cache --check training"),
        module("mypy --strict --cache-dir target/mypy examples"),
        module(&format!(
            "mypy --strict {WITHOUT_LIBRARIES} --cache-dir target/mypy training/train.py training/recipe"
        )),
    ])
}
