//! Marks the recordings, so that showing one does not need the grader, and lists the stories, so that
//! the menu does not need them.

use std::path::Path;
use std::{env, fs};

use palimpsest_agent::stories;
use palimpsest_policies::Run;
use palimpsest_text::Language;

#[path = "src/recordings.rs"]
mod recordings;

fn main() {
    let run = |json| serde_json::from_str::<Run>(json).expect("a valid recording");
    let marks = recordings::FILES.map(|json| run(json).marks());
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    let json = serde_json::to_string(&marks).expect("plain data");
    fs::write(Path::new(&folder).join("marks.json"), json).expect("a writable folder");
    let titles = Language::ALL
        .map(|it| Vec::from_iter(stories(it).into_iter().map(|(name, story)| (name, story.title))));
    let source = format!("[&{:?}, &{:?}]", titles[0], titles[1]);
    fs::write(Path::new(&folder).join("titles.rs"), source).expect("a writable folder");
    println!("cargo::rerun-if-changed=build.rs");
}
