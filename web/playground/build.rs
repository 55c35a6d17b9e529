//! Turns the lessons' Markdown into HTML, so that readers need not download a parser.

use std::path::PathBuf;
use std::{env, fs, io};

use pulldown_cmark::{Options, Parser, html};

const LESSONS: &str = "../../static/lessons";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LESSONS}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by Cargo"));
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
