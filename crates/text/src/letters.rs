//! Single characters: their forms and their scripts.

/// Lower case, with full-width forms narrowed: how keywords, numbers and dates are compared.
pub fn fold(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '‐'..='―' | '−' => '-',
        _ => c,
    };
    text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect()
}

/// Whether any of it is a Korean syllable.
pub fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}
