//! Finds or installs what a web build needs. Nothing here needs root.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::shell::{Result, Shell, announce, run};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
const BINARYEN_VERSION: &str = "121";
const LLAMA_CPP_VERSION: &str = "9222";

/// A shell in which Trunk can build the site.
pub fn for_web() -> Result<Shell> {
    let mut shell = for_bundles()?;
    trunk(&mut shell)?;
    Ok(shell)
}

pub fn for_bundles() -> Result<Shell> {
    let mut shell = Shell::new();
    node_packages(&shell)?;
    wasm_target(&shell)?;
    wasm_bindgen(&mut shell)?;
    wasm_opt(&mut shell)?;
    Ok(shell)
}

/// Tools are kept for each user, not each checkout, because some take minutes to build.
pub fn cache(tool: &str, version: &str) -> Result<PathBuf> {
    let folder = |variable: &str, below: &str| Some(Path::new(&env::var_os(variable)?).join(below));
    let root = folder("PALIMPSEST_TOOLS", "")
        .or_else(|| folder("XDG_CACHE_HOME", "palimpsest"))
        .or_else(|| folder("LOCALAPPDATA", "palimpsest"))
        .or_else(|| folder("HOME", ".cache/palimpsest"));
    Ok(root
        .ok_or("set PALIMPSEST_TOOLS to a folder for the build tools")?
        .join(format!("{tool}-{version}")))
}

pub fn node_packages(shell: &Shell) -> Result {
    if shell.find("npm").is_none() {
        return Err("Node.js 20.19 or later is needed, with npm: see https://nodejs.org".into());
    }
    let (lock, installed) =
        (shell.root.join("package-lock.json"), shell.root.join("node_modules/.installed"));
    if installed.exists() && fs::read(&installed).ok() == fs::read(&lock).ok() {
        return Ok(());
    }
    announce("Installing the npm packages into node_modules/ (about 15 seconds)");
    shell.run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error")?;
    fs::copy(lock, installed)
        .map(drop)
        .map_err(|error| format!("cannot write to node_modules/: {error}"))
}

/// Apart from the other packages, since only tests and benchmarks need its native part.
pub fn sqlite_binding(shell: &Shell) -> Result {
    if shell.root.join("node_modules/better-sqlite3/build/Release/better_sqlite3.node").exists() {
        return Ok(());
    }
    announce("Fetching or compiling better-sqlite3 (up to 2 minutes, once)");
    shell.run("npm rebuild better-sqlite3 --loglevel=error")
}

pub fn wasm_target(shell: &Shell) -> Result {
    let libraries = shell.read(&format!("rustc --print target-libdir --target {WASM_TARGET}"));
    if libraries.is_some_and(|folder| Path::new(&folder).exists()) {
        return Ok(());
    }
    announce("Adding Rust's WebAssembly target (about 10 seconds)");
    shell.run(&format!("rustup target add {WASM_TARGET}"))
}

pub fn linters(shell: &Shell) -> Result {
    if shell.read("cargo fmt --version").and(shell.read("cargo clippy --version")).is_some() {
        return Ok(());
    }
    announce("Adding rustfmt and Clippy (about 10 seconds)");
    shell.run("rustup component add rustfmt clippy")
}

/// The command must be exactly the version of the library in the lock file.
fn wasm_bindgen(shell: &mut Shell) -> Result {
    let lock = fs::read_to_string(shell.root.join("Cargo.lock"))
        .map_err(|e| format!("Cargo.lock: {e}"))?;
    let mut entry = lock.lines().skip_while(|line| *line != "name = \"wasm-bindgen\"");
    let version = entry
        .nth(1)
        .and_then(|line| line.split('"').nth(1))
        .ok_or("Cargo.lock lacks wasm-bindgen")?;
    let folder = cache("wasm-bindgen", version)?;
    if has(shell, &folder, "wasm-bindgen", version) {
        return Ok(());
    }
    announce(&format!(
        "Building wasm-bindgen {version} into {} (about 3 minutes, once)",
        folder.display()
    ));
    cargo_install(
        shell,
        &format!("wasm-bindgen-cli@{version} --bin wasm-bindgen --no-default-features"),
        &folder,
    )
}

fn trunk(shell: &mut Shell) -> Result {
    let folder = cache("trunk", TRUNK_VERSION)?;
    if has(shell, &folder, "trunk", TRUNK_VERSION)
        || conda_install(shell, "trunk", TRUNK_VERSION, &folder)
    {
        return Ok(());
    }
    announce(&format!(
        "Building Trunk {TRUNK_VERSION} into {} (about 10 minutes, once)",
        folder.display()
    ));
    cargo_install(shell, &format!("trunk@{TRUNK_VERSION}"), &folder)
}

/// Optional: without it the build warns, and the widgets are larger.
fn wasm_opt(shell: &mut Shell) -> Result {
    let folder = cache("binaryen", BINARYEN_VERSION)?;
    if !has(shell, &folder, "wasm-opt", BINARYEN_VERSION) {
        conda_install(shell, "binaryen", BINARYEN_VERSION, &folder);
    }
    Ok(())
}

/// Optional: without it, the test on a real server is skipped.
pub fn llama_server(shell: &Shell) -> Result<Option<PathBuf>> {
    let folder = cache("llama.cpp", LLAMA_CPP_VERSION)?;
    let program = folder.join("bin/llama-server");
    if !program.exists() {
        conda_install(shell, "llama.cpp", &format!("{LLAMA_CPP_VERSION}=cpu*"), &folder);
    }
    Ok(program.exists().then_some(program))
}

/// Puts the tool's folder on the path, and says whether the right version now answers.
fn has(shell: &mut Shell, folder: &Path, program: &str, version: &str) -> bool {
    shell.prefer(folder.join("bin"));
    shell
        .read(&format!("{program} --version"))
        .is_some_and(|answer| answer.split(' ').any(|word| word == version))
}

/// Much quicker than building, where micromamba happens to be there.
fn conda_install(shell: &Shell, package: &str, version: &str, folder: &Path) -> bool {
    if cfg!(windows) || shell.find("micromamba").is_none() {
        return false;
    }
    announce(&format!(
        "Installing {package} {version} from conda-forge into {} (under a minute)",
        folder.display()
    ));
    let create = format!(
        "micromamba create --yes --quiet --override-channels -c conda-forge {package}={version}"
    );
    run(shell.command(&create).arg("--prefix").arg(folder)).is_ok()
}

fn cargo_install(shell: &Shell, what: &str, folder: &Path) -> Result {
    let install = |flags: &str| {
        let mut command = shell.command(&format!("cargo install {what} {flags}"));
        // Light optimisation builds several times faster, and these tools run for moments.
        command
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1")
            .env("CARGO_PROFILE_RELEASE_LTO", "false");
        run(command.arg("--root").arg(folder))
    };
    install("--force --locked").or_else(|_| {
        announce("That failed with the tool's own lock file; trying current versions of its dependencies");
        install("--force")
    })
}
