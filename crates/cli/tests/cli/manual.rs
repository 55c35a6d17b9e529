//! The manual's commands, taken from its Markdown and run in a shell.
//!
//! In an `sh` block each must succeed. In a `console` block each must also print what follows it,
//! and `cat FILE` makes that file.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

struct Shell {
    folder: tempfile::TempDir,
    endpoint: String,
    commands: usize,
}

impl Shell {
    /// Gives standard error, and then standard output.
    fn run(&mut self, line: &str) -> String {
        let line =
            line.replace("target/release/", "").replace("http://localhost:8080/v1", &self.endpoint);
        assert!(
            !line.contains("://") || line.contains(&self.endpoint),
            "{line} names another server"
        );
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &line]).env("PATH", Path::new(support::BINARY).parent().unwrap());
        let output = shell.current_dir(&self.folder).output().unwrap();
        let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        assert!(output.status.success(), "{line}\n{printed}");
        self.commands += 1;
        printed
    }

    fn save(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    fn follow(&mut self, language: &str, block: &str) {
        match language {
            // The README's spreadsheet.
            "csv" => self.save("alice.csv", block),
            "sh" => {
                // The tasks of `cargo xtask` are what runs these tests.
                for line in block
                    .lines()
                    .filter(|line| line.contains("palimpsest ") && !line.contains("cargo "))
                {
                    self.run(line);
                }
            }
            "console" => {
                for entry in format!("\n{}", block.trim_end()).split("\n$ ").skip(1) {
                    let (line, shown) = entry.split_once('\n').unwrap_or((entry, ""));
                    match line.strip_prefix("cat ") {
                        Some(name) => self.save(name, shown),
                        None => assert_eq!(self.run(line).trim_end(), shown, "{line}"),
                    }
                }
            }
            _ => {}
        }
    }
}

#[test]
fn every_command_in_the_manual_runs_and_prints_what_is_shown() {
    let (endpoint, _) = support::server::start(|_, _| (200, "Leeds"));
    let mut shell = Shell { folder: tempfile::tempdir().unwrap(), endpoint, commands: 0 };
    shell.save("notes.csv", include_str!("../../../../tests/data/samples/tables/notes.csv"));
    let pages = fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|ending| ending == "md"));
    for page in pages.chain([Path::new(ROOT).join("README.md")]) {
        for block in fs::read_to_string(page).unwrap().split("\n```").skip(1).step_by(2) {
            let (language, block) = block.split_once('\n').unwrap();
            shell.follow(language, block);
        }
    }
    assert!(shell.commands >= 15, "only {} commands were found", shell.commands);
}
