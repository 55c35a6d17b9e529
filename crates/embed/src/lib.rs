//! Sentence embeddings from sentence-transformers/all-MiniLM-L6-v2, read from its publisher's files.
//!
//! ```text
//! text -> WordPiece tokens -> six BERT layers -> the mean over tokens -> length 1
//! ```
//!
//! ```no_run
//! use palimpsest_embed::{Embedder, VOCABULARY_FILE, WEIGHTS_FILE};
//!
//! let weights = std::fs::read(WEIGHTS_FILE)?;
//! let embedder = Embedder::load(&weights, &std::fs::read(VOCABULARY_FILE)?)?;
//! assert_eq!(embedder.embed("I have moved to York.").len(), 384);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bert;
mod product;
mod weights;
mod wordpiece;

use bert::Bert;
use wordpiece::WordPiece;

pub const WEIGHTS_FILE: &str = "model.safetensors";
pub const VOCABULARY_FILE: &str = "vocab.txt";
/// How many numbers an embedding has.
pub const DIMENSIONS: usize = 384;
/// As in the publisher's settings. It counts the two markers round the text.
pub const MAX_TOKENS: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("this is not a whole safetensors file; download it again")]
    Damaged,
    #[error("this is not all-MiniLM-L6-v2: {0} is missing, or has another shape or type")]
    OtherModel(String),
    #[error("this is not the vocabulary of all-MiniLM-L6-v2, or not all of it")]
    Vocabulary,
}

impl Error {
    /// The file at fault.
    pub fn file(&self) -> &'static str {
        if *self == Self::Vocabulary { VOCABULARY_FILE } else { WEIGHTS_FILE }
    }
}

pub struct Embedder {
    tokenizer: WordPiece,
    bert: Bert,
}

impl Embedder {
    /// Takes the contents of [`WEIGHTS_FILE`] and [`VOCABULARY_FILE`].
    pub fn load(weights: &[u8], vocabulary: &[u8]) -> Result<Self, Error> {
        Ok(Self { tokenizer: WordPiece::read(vocabulary)?, bert: weights::read(weights)? })
    }

    /// A vector of length 1. Text past [`MAX_TOKENS`], some 190 English words, is not read.
    pub fn embed(&self, text: &str) -> Vec<f32> {
        let mut sum = vec![0.0; DIMENSIONS];
        for token in self.bert.encode(&self.tokens(text)).chunks_exact(DIMENSIONS) {
            bert::add(&mut sum, token);
        }
        let length = sum.iter().map(|number| number * number).sum::<f32>().sqrt();
        sum.iter().map(|number| number / length).collect()
    }

    /// The ids that the model reads.
    pub fn tokens(&self, text: &str) -> Vec<usize> {
        self.tokenizer.encode(text)
    }
}
