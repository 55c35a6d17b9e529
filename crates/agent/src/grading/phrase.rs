//! A gold in words, which an answer may reword.

use std::ops::Range;

use super::term::{Term, Words};
use super::terms::terms;

const FUNCTION_WORDS: Words = "i me my mine you your yours we us our he him his she her it its \
    they them their user users ive youve weve im youre am is are was were be been being do does \
    did have has had will would can of in on at to for from with by as into and or that this \
    these those there then than so also too about around just very currently now still own some \
    how what where when who which many much mr mrs ms dr";
/// Longest first, so that 에서 is not left as 에.
const KOREAN_ENDINGS: Words =
    "입니다 이에요 습니다 나요 에서 으로 예요 어요 은 는 이 가 을 를 에 의 로 와 과 요";

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Phrase {
    stems: Vec<String>,
    needed: usize,
}

impl Phrase {
    /// What `gold` adds to the question. A bare name has no rewording, and gives `None`.
    pub fn read(asked: &[Term], gold: &str) -> Option<Self> {
        let premise = content_words(asked);
        let new = |mut stems: Vec<String>| {
            stems.retain(|stem| !premise.contains(stem));
            stems
        };
        let all = content_words(&terms(gold));
        let is_list = gold.contains([',', '&']) || gold.contains(" and ");
        let capitalised = |skipped: usize| {
            let words = gold.split(' ').skip(skipped);
            let words = words.filter(|word| word.contains(|c: char| c.is_ascii_uppercase()));
            content_words(&terms(&Vec::from_iter(words).join(" ")))
        };
        let (stems, names) = (new(all.clone()), new(capitalised(1)));
        if !names.is_empty() && !is_list && capitalised(0) == all && stems == all {
            return None;
        }
        let (stems, is_exact) = match (stems.is_empty(), names.is_empty() || is_list) {
            (true, _) => (all, true),
            (false, true) => (stems, is_list),
            (false, false) => (new(capitalised(0)), true),
        };
        let needed = if is_exact { stems.len() } else { (stems.len() * 2).div_ceil(3) };
        (needed > 0).then_some(Self { stems, needed })
    }

    /// The shortest stretches that hold enough of the words, in any order.
    pub fn spans_in(&self, said: &[Term]) -> Vec<Range<usize>> {
        let stems = Vec::from_iter(said.iter().map(content_word));
        let place = |at: usize| self.stems.iter().position(|it| Some(it) == stems[at].as_ref());
        let span_from = |start: usize| {
            // "Light blue car" is not a rewording of "dark blue car".
            let is_replaced = place(start)? == 1 && start > 0 && stems[start - 1].is_some();
            let mut seen = Vec::new();
            for at in start..said.len().min(start + 6 * self.stems.len()) {
                seen.extend(place(at).filter(|place| !seen.contains(place)));
                if seen.len() >= self.needed && (!is_replaced || seen.contains(&0)) {
                    return Some(start..at + 1);
                }
            }
            None
        };
        (0..said.len()).filter_map(span_from).collect()
    }
}

/// The distinct stems of the words that carry meaning.
pub(super) fn content_words(text: &[Term]) -> Vec<String> {
    let mut stems = Vec::new();
    for stem in text.iter().filter_map(content_word) {
        if !stems.contains(&stem) {
            stems.push(stem);
        }
    }
    stems
}

fn content_word(term: &Term) -> Option<String> {
    let word = term.word().filter(|_| !term.is_in(FUNCTION_WORDS))?;
    let (endings, shortest) =
        if word.is_ascii() { ("ing ed es s e", 3) } else { (KOREAN_ENDINGS, 1) };
    let is_stem = |stem: &&str| stem.chars().count() >= shortest;
    let stem = endings.split(' ').find_map(|ending| word.strip_suffix(ending).filter(is_stem));
    Some(stem.unwrap_or(word).to_owned())
}
