//! Runs programs from the workspace's root, with the installed tools on their path.

use std::ffi::OsStr;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Output, Stdio};
use std::{env, io};

pub type Result<T = ()> = std::result::Result<T, String>;

pub struct Shell {
    pub root: PathBuf,
    path: Vec<PathBuf>,
}

impl Shell {
    pub fn new() -> Self {
        // Read when run, not when compiled, since checkouts may share a target folder.
        let manifest =
            env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        let root = Path::new(&manifest).ancestors().nth(2).unwrap_or(Path::new(".")).to_owned();
        let mut path = vec![root.join("node_modules/.bin")];
        path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        Self { root, path }
    }

    /// Where Cargo puts what it builds.
    pub fn target(&self) -> PathBuf {
        self.root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
    }

    pub fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let extensions: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        let candidates = |folder: &PathBuf| -> Vec<PathBuf> {
            extensions
                .iter()
                .map(|extension| folder.join(format!("{program}{extension}")))
                .collect()
        };
        self.path.iter().flat_map(candidates).find(|file| file.is_file())
    }

    /// `line` is a program and its arguments, split at spaces. Add paths with [`Command::arg`].
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.find(program).unwrap_or(program.into()));
        command.args(words).current_dir(&self.root);
        command.env("PATH", env::join_paths(&self.path).unwrap_or_default());
        // `cargo run` describes xtask's own package in these. Passed on, they cause needless rebuilds.
        let is_ours = |name: &OsStr| {
            ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|p| name.to_string_lossy().starts_with(p))
        };
        for (name, _) in env::vars_os().filter(|(name, _)| is_ours(name)) {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, line: &str) -> Result {
        run(&mut self.command(line))
    }

    /// What a command prints, or `None` if it is missing or fails.
    pub fn read(&self, line: &str) -> Option<String> {
        let output = self.command(line).stderr(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

pub fn run(command: &mut Command) -> Result {
    let status = command.status();
    outcome(command, status)
}

/// For a command that runs beside others. What it prints becomes part of its error.
pub fn run_quietly(command: &mut Command) -> Result {
    match command.output() {
        Ok(Output { status, stdout, stderr }) => outcome(command, Ok(status)).map_err(|error| {
            format!("{error}\n{}", String::from_utf8_lossy(&[stdout, stderr].concat()))
        }),
        Err(error) => outcome(command, Err(error)),
    }
}

fn outcome(command: &Command, status: io::Result<ExitStatus>) -> Result {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = std::iter::once(program).chain(command.get_args()).map(OsStr::to_string_lossy);
    let line = words.collect::<Vec<_>>().join(" ");
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`{line}` failed ({status})")),
        Err(error) => Err(format!("cannot run `{line}`: {error}")),
    }
}

/// For `map_err`: says which file an error is about.
pub fn at<E: Display>(path: &Path) -> impl FnOnce(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

pub fn announce(message: &str) {
    eprintln!("\n==> {message}");
}
