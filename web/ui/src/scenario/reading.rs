//! The faults that any scenario can have, in the reader's language.

use std::fmt::Display;
use std::ops::RangeInclusive;

use palimpsest_text::Language;
use palimpsest_words::t;
use serde::de::DeserializeOwned;

/// Reads JSON, or says where it goes wrong.
pub fn parse_scenario<T: DeserializeOwned>(bytes: &[u8], lang: Language) -> Result<T, String> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
        .map_err(|error| t!(lang, scenario.unreadable, error))
}

/// The position of `name` among the values that `setting` allows, or a message that lists them.
pub fn pick(setting: &str, name: &str, allowed: &[&str], lang: Language) -> Result<usize, String> {
    let position = allowed.iter().position(|candidate| *candidate == name);
    position.ok_or_else(|| t!(lang, scenario.no_such, setting, name, allowed = allowed.join(", ")))
}

/// Refuses a number outside the range of its setting.
pub fn within<T: PartialOrd + Display>(
    setting: &str,
    given: T,
    range: RangeInclusive<T>,
    lang: Language,
) -> Result<T, String> {
    if range.contains(&given) {
        return Ok(given);
    }
    Err(t!(lang, scenario.out_of_range, setting, given, least = range.start(), most = range.end()))
}
