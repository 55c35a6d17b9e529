//! Fetches the embedding model, whose publisher's files are used as they are.

use std::fs;
use std::path::PathBuf;

use crate::models::download;
use crate::shell::{Result, Shell, announce, at};
use crate::tools::cache;

/// Tells the tests where the folder is.
pub const VARIABLE: &str = "PALIMPSEST_EMBEDDINGS";
const NAME: &str = "all-MiniLM-L6-v2";
const FILES: [&str; 2] = ["model.safetensors", "vocab.txt"];

/// Where a file is kept, if `name` is one that `web/runtime/model/embedder.ts` asks for.
pub fn path_of(name: &str) -> Option<Result<PathBuf>> {
    let is_known = FILES.iter().any(|file| name == format!("{NAME}/{file}"));
    is_known.then(|| Ok(cache("models", "1")?.join(name)))
}

/// Returns the folder, which exists only once it is whole.
pub fn prepare(shell: &Shell) -> Result<PathBuf> {
    let folder = cache("models", "1")?.join(NAME);
    if !folder.exists() {
        announce(&format!("Downloading {NAME} (91 MB) into {} (once)", folder.display()));
        let partial = folder.with_extension("part");
        for file in FILES {
            download(shell, &format!("sentence-transformers/{NAME}"), file, &partial)?;
        }
        fs::rename(partial, &folder).map_err(at(&folder))?;
    }
    Ok(folder)
}

/// Prints the folder, and copies it into the site if that has been built.
pub fn install() -> Result {
    let shell = Shell::new();
    let (folder, site) = (prepare(&shell)?, shell.root.join("dist/embed"));
    if site.exists() {
        let copy = site.join("models").join(NAME);
        for file in FILES {
            fs::create_dir_all(&copy)
                .and_then(|()| fs::copy(folder.join(file), copy.join(file)))
                .map_err(at(&copy))?;
        }
    }
    println!("{}", folder.display());
    Ok(())
}
