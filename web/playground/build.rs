//! Does at build time what would cost readers a parser: the lessons' Markdown, and the gallery's TOML.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use pulldown_cmark::{Options, Parser, html};
use serde_json::{Value, json};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const LESSONS: &str = "../../static/lessons";

fn main() -> Result {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by Cargo"));
    write_lessons(&out)?;
    write_gallery(&out)
}

fn write_lessons(out: &Path) -> Result {
    println!("cargo::rerun-if-changed={LESSONS}");
    for entry in fs::read_dir(LESSONS)? {
        let entry = entry?;
        if entry.path().extension().is_some_and(|extension| extension == "md") {
            let (markdown, mut page) = (fs::read_to_string(entry.path())?, String::new());
            html::push_html(&mut page, Parser::new_ext(&markdown, Options::ENABLE_TABLES));
            fs::write(out.join(entry.file_name()).with_extension("html"), page)?;
        }
    }
    Ok(())
}

/// Each widget of the registry, with its emblem and the `[gallery]` tables of its words.
fn write_gallery(out: &Path) -> Result {
    let registry: Vec<Value> = serde_json::from_str(&read("../registry.json")?)?;
    let mut gallery = Vec::new();
    for line in registry {
        let name = line["name"].as_str().ok_or("a widget in the registry has no name")?;
        let mut entry = json!({ "name": name, "emblem": read(&format!("emblems/{name}.svg"))? });
        for lang in ["en", "ko"] {
            let path = format!("../widgets/{name}/{lang}.toml");
            let words: toml::Table = read(&path)?.parse().map_err(|it| format!("{path}: {it}"))?;
            for key in ["title", "question", "about", "credit"] {
                let text = words.get("gallery").and_then(|table| table.get(key)?.as_str());
                entry[key][lang] = text.ok_or(format!("{path} lacks gallery.{key}"))?.into();
            }
        }
        gallery.push(entry);
    }
    Ok(fs::write(out.join("gallery.json"), serde_json::to_string(&gallery)?)?)
}

fn read(path: &str) -> Result<String> {
    println!("cargo::rerun-if-changed={path}");
    Ok(fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?)
}
