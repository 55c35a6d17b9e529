//! What a message says of its writer.

use crate::when::When;

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub predicate: String,
    /// `None` only if it ends whatever the predicate holds.
    pub value: Option<String>,
    /// The value holds no longer.
    pub ends: bool,
    pub when: When,
}

impl Statement {
    pub fn new(predicate: &str, value: &str) -> Self {
        Self { value: Some(value.into()), ends: false, ..Self::end_of(predicate) }
    }

    pub fn end_of(predicate: &str) -> Self {
        Self { predicate: predicate.into(), value: None, ends: true, when: When::Now }
    }

    pub fn ended(self) -> Self {
        Self { ends: true, ..self }
    }
}

/// Whether two values differ only in letter case, an article or a plural.
pub fn is_same_value(one: &str, other: &str) -> bool {
    words(one) == words(other)
}

/// Whether `part` could be short for `whole`, as "Honda" for "Honda Civic".
pub fn is_short_for(part: &str, whole: &str) -> bool {
    let (part, whole) = (words(part), words(whole));
    !part.is_empty() && (whole.starts_with(&part) || whole.ends_with(&part))
}

/// In lower case, with no article or plural.
pub fn words(value: &str) -> Vec<String> {
    let singular = |word: &str| match word.strip_suffix('s') {
        Some(stem) if stem.len() > 2 => stem.to_owned(),
        _ => word.to_owned(),
    };
    let value = value.to_lowercase().replace('’', "'");
    let words = value.split_whitespace().skip_while(|word| ["a", "an", "the"].contains(word));
    words.map(singular).collect()
}
