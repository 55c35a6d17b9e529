//! Reading by rules. A wrong write is worse than a missed one, so a clause counts only if it fits a
//! pattern from its subject on, and nothing around it casts doubt on it.

mod english;
mod korean;
mod own_words;

pub use english::is_own_present;
pub use own_words::own_words;
use palimpsest_text::{has_hangul, sentences};

use crate::statement::Statement;
use crate::when::When;

/// Of a text that has been through [`own_words`].
pub fn read(text: &str) -> Vec<Statement> {
    let of = |it| if has_hangul(it) { korean::read(it) } else { english::read(it) };
    sentences(text).flat_map(of).collect()
}

/// The date that a text puts on the change to a value which a model has found in it.
pub fn when_of(value: &str, text: &str) -> When {
    let is_meant = |it: &Statement| it.value.as_deref() == Some(value);
    let by_rules = read(text).into_iter().find(is_meant).map(|it| it.when);
    by_rules.or_else(|| english::when_of(value, text)).unwrap_or_default()
}
