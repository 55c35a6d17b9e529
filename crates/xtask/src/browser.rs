//! Finds or installs the Chromium that the tests and benchmarks drive.

use std::path::{Path, PathBuf};

use crate::shell::{Result, Shell, announce, run};

const PROGRAMS: [&str; 4] =
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const INSTALLED_AT: [&str; 2] = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];
const APT_INSTALL: &str = "apt-get install --yes --no-install-recommends chromium fonts-noto-cjk";

/// Runs a command with `CHROMIUM` set to a browser, or unset if Playwright has one of its own.
pub fn run_with_chromium(shell: &Shell, browser: Option<&Path>, line: &str) -> Result {
    run(shell.command(line).envs(browser.map(|path| ("CHROMIUM", path))))
}

/// `None` stands for Playwright's own download.
pub fn chromium(shell: &Shell) -> Result<Option<PathBuf>> {
    if let Some(browser) = find(shell) {
        return Ok(Some(browser));
    }
    let has_apt = shell.find("apt-get").is_some();
    if has_apt && shell.read("id -u").as_deref() == Some("0") {
        announce("Installing Chromium and Korean fonts with apt-get (about 2 minutes, once)");
        let install = || run(shell.command(APT_INSTALL).env("DEBIAN_FRONTEND", "noninteractive"));
        if shell.run("apt-get update").and_then(|()| install()).is_ok() {
            return Ok(find(shell));
        }
    }
    announce("Downloading Playwright's Chromium, unless it is there (about 1 minute, once)");
    shell.run("npx --no -- playwright install --only-shell chromium").map(|()| None).map_err(
        |error| {
            let remedy = if has_apt {
                format!("Run `sudo {APT_INSTALL}`")
            } else {
                "Install Chrome".to_owned()
            };
            format!("{error}\n{remedy}, or set CHROMIUM to a browser's path, and try again.")
        },
    )
}

fn find(shell: &Shell) -> Option<PathBuf> {
    let chosen = std::env::var_os("CHROMIUM").map(PathBuf::from);
    let on_path = || PROGRAMS.iter().find_map(|program| shell.find(program));
    chosen
        .or_else(on_path)
        .or_else(|| INSTALLED_AT.iter().map(PathBuf::from).find(|path| path.is_file()))
}
