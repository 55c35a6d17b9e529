use unicode_segmentation::UnicodeSegmentation;

/// How much a pad holds, as [`count_characters`] counts.
pub const PAD_CHARACTERS: usize = 70;
/// Room for a pad of the longest emoji, but not for a text hidden in combining marks.
const PAD_BYTES: usize = 2560;

/// Notes that fit. There is no other way to make one, so no path gets round the limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pad(String);

/// Why notes do not fit, with how much they have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PadError {
    /// More than [`PAD_CHARACTERS`].
    #[error("the pad holds {PAD_CHARACTERS} characters, and this has {0}")]
    TooManyCharacters(usize),
    /// Few characters, but built of very many marks.
    #[error("the pad holds {PAD_BYTES} bytes, and this has {0}")]
    TooManyBytes(usize),
}

/// Characters as a reader counts them: a family emoji is one, and so is a decomposed syllable.
pub fn count_characters(text: &str) -> usize {
    text.graphemes(true).count()
}

impl Pad {
    /// Fails if the text does not fit. It is never cut.
    pub fn new(text: &str) -> Result<Self, PadError> {
        match count_characters(text) {
            count if count > PAD_CHARACTERS => Err(PadError::TooManyCharacters(count)),
            _ if text.len() > PAD_BYTES => Err(PadError::TooManyBytes(text.len())),
            _ => Ok(Self(text.to_owned())),
        }
    }

    /// The notes, as they were typed.
    pub fn text(&self) -> &str {
        &self.0
    }
}
