pub mod eval;
pub mod server;

use std::process::Command;

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_palimpsest");

/// Runs in a folder that holds `files`. Gives standard output, or standard error on exit 2.
pub fn run(args: &str, files: &[(&str, &str)]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = Command::new(BINARY);
    let output = command.args(args.split(' ')).current_dir(&folder).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(2) if output.stdout.is_empty() => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{output:?}"),
    }
}

pub fn run_json(args: &str, files: &[(&str, &str)]) -> Value {
    serde_json::from_str(&run(&format!("{args} --json"), files).unwrap()).unwrap()
}
