//! Runs the workspace's TypeScript tools.

use std::process::Command;

use crate::shell::{Result, Shell};

/// `path` has no extension. Node 20 cannot run TypeScript, so the script is compiled first.
pub fn script(shell: &Shell, path: &str) -> Result<Command> {
    let output = format!("target/node/{path}.mjs");
    let flags = "--bundle --platform=node --format=esm --packages=external --log-level=warning";
    shell.run(&format!("esbuild {path}.ts {flags} --outfile={output}"))?;
    Ok(shell.command(&format!("node {output}")))
}
