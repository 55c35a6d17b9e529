//! Stop words and inflections. A stem need not be a word: it only has to be the same for every form.

/// "May", "will" and "won" are left in: they are also a month, a name and a verb.
const STOP_WORDS: &str = "a about also am an and any are aren as at be because been being but by can \
    could couldn d did didn do does doesn doing don for from had hadn has hasn have haven having he \
    her here hers him his how i if in into is isn it its just ll m me my myself no nor not of on or \
    our ours re s she should shouldn so some such t than that the their theirs them then there these \
    they this those to too us ve very was wasn we were weren what when where which while who whom \
    whose why with would wouldn you your yours";

pub fn is_stop_word(word: &str) -> bool {
    static SORTED: std::sync::LazyLock<Vec<&str>> =
        std::sync::LazyLock::new(|| STOP_WORDS.split(' ').collect());
    // In wasm, comparing two strings is a call, and most differ in their first byte.
    SORTED.binary_search_by(|listed| listed.bytes().cmp(word.bytes())).is_ok()
}

/// Strips plurals, -ed and -ing, and evens out the spelling changes that they cause.
pub fn stem(mut word: String) -> String {
    if word.len() < 3 || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return word;
    }
    // British spelling: `colour`, `favourite`.
    if let Some(at) = word.rfind("our").filter(|&at| at > 2) {
        word.remove(at + 1);
    }
    if word.len() > 3 && !["ss", "us", "is", "news"].iter().any(|end| word.ends_with(end)) {
        strip(&mut word, "s");
    }
    if !word.ends_with("eed") && !strip(&mut word, "ed") {
        strip(&mut word, "ing");
    }
    // `use` must meet `us(ed)`, while `see` and `fee` stay whole.
    if !word.ends_with("ee") && !ends_in_short_syllable(word.trim_end_matches('e')) {
        strip(&mut word, "e");
    }
    match word.as_bytes() {
        [.., before, b'y'] if !is_vowel(*before) => {
            word.pop();
            word.push('i');
        }
        [_, _, .., a, b] if a == b && !is_vowel(*a) && !b"sfz".contains(a) => drop(word.pop()),
        _ => {}
    }
    word
}

/// Removes the ending if a syllable is left. `hop(ing)` gets its `e` back, to differ from `hopp(ing)`.
fn strip(word: &mut String, ending: &str) -> bool {
    let Some(rest) = word.strip_suffix(ending) else { return false };
    if rest.len() < 2 || !rest.bytes().any(|byte| is_vowel(byte) || byte == b'y') {
        return false;
    }
    let lost_an_e = ending.len() > 1 && ends_in_short_syllable(rest);
    word.truncate(rest.len());
    word.extend(lost_an_e.then_some('e'));
    true
}

/// One syllable that a final `e` would turn into another word: `car`, `plan`, `hop`.
fn ends_in_short_syllable(word: &str) -> bool {
    match word.as_bytes() {
        [onset @ .., vowel, last] => {
            !onset.is_empty()
                && !onset.iter().any(|&byte| is_vowel(byte))
                && is_vowel(*vowel)
                && !is_vowel(*last)
                && !b"wxys".contains(last)
        }
        _ => false,
    }
}

fn is_vowel(byte: u8) -> bool {
    b"aeiou".contains(&byte)
}

#[test]
fn stop_words_are_sorted_for_searching() {
    assert!(STOP_WORDS.split(' ').is_sorted());
}
