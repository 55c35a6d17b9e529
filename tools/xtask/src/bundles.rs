//! The crates that become WebAssembly, and the Cargo calls that compile them.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::shell::{Result, Shell, at, run};
use crate::tools::WASM_TARGET;

#[derive(Clone, Copy, PartialEq)]
pub enum Quality {
    /// Builds in moments, and is several times too heavy to publish.
    Quick,
    Optimised,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A widget or the playground.
    View,
    /// What a widget loads late.
    Late,
    /// Its speed counts for more than its size.
    Engine,
}

pub struct Bundle {
    /// As the command line names it: its folder.
    pub name: String,
    pub package: String,
    kind: Kind,
}

impl Bundle {
    fn new(name: &str, suffix: &str, kind: Kind) -> Self {
        Self { name: name.to_owned(), package: format!("palimpsest-{name}{suffix}"), kind }
    }

    fn profile(&self, quality: Quality) -> &'static str {
        match (quality, self.kind) {
            (Quality::Quick, _) => "quick",
            (Quality::Optimised, Kind::Engine) => "engine",
            (Quality::Optimised, _) => "web",
        }
    }

    pub fn is_engine(&self) -> bool {
        self.kind == Kind::Engine
    }

    /// What Cargo makes of it.
    pub fn compiled(&self, shell: &Shell, quality: Quality) -> PathBuf {
        let file = format!("{}.wasm", self.package.replace('-', "_"));
        shell.target().join(WASM_TARGET).join(self.profile(quality)).join(file)
    }
}

pub fn all(root: &Path) -> Result<Vec<Bundle>> {
    let mut bundles =
        vec![Bundle::new("playground", "", Kind::View), Bundle::new("js-engine", "", Kind::Engine)];
    bundles.extend(registered(root)?.iter().map(|name| Bundle::new(name, "-widget", Kind::View)));
    for name in crates_in(&root.join("web/lazy"))? {
        let kind = if ["embedder", "merger"].contains(&&*name) { Kind::Engine } else { Kind::Late };
        bundles.push(Bundle::new(&name, "", kind));
    }
    Ok(bundles)
}

pub fn named<'a>(bundles: &'a [Bundle], names: &[&str]) -> Result<Vec<&'a Bundle>> {
    let find = |name: &&str| {
        bundles.iter().find(|bundle| bundle.name == *name).ok_or_else(|| {
            let known: Vec<&str> = bundles.iter().map(|bundle| bundle.name.as_str()).collect();
            format!("there is no bundle named {name}; choose from {}", known.join(", "))
        })
    };
    names.iter().map(find).collect()
}

/// One Cargo call for each profile.
pub fn compile(shell: &Shell, bundles: &[&Bundle], quality: Quality) -> Result {
    for profile in ["quick", "web", "engine"] {
        let members: Vec<_> = bundles.iter().filter(|it| it.profile(quality) == profile).collect();
        if members.is_empty() {
            continue;
        }
        let mut cargo = shell.command(&format!(
            "cargo build --locked --lib --target {WASM_TARGET} --profile {profile}"
        ));
        // See xtask's Cargo.toml for why it is asked for too.
        match profile {
            "quick" => cargo.args(["-p", "xtask", "--features", "xtask/engines"]),
            "web" => cargo.args(["-p", "xtask", "--config", &without_local_paths()]),
            _ => cargo.args(["--config", &without_local_paths()]),
        };
        for Bundle { package, kind, .. } in members {
            cargo.args(["-p", package]);
            // Views are most of the code and little of the work. Cargo.toml could only list them.
            if quality == Quality::Quick && *kind == Kind::View {
                cargo.args(["--config", &format!("profile.quick.package.{package}.opt-level=0")]);
            }
        }
        run(&mut cargo).map_err(|_| "the bundles did not compile")?;
    }
    Ok(())
}

/// A panic names its source file, which for a dependency is in the builder's home folder.
fn without_local_paths() -> String {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default();
    let sources = fs::read_dir(home.join("registry/src")).into_iter().flatten().flatten();
    let mut flags: Vec<String> =
        sources.map(|folder| format!("--remap-path-prefix={}=", folder.path().display())).collect();
    flags.sort();
    format!("target.{WASM_TARGET}.rustflags={}", serde_json::Value::from(flags))
}

fn registered(root: &Path) -> Result<Vec<String>> {
    let path = root.join("web/registry.json");
    let text = fs::read_to_string(&path).map_err(at(&path))?;
    let lines: Vec<serde_json::Value> = serde_json::from_str(&text).map_err(at(&path))?;
    let names = lines.iter().map(|line| line["name"].as_str().map(str::to_owned));
    names.collect::<Option<_>>().ok_or("a widget has no name").map_err(at(&path))
}

fn crates_in(folder: &Path) -> Result<Vec<String>> {
    let mut names: Vec<String> = (fs::read_dir(folder).map_err(at(folder))?.flatten())
        .filter(|entry| entry.path().join("Cargo.toml").exists())
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .collect();
    names.sort();
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_widget_has_one_folder_and_one_line_in_the_registry() {
        let root = Shell::new().root;
        let mut names = registered(&root).unwrap();
        names.sort();
        let folders = crates_in(&root.join("web/widgets")).unwrap();
        assert_eq!(names, folders, "web/registry.json on the left, web/widgets on the right");
    }

    #[test]
    fn each_bundle_is_a_package_named_after_its_folder() {
        let root = Shell::new().root;
        let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap();
        for Bundle { package, .. } in all(&root).unwrap() {
            assert!(lock.contains(&format!("name = \"{package}\"")), "no package is {package}");
        }
    }

    #[test]
    fn an_unknown_name_is_answered_with_the_known_ones() {
        let bundles = all(&Shell::new().root).unwrap();
        let fault = named(&bundles, &["grid", "gird"]).err().unwrap();
        assert!(fault.starts_with("there is no bundle named gird") && fault.contains("grid"));
    }
}
