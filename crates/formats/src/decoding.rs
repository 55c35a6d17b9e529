//! From a file's bytes to UTF-8, which is what every reader takes.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::text::count_lines;
use crate::{Cause, Problem, is_archive};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// By a label of the WHATWG Encoding Standard, or as a code page such as `cp949`.
    pub fn named(name: &str) -> Option<Self> {
        let label = name.to_ascii_lowercase().replacen("cp949", "euc-kr", 1);
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self)
    }
}

pub struct Decoded<'a> {
    pub bytes: Cow<'a, [u8]>,
    /// The name of the encoding, if it had to be guessed.
    pub guessed: Option<&'static str>,
}

/// A byte-order mark wins over `chosen`, and that over a guess. An archive is left as it is.
///
/// A word or two of CP949 is only recognised `for_korean` readers, since that hint misleads on
/// short files in other encodings.
pub fn to_utf8(
    bytes: &[u8],
    chosen: Option<Encoding>,
    for_korean: bool,
) -> Result<Decoded<'_>, Problem> {
    if is_archive(bytes) || (chosen.is_none() && std::str::from_utf8(bytes).is_ok()) {
        return Ok(Decoded { bytes: bytes.into(), guessed: None });
    }
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(for_korean.then_some(b"kr"), Utf8Detection::Deny)
    };
    let assumed = chosen.map_or_else(guess, |chosen| chosen.0);
    let (text, used, is_damaged) = assumed.decode(bytes);
    if is_damaged {
        let sound = text.split('\u{fffd}').next().unwrap_or_default();
        return Err(Cause::NotIn(used.name().into()).at(1 + count_lines(sound.as_bytes())));
    }
    let guessed = (chosen.is_none() && used == assumed).then(|| used.name());
    Ok(Decoded { bytes: text.into_owned().into_bytes().into(), guessed })
}
