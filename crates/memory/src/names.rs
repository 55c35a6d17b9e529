//! The one rule for when two spellings name the same subject, predicate or source.

/// A name with single plain spaces between its words, and with straight apostrophes.
///
/// ```
/// assert_eq!(palimpsest_memory::plain_name(" Dr\u{a0} O’Brien"), "Dr O'Brien");
/// ```
pub fn plain_name(name: &str) -> String {
    plain(name).collect()
}

/// Whether they differ at most in their kinds and runs of spaces, and their kinds of apostrophes.
pub fn same_name(first: &str, second: &str) -> bool {
    first == second || plain(first).eq(plain(second))
}

pub(crate) fn is_plain(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_alphanumeric()) || plain(name).eq(name.chars())
}

fn plain(name: &str) -> impl Iterator<Item = char> {
    let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
    let straight = |c| if "‘’‛ʼ′＇´`".contains(c) { '\'' } else { c };
    let words = name.split(is_space).filter(|word| !word.is_empty());
    words.flat_map(|word| [' '].into_iter().chain(word.chars())).skip(1).map(straight)
}
