//! Cutting text into what is searched for.

pub mod english;
pub mod korean;

/// The searchable terms of a text, in order and with repeats.
///
/// Words are lower-cased, stripped of Latin accents and lightly stemmed, and English stop words are
/// dropped. Korean, Chinese, Japanese and Thai give overlapping pairs of characters, so that a word
/// is found whatever is attached to it.
///
/// ```
/// use palimpsest_reading::terms::terms;
///
/// assert_eq!(terms("She moved to Busan"), terms("moving, BUSAN"));
/// assert_eq!(terms("부산에 산다"), ["부산", "산다"]);
/// ```
pub fn terms(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    let mut latin_end = None;
    for word in words(text) {
        match word.script {
            Script::Spaced => {
                let folded = fold(word.text);
                if !english::is_stop_word(&folded) {
                    found.push(english::stem(folded));
                }
                latin_end = Some(word.start + word.text.len());
            }
            // As in `Postgres로`.
            Script::Hangul if latin_end == Some(word.start) && korean::is_particle(word.text) => {}
            Script::Hangul => {
                found.extend(korean::lone_syllable(word.text).map(String::from));
                found.extend(
                    pairs(korean::stem(word.text)).filter(|pair| !korean::is_stop_pair(pair)),
                );
            }
            Script::Unspaced => {
                let alone = word.text.chars().count() == 1;
                found.extend(word.text.chars().filter(|&c| alone || is_han(c)).map(String::from));
                found.extend(pairs(word.text));
            }
        }
    }
    found
}

#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    Spaced,
    Hangul,
    Unspaced,
}

/// A run of letters and digits in one script.
pub struct Word<'a> {
    pub text: &'a str,
    /// In bytes.
    pub start: usize,
    pub script: Script,
}

pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let mut chars = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, script) = chars.find_map(|(at, c)| Some((at, script_of(c)?)))?;
        let continues = |&(at, c): &(usize, char)| {
            script_of(c) == Some(script) || is_accent(c) || is_inside_number(text, at)
        };
        while chars.next_if(continues).is_some() {}
        let end = chars.peek().map_or(text.len(), |&(at, _)| at);
        Some(Word { text: &text[start..end], start, script })
    })
}

fn script_of(c: char) -> Option<Script> {
    match c {
        '가'..='힣' => Some(Script::Hangul),
        '\u{e01}'..='\u{e4e}' | 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー' => Some(Script::Unspaced),
        _ if is_han(c) => Some(Script::Unspaced),
        _ => c.is_alphanumeric().then_some(Script::Spaced),
    }
}

fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{4dbf}' | '\u{4e00}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// The point of `3.5` or the comma of `400,000`, but not that of `1,2`.
fn is_inside_number(text: &str, at: usize) -> bool {
    let (before, after) = text.as_bytes().split_at(at);
    let digits = after[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    before.last().is_some_and(u8::is_ascii_digit)
        && matches!((after[0], digits), (b'.', 1..) | (b',', 3))
}

fn pairs(word: &str) -> impl Iterator<Item = String> {
    word.chars().zip(word.chars().skip(1)).map(|(a, b)| String::from_iter([a, b]))
}

/// Lower case, without accents, full-width forms or thousands separators.
pub fn fold(word: &str) -> String {
    /// What U+00E0 to U+00FF are without their accents.
    const PLAIN: &str = "aaaaaaæceeeeiiiiðnooooo÷ouuuuyþy";
    let plain = |c: char| match c {
        'à'..='ÿ' => PLAIN.chars().nth(c as usize - 'à' as usize).unwrap_or(c),
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    };
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return word.to_ascii_lowercase();
    }
    let lower = word.chars().flat_map(char::to_lowercase);
    lower.filter(|&c| c != ',' && !is_accent(c)).map(plain).collect()
}
