//! Sentence embeddings from sentence-transformers/all-MiniLM-L6-v2, read from its publisher's files.
//!
//! ```text
//! text -> WordPiece tokens -> six BERT layers -> the mean over tokens -> length 1
//! ```
//!
//! The example runs if `PALIMPSEST_EMBEDDINGS` names the folder that holds the model's two files.
//!
//! ```
//! use palimpsest_embed::{Embedder, VOCABULARY_FILE, WEIGHTS_FILE};
//!
//! let Some(folder) = std::env::var_os("PALIMPSEST_EMBEDDINGS") else { return Ok(()) };
//! let read = |name| std::fs::read(std::path::Path::new(&folder).join(name));
//! let embedder = Embedder::load(&read(WEIGHTS_FILE)?, &read(VOCABULARY_FILE)?)?;
//!
//! let question = embedder.embed("Where do I live?");
//! let cosine = |text| embedder.embed(text).iter().zip(&question).map(|(a, b)| a * b).sum::<f32>();
//! assert!(cosine("I have moved to York.") > cosine("The kettle is broken."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod bert;
mod product;
mod weights;
mod wordpiece;

use bert::Bert;
use wordpiece::WordPiece;

/// The publisher's name for the file of weights.
pub const WEIGHTS_FILE: &str = "model.safetensors";
/// The publisher's name for the list of tokens.
pub const VOCABULARY_FILE: &str = "vocab.txt";
/// How many numbers an embedding has.
pub const DIMENSIONS: usize = 384;
/// The most tokens that are read, as in the publisher's settings. It counts the two markers round
/// the text.
pub const MAX_TOKENS: usize = 256;

/// Why the model's files could not be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The file of weights is cut short, or is not in the safetensors format.
    #[error("this is not a whole safetensors file; download it again")]
    Damaged,
    /// The tensor with this name is not what the model needs.
    #[error("this is not all-MiniLM-L6-v2: {0} is missing, or has another shape or type")]
    OtherModel(String),
    /// The list of tokens is cut short, or is another model's.
    #[error("this is not the vocabulary of all-MiniLM-L6-v2, or not all of it")]
    Vocabulary,
}

impl Error {
    /// The file at fault.
    pub fn file(&self) -> &'static str {
        if *self == Self::Vocabulary { VOCABULARY_FILE } else { WEIGHTS_FILE }
    }
}

/// The loaded model. It turns a text into [`DIMENSIONS`] numbers, and texts that mean the same into
/// vectors with a high dot product.
pub struct Embedder {
    tokenizer: WordPiece,
    bert: Bert,
}

impl Embedder {
    /// Takes the contents of [`WEIGHTS_FILE`] and [`VOCABULARY_FILE`].
    ///
    /// Fails if either is damaged or belongs to another model. [`Error::file`] says which.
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
