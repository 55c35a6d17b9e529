//! From bytes to clean text.

use crate::{Cause, Problem};

/// The Unicode services that the host already has.
pub trait Unicode {
    /// Decodes as the WHATWG Encoding Standard does, or gives `None` if the bytes are malformed.
    fn decode(&self, bytes: &[u8], encoding: Encoding) -> Option<String>;
    /// Normalisation Form C.
    fn nfc(&self, text: &str) -> String;
}

/// What a spreadsheet saves when it does not save Unicode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Cp949,
    Windows1252,
}

impl Encoding {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cp949 => "CP949",
            Self::Windows1252 => "Windows-1252",
        }
    }

    /// Its label in the WHATWG Encoding Standard.
    pub fn label(self) -> &'static str {
        match self {
            Self::Cp949 => "euc-kr",
            Self::Windows1252 => "windows-1252",
        }
    }
}

/// Any text file as it was saved, in NFC and with `\n` line ends.
pub fn read_text(bytes: &[u8], unicode: &dyn Unicode) -> Result<String, Problem> {
    decode(bytes, unicode).map(|(text, _)| unicode.nfc(&text))
}

/// The text with `\n` line ends, and its encoding if that had to be inferred.
pub(crate) fn decode(
    bytes: &[u8],
    unicode: &dyn Unicode,
) -> Result<(String, Option<Encoding>), Problem> {
    let (text, inferred) = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(Cause::Workbook.at(1)),
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, ..] => return Err(Cause::UnknownEncoding.at(1)),
        [0xFF, 0xFE, ..] => (utf16(bytes, u16::from_le_bytes)?, None),
        [0xFE, 0xFF, ..] => (utf16(bytes, u16::from_be_bytes)?, None),
        _ if is_utf16(bytes, 1) => (utf16(bytes, u16::from_le_bytes)?, None),
        _ if is_utf16(bytes, 0) => (utf16(bytes, u16::from_be_bytes)?, None),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => (text.to_owned(), None),
            Err(error) => {
                let line = 1 + count_lines(&bytes[..error.valid_up_to()]);
                let (text, encoding) =
                    legacy(bytes, unicode).ok_or(Cause::UnknownEncoding.at(line))?;
                (text, Some(encoding))
            }
        },
    };
    // Old Windows tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    Ok((text.replace("\r\n", "\n").replace('\r', "\n"), inferred))
}

pub(crate) fn count_lines(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

/// Trims, turns no-break spaces into spaces, and composes.
pub(crate) fn clean(text: &str, unicode: &dyn Unicode) -> String {
    let text = trim(text);
    if text.is_ascii() { text.to_owned() } else { unicode.nfc(&text.replace('\u{a0}', " ")) }
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{feff}' | '\u{200b}'))
}

/// Lower case, with full-width forms narrowed: how keywords, numbers and dates are compared.
pub(crate) fn fold(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '‐'..='―' | '−' => '-',
        _ => c,
    };
    text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect()
}

/// Folded letters and digits alone, so that `Valid From` equals `valid_from`.
pub(crate) fn keyword(text: &str) -> String {
    fold(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Without a byte-order mark, the high bytes of ASCII characters give UTF-16 away.
fn is_utf16(bytes: &[u8], high_byte: usize) -> bool {
    let units = bytes.chunks_exact(2).take(200);
    let zeros = |at: usize| units.clone().filter(|unit| unit[at] == 0).count();
    zeros(high_byte) * 8 > units.len() && zeros(high_byte) > 2 * zeros(1 - high_byte)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Problem> {
    let mut text = String::new();
    let broken = |text: &str| Cause::UnknownEncoding.at(1 + count_lines(text.as_bytes()));
    for decoded in char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]))) {
        text.push(decoded.map_err(|_| broken(&text))?);
    }
    if bytes.len() % 2 == 1 { Err(broken(&text)) } else { Ok(text) }
}

/// Nearly any bytes decode in either encoding, so the result must also look like its language.
fn legacy(bytes: &[u8], unicode: &dyn Unicode) -> Option<(String, Encoding)> {
    if bytes.contains(&0) || is_damaged_utf8(bytes) {
        return None;
    }
    let korean = looks_korean(bytes).then(|| unicode.decode(bytes, Encoding::Cp949)).flatten();
    match korean {
        Some(text) => Some((text, Encoding::Cp949)),
        None if looks_western(bytes) => {
            Some((unicode.decode(bytes, Encoding::Windows1252)?, Encoding::Windows1252))
        }
        None => None,
    }
}

fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    bytes.starts_with(b"\xEF\xBB\xBF") || sound > 3 * damaged
}

/// Common Hangul outnumbers the other pairs. A rare syllable such as 똠 counts only on its own:
/// `’s` in Windows-1252 is one too, and Shift JIS reads as whole runs of them.
fn looks_korean(bytes: &[u8]) -> bool {
    let (mut balance, mut at) = (0i64, 0);
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(b' ');
    while at < bytes.len() {
        if bytes[at].is_ascii() {
            at += 1;
            continue;
        }
        let neighbours = [byte(at.wrapping_sub(1)), byte(at + 2)];
        let stands_alone = neighbours.iter().all(|b| b.is_ascii() && !b.is_ascii_alphabetic());
        balance += match (bytes[at], byte(at + 1)) {
            (0xB0..=0xC8, 0xA1..) => 2,
            (0xA4 | 0xA5, 0xA1..) => 0,
            (0xA1..=0xAF, 0xA1..) => 1,
            (..=0xA0, 0x41..) if stands_alone => 1,
            (..=0xC6, 0x41..) => -1,
            _ => -2,
        };
        at += 2;
    }
    balance > 0
}

/// Accents come in ones and twos; other alphabets fill whole words with high bytes.
fn looks_western(bytes: &[u8]) -> bool {
    bytes.split(u8::is_ascii).all(|run| run.len() < 4)
}
