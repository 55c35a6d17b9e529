//! Finds or installs the browsers that the tests and benchmarks drive.

use std::path::{Path, PathBuf};

use crate::shell::{Result, Shell, announce, run};

const VARIABLE: &str = "CHROMIUM";
/// Opens a page for less than half the work that a whole browser does.
const HEADLESS_SHELL: &str = "chromium-headless-shell";
const PROGRAMS: [&str; 5] =
    [HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const INSTALLED_AT: [&str; 2] = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];
const APT_INSTALL: &str =
    "apt-get install --yes --no-install-recommends chromium-headless-shell fonts-noto-cjk";

/// The variable that names the browser, or `None` for Playwright's own download.
pub fn chromium(shell: &Shell) -> Result<Option<(&'static str, PathBuf)>> {
    Ok(find_or_install(shell)?.map(|path| (VARIABLE, path)))
}

fn find_or_install(shell: &Shell) -> Result<Option<PathBuf>> {
    let chosen = std::env::var_os(VARIABLE).map(PathBuf::from);
    if chosen.is_none() && shell.find(HEADLESS_SHELL).is_none() && can_use_apt(shell) {
        announce("Installing Chromium and Korean fonts with apt-get (about 2 minutes, once)");
        if let Err(error) = apt_install(shell, APT_INSTALL) {
            eprintln!("warning: {error}");
        }
    }
    if let Some(browser) = chosen.or_else(|| find(shell)) {
        return Ok(Some(browser));
    }
    announce("Downloading Playwright's Chromium, unless it is there (about 1 minute, once)");
    shell.run("playwright install --only-shell chromium").map(|()| None).map_err(|error| {
        let remedy = if shell.find("apt-get").is_some() {
            format!("Run `sudo {APT_INSTALL}`")
        } else {
            "Install Chrome".to_owned()
        };
        format!("{error}\n{remedy}, or set CHROMIUM to a browser's path, and try again.")
    })
}

/// Firefox on a software GPU is the one way to try WebGPU without a real one. Elsewhere than as
/// root on Debian it is not installed, and its test says that it skips.
pub fn firefox(shell: &Shell) -> Result {
    let has_driver = Path::new("/usr/share/doc/mesa-vulkan-drivers").exists();
    if (has_driver && shell.find("firefox-esr").is_some()) || !can_use_apt(shell) {
        return Ok(());
    }
    announce("Installing Firefox and a software GPU with apt-get (about 2 minutes, once)");
    apt_install(
        shell,
        "apt-get install --yes --no-install-recommends firefox-esr mesa-vulkan-drivers",
    )
}

fn can_use_apt(shell: &Shell) -> bool {
    shell.find("apt-get").is_some() && shell.read("id -u").as_deref() == Some("0")
}

fn apt_install(shell: &Shell, line: &str) -> Result {
    shell
        .run("apt-get update")
        .and_then(|()| run(shell.command(line).env("DEBIAN_FRONTEND", "noninteractive")))
}

fn find(shell: &Shell) -> Option<PathBuf> {
    let on_path = PROGRAMS.iter().find_map(|program| shell.find(program));
    on_path.or_else(|| INSTALLED_AT.iter().map(PathBuf::from).find(|path| path.is_file()))
}
