use unicode_normalization::UnicodeNormalization;

use crate::Unicode;

/// [`Unicode`] from tables compiled into the program.
pub struct UnicodeTables;

impl Unicode for UnicodeTables {
    fn nfc(&self, text: &str) -> String {
        text.nfc().collect()
    }
}
