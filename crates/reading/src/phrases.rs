//! Places, things and names, which are known by their capitals or by the words that lead up to them.

use crate::lexicon::DETERMINERS;
use crate::{Kind, Value, Word};

const MOST_WORDS: usize = 4;
/// A word from the first list, and then, within so many words, one from the second.
const LEADS: [(&str, usize, &str); 8] = [
    ("moved moving relocated switched upgraded changed trip vacation went transferred", 3, "to"),
    ("live lives living work works working based settled stay staying", 2, "in at for as"),
    (
        "keep keeping kept store storing stored moved put hung hanging",
        8,
        "in under above on inside",
    ),
    ("favorite favourite name job role title home", 3, "is"),
    ("my our a", 1, "new"),
    ("is are", 1, "now"),
    ("i i've we we've", 2, "drive drink adopted prefer joined using"),
    ("is it's he's she's", 1, "called named"),
];
/// A Korean place or thing comes before its verb, with one of these endings.
const KOREAN_LEADS: [(&[&str], &str); 2] = [
    (&["으로", "로"], "이사 바꿨 바꾸 바뀌 옮겼 옮기 이직 갈아"),
    (&["에서", "에"], "살 산다 삽니다 다녀 다니 일해 일하"),
];

pub fn find<'a>(words: &'a [Word]) -> impl Iterator<Item = Value> + 'a {
    let mut taken = 0;
    (0..words.len()).filter_map(move |at| {
        let words = korean(words, at)
            .or_else(|| english(words, at))
            .or_else(|| name(words, at))
            .filter(|words| words.start >= taken)?;
        taken = words.end;
        Some(Value { kind: Kind::Phrase, words })
    })
}

fn english(words: &[Word], at: usize) -> Option<std::ops::Range<usize>> {
    let is_led = |&(first, reach, last): &(&str, usize, &str)| {
        words[at].is_in(last)
            && words[at.saturating_sub(reach)..at]
                .iter()
                .rev()
                .take_while(|word| word.runs_on())
                .any(|word| word.is_in(first))
    };
    LEADS.iter().any(is_led).then_some(())?;
    let start = (at + 1..words.len())
        .find(|&next| !words[next].is_in(DETERMINERS) && !words[next].is_in("new"))?;
    let belongs = |&next: &usize| {
        words[next - 1].runs_on() && words[next].is_topical() && !words[next].is_verb()
    };
    let end = (start..words.len()).take(MOST_WORDS).take_while(belongs).last()? + 1;
    Some(start..end)
}

fn korean(words: &[Word], at: usize) -> Option<std::ops::Range<usize>> {
    let next = words.get(at + 1)?;
    let fits = |(endings, verbs): &(&[&str], &str)| {
        next.is_in(verbs) && endings.iter().any(|ending| words[at].text.ends_with(ending))
    };
    KOREAN_LEADS.iter().any(fits).then_some(at..at + 1)
}

fn name(words: &[Word], at: usize) -> Option<std::ops::Range<usize>> {
    let belongs = |&next: &usize| {
        let word = &words[next];
        word.is_name()
            && !word.is_month()
            && !word.is_weekday()
            && (next == at || words[next - 1].runs_on())
    };
    Some(at..(at..words.len()).take(MOST_WORDS).take_while(belongs).last()? + 1)
}
