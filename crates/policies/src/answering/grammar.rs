//! Pieces of GBNF.

/// A grammar for exactly these texts.
pub fn one_of(texts: &[String]) -> String {
    format!("root ::= {}", any_of(texts))
}

pub fn any_of(texts: &[String]) -> String {
    Vec::from_iter(texts.iter().map(|text| quoted(text))).join(" | ")
}

pub fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
    )
}
