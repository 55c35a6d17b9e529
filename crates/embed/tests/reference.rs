//! `tests/data/minilm/reference.jsonl` was recorded with ONNX Runtime and Hugging Face's tokenizers.

use std::path::PathBuf;

use palimpsest_embed::{Embedder, Error, VOCABULARY_FILE, WEIGHTS_FILE};
use serde_json::{Value, from_value};

/// The weights and the vocabulary. `cargo xtask test` fetches them and sets the variable.
fn files() -> Option<[Vec<u8>; 2]> {
    let Some(folder) = std::env::var_os("PALIMPSEST_EMBEDDINGS").map(PathBuf::from) else {
        eprintln!("skipped: PALIMPSEST_EMBEDDINGS is not set");
        return None;
    };
    Some([WEIGHTS_FILE, VOCABULARY_FILE].map(|name| std::fs::read(folder.join(name)).unwrap()))
}

#[test]
fn tokens_and_vectors_match_the_reference() {
    let Some([weights, vocabulary]) = files() else { return };
    let embedder = Embedder::load(&weights, &vocabulary).unwrap();
    let lines = include_str!("../../../tests/data/minilm/reference.jsonl").lines();
    assert_eq!(lines.clone().count(), 6);
    for line in lines {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = case["text"].as_str().unwrap();
        let tokens: Vec<usize> = from_value(case["tokens"].clone()).unwrap();
        assert_eq!(embedder.tokens(text), tokens, "{text}");

        let (vector, expected): (_, Vec<f32>) =
            (embedder.embed(text), from_value(case["vector"].clone()).unwrap());
        assert_eq!(vector.len(), expected.len());
        let is_close = vector.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-5);
        assert!(is_close, "{text}: {vector:?}");
    }
}

#[test]
fn a_damaged_or_different_file_is_named() {
    let Some([weights, vocabulary]) = files() else { return };
    let error = |weights, vocabulary| Embedder::load(weights, vocabulary).err();
    assert_eq!(error(&weights[..weights.len() - 1], &vocabulary), Some(Error::Damaged));
    assert_eq!(error(b"<!doctype html>", &vocabulary), Some(Error::Damaged));
    assert_eq!(error(&weights, &vocabulary[..9000]), Some(Error::Vocabulary));
    let no_tensors = b"\x02\0\0\0\0\0\0\0{}";
    assert!(matches!(error(no_tensors, &vocabulary), Some(Error::OtherModel(_))));
}
