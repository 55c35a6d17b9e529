use unicode_normalization::UnicodeNormalization;

use crate::{Encoding, Unicode};

/// [`Unicode`] from tables compiled into the program.
pub struct UnicodeTables;

impl Unicode for UnicodeTables {
    fn decode(&self, bytes: &[u8], encoding: Encoding) -> Option<String> {
        let encoding = encoding_rs::Encoding::for_label(encoding.label().as_bytes())?;
        Some(encoding.decode_without_bom_handling_and_without_replacement(bytes)?.into_owned())
    }

    fn nfc(&self, text: &str) -> String {
        text.nfc().collect()
    }
}
