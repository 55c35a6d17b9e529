//! `--embeddings FOLDER`

use std::path::Path;

use palimpsest_embed::{Embedder, VOCABULARY_FILE, WEIGHTS_FILE};

use crate::Refusal;
use crate::input::read;

/// The folder holds the publisher's files, as `cargo xtask model minilm` leaves them.
pub fn load(folder: &Path) -> Result<Embedder, Refusal> {
    let file = |name| {
        read(&folder.join(name)).map_err(|Refusal(message)| {
            let needed = format!("all-MiniLM-L6-v2's {WEIGHTS_FILE} and {VOCABULARY_FILE}");
            Refusal(format!("{message}; --embeddings takes a folder with {needed}"))
        })
    };
    Embedder::load(&file(WEIGHTS_FILE)?, &file(VOCABULARY_FILE)?)
        .map_err(|error| Refusal::at(&folder.join(error.file()), 1, error))
}
