//! What the macro cannot see, since it meets one key at a time.

use std::fs;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Each Rust file under `folder`, less its tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let is_source = |path: &PathBuf| {
        let is_test =
            path.iter().any(|part| part == "tests") || path.to_string_lossy().ends_with("tests.rs");
        path.extension().is_some_and(|extension| extension == "rs") && !is_test
    };
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        (path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())
    };
    files_in(folder).into_iter().filter(is_source).map(read).collect()
}

fn keys(table: &Table, prefix: &str) -> Vec<String> {
    let under = |(name, value): (&String, &Value)| match value {
        Value::Table(inner) if !(inner.contains_key("one") && inner.contains_key("other")) => {
            keys(inner, &format!("{prefix}{name}."))
        }
        _ => vec![format!("{prefix}{name}")],
    };
    table.iter().flat_map(under).collect()
}

#[test]
fn every_text_is_used() {
    let is_words = |path: &PathBuf| path.ends_with("en.toml") || path.ends_with("ko.toml");
    let files = Vec::from_iter(files_in(Path::new("..")).into_iter().filter(is_words));
    assert!(files.len() > 30);
    let mut unused = Vec::new();
    for file in files {
        let code = String::from_iter(sources(file.parent().unwrap()).into_iter().map(|it| it.1));
        let names = Vec::from_iter(code.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c)));
        let all = keys(&fs::read_to_string(&file).unwrap().parse().unwrap(), "");
        // The gallery's words are read when the site is built.
        let is_unused = |key: &String| !key.starts_with("gallery.") && !names.contains(&&**key);
        unused.extend(all.into_iter().filter(is_unused).map(|key| (file.clone(), key)));
    }
    assert_eq!(unused, []);
}

#[test]
fn no_korean_is_written_in_the_code() {
    let is_hangul = |c: char| ('가'..='힣').contains(&c);
    let has_words = |line: &&str| {
        let mut quoted = line.split('"').skip(1).step_by(2);
        !line.trim_start().starts_with("//") && quoted.any(|text| text.contains(is_hangul))
    };
    let mut found = Vec::new();
    for (path, code) in sources(Path::new("..")) {
        found.extend(code.lines().filter(has_words).map(|line| (path.clone(), line.to_owned())));
    }
    assert_eq!(found, []);
}
