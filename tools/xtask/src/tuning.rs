//! Runs the recipe in `training/`, and its tests, in a Python of their own.

use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{Result, Shell, announce, at, run};
use crate::tools::cache;
use crate::{models, python};

const REQUIREMENTS: &str = "training/requirements.txt";

/// One process for each GPU, or else two on the CPU: they do more than one with two threads.
pub fn tune(arguments: &[&str]) -> Result {
    let shell = Shell::new();
    let folder = installed(&shell)?;
    shell.run("cargo build --quiet --locked -p palimpsest-cli")?;
    let mut count = python::program(&shell, &folder);
    let count = count.args(["-c", "import torch; print(torch.cuda.device_count() or 2)"]).output();
    let count = String::from_utf8_lossy(&count.map_err(at(&folder))?.stdout).trim().to_owned();
    let mut launch = python::module(&shell, &folder, "torch.distributed.run --standalone");
    launch.args(["--local-addr", "127.0.0.1", "--nproc-per-node", &count, "training/train.py"]);
    // Left to itself, glibc gives each large tensor's pages back, and faults them in again.
    launch
        .envs([("MALLOC_TRIM_THRESHOLD_", "8000000000"), ("MALLOC_MMAP_THRESHOLD_", "2000000000")]);
    run(launch.arg("--palimpsest").arg(built(&shell, "palimpsest")).args(arguments))
}

pub fn test(shell: &Shell) -> Result {
    if !python::is_there(shell) {
        announce("Skipping the tests of the training recipe, which need python3 with venv");
        return Ok(());
    }
    let (folder, base) = (installed(shell)?, models::LIGHT.prepare(shell)?);
    announce("Tests of the training recipe");
    shell.run("cargo build --quiet --locked -p palimpsest-cli -p palimpsest-gguf")?;
    let mut tests = python::module(shell, &folder, "unittest discover -s training/tests");
    run(tests.envs([
        ("PYTHONPATH", shell.root.join("training")),
        ("PALIMPSEST", built(shell, "palimpsest")),
        ("PALIMPSEST_GGUF", built(shell, "palimpsest-gguf")),
        (models::VARIABLE, base),
    ]))
}

fn built(shell: &Shell, program: &str) -> PathBuf {
    shell
        .target()
        .join("debug")
        .join(Path::new(program).with_extension(std::env::consts::EXE_EXTENSION))
}

fn installed(shell: &Shell) -> Result<PathBuf> {
    let folder = cache("python", "training")?;
    let (wanted, done) = (shell.root.join(REQUIREMENTS), folder.join("requirements.txt"));
    if !done.exists() || fs::read(&done).ok() != fs::read(&wanted).ok() {
        announce(&format!(
            "Installing PyTorch, TRL and PEFT into {} (6 GB, once)",
            folder.display()
        ));
        run(shell.command("python3 -m venv").arg(&folder))?;
        run(python::module(shell, &folder, "pip install --quiet --no-cache-dir --no-compile -r")
            .arg(&wanted))?;
        fs::copy(&wanted, &done).map_err(at(&done))?;
    }
    Ok(folder)
}
