//! The ways in which books spell an operation and its transaction.

const VERBS: [(char, &str); 5] = [
    ('r', "r rd read 읽기"),
    ('w', "w wr write 쓰기"),
    ('b', "b begin start"),
    ('c', "c com commit 커밋"),
    ('a', "a abort rollback 롤백"),
];

/// The letter for a verb with no number, such as `read` or `r_`.
pub(super) fn verb(word: &str) -> Option<char> {
    let word = word.trim_end_matches('_');
    let spelled = VERBS.iter().find(|(_, words)| words.split(' ').any(|known| known == word));
    spelled.map(|&(letter, _)| letter)
}

/// The n of `tn`.
pub(super) fn speaker(word: &str) -> Option<u8> {
    let (number, rest) = number(word.strip_prefix('t')?)?;
    rest.is_empty().then_some(number)
}

/// The letter and transaction of each operation in a word such as `r1`, `w_2`, `commit₁` or `c1r2`.
pub(super) fn heads(mut word: &str) -> Option<Vec<(char, u8)>> {
    let mut heads = Vec::new();
    while !word.is_empty() {
        // Only the last can be followed by brackets.
        if let Some(('r' | 'w', _)) = heads.last() {
            return None;
        }
        let (name, rest) = word.split_at(word.find(|c| digit(c).is_some())?);
        let (number, rest) = number(rest)?;
        heads.push((verb(name.trim_start_matches('_'))?, number));
        word = rest;
    }
    Some(heads).filter(|heads| !heads.is_empty())
}

pub(super) fn closer_of(opener: &str) -> Option<&'static str> {
    match opener {
        "(" => Some(")"),
        "[" => Some("]"),
        "（" => Some("）"),
        _ => None,
    }
}

/// The number that the text begins with, and the rest.
fn number(text: &str) -> Option<(u8, &str)> {
    let end = text.find(|c| c != '_' && digit(c).is_none()).unwrap_or(text.len());
    let digits = text[..end].chars().filter_map(digit);
    Some((
        digits.reduce(|number, digit| number.saturating_mul(10).saturating_add(digit))?,
        &text[end..],
    ))
}

fn digit(c: char) -> Option<u8> {
    let zero = ['0', '₀']
        .into_iter()
        .find(|&zero| (zero as u32..zero as u32 + 10).contains(&(c as u32)))?;
    Some((c as u32 - zero as u32) as u8)
}
