//! Embeddings for the recall policy. Padded episodes share most of their sentences, so each is made once.

use palimpsest_agent::Run;
use palimpsest_embed::Embedder;
use palimpsest_keeper::{Tools, texts_to_embed};

pub fn add(tools: &mut Tools, run: &Run, embedder: &Embedder) {
    for text in texts_to_embed(run) {
        tools.vectors.entry(text.to_owned()).or_insert_with(|| embedder.embed(text));
    }
}
