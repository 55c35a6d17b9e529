//! BERT's uncased tokenizer. A marker such as `[SEP]` in a text is only text.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::{Error, MAX_TOKENS};

pub const VOCABULARY_SIZE: usize = 30_522;
const LONGEST_WORD: usize = 100;
const UNKNOWN: usize = 100;
const START: usize = 101;
const END: usize = 102;

pub struct WordPiece {
    ids: BTreeMap<String, usize>,
}

impl WordPiece {
    pub fn read(file: &[u8]) -> Result<Self, Error> {
        let lines = std::str::from_utf8(file).map_err(|_| Error::Vocabulary)?.lines();
        let ids: BTreeMap<_, _> = lines.clone().map(String::from).zip(0..).collect();
        let is_whole = lines.count() == VOCABULARY_SIZE && ids.get("[CLS]") == Some(&START);
        is_whole.then_some(Self { ids }).ok_or(Error::Vocabulary)
    }

    pub fn encode(&self, text: &str) -> Vec<usize> {
        let text = spaced(text);
        let pieces = |word| self.pieces(word).unwrap_or_else(|| vec![UNKNOWN]);
        let tokens = text.split_whitespace().flat_map(pieces).take(MAX_TOKENS - 2);
        [START].into_iter().chain(tokens).chain([END]).collect()
    }

    /// Takes the longest known piece each time. `None` if some part of the word has none.
    fn pieces(&self, word: &str) -> Option<Vec<usize>> {
        if word.chars().count() > LONGEST_WORD {
            return None;
        }
        let (mut pieces, mut rest) = (Vec::new(), word);
        while !rest.is_empty() {
            let joint = if pieces.is_empty() { "" } else { "##" };
            let mut ends = (1..=rest.len()).rev().filter(|&end| rest.is_char_boundary(end));
            let (end, id) =
                ends.find_map(|end| Some((end, *self.ids.get(&[joint, &rest[..end]].concat())?)))?;
            pieces.push(id);
            rest = &rest[end..];
        }
        Some(pieces)
    }
}

/// Lower case and without accents, with spaces round each punctuation mark and ideograph.
fn spaced(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    for c in text.nfd().filter(|&c| !is_dropped(c)).flat_map(char::to_lowercase) {
        if stands_alone(c) { spaced.extend([' ', c, ' ']) } else { spaced.push(c) }
    }
    spaced
}

fn is_dropped(c: char) -> bool {
    use GeneralCategory::{Control, Format, NonspacingMark, PrivateUse};
    let is_unseen = matches!(c.general_category(), Control | Format | NonspacingMark | PrivateUse);
    c == '\u{fffd}' || (is_unseen && !matches!(c, '\t' | '\n' | '\r'))
}

fn stands_alone(c: char) -> bool {
    c.is_ascii_punctuation()
        || c.general_category_group() == GeneralCategoryGroup::Punctuation
        || matches!(u32::from(c), 0x3400..=0x4DBF | 0x4E00..=0x9FFF | 0xF900..=0xFAFF | 0x20000..=0x2FA1F)
}
