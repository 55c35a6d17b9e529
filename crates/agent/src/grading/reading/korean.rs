//! Korean syllables, particles and endings.

use super::{Row, Term, Words};

/// What may begin the rest of a word, and leave the noun before it the same noun.
const PARTICLES: Words = "이 가 은 는 을 를 에 엔 의 로 으로 와 과 랑 하고 도 만 요 예요 입니 임 인 일걸 \
    일거 일까 일듯 일지 일세 일것 였 야 여요 죠 지요 다 라고 라는 라서 라니 라던 라네 란 랍니 래요 나 든 네 께 한테 \
    부터 까지 마다 보다 밖에 뿐 쯤 정도 씩 째 짜리 간 동안 쪽 들 님 씨 거든 잖 고요 구요 니까 지만 며 같 맞 \
    넘 미만 초과 가량 경에 맛";
/// These turn no noun into another when nothing but particles follows: 전주시, 파란색, A형.
const SUFFIXES: Words = "특별시 광역시 시 군 구 동 역 색 형 날 지 고 전 후 반 일 경 당 산";
/// Words that are often typed with no space round them.
const LINKS: [&str; 7] = ["말고", "대신", "아니라", "아니고", "아니면", "빼고", "또는"];
/// ㅏ ㅐ ㅓ ㅕ ㅘ ㅙ ㅝ, by their places among the vowels: those in which a verb's stem is inflected.
const INFLECTED: [u32; 7] = [0, 1, 4, 6, 9, 10, 14];
/// ㅆ, by its place among the final consonants.
const PAST: u32 = 20;

/// Hangul composes by arithmetic (Unicode, section 3.12), which spares the widget NFC's tables.
pub fn compose(first: char, second: char) -> Option<char> {
    let (a, b) = (first as u32, second as u32);
    match (a, b) {
        (0x1100..=0x1112, 0x1161..=0x1175) => {
            char::from_u32(0xAC00 + ((a - 0x1100) * 21 + b - 0x1161) * 28)
        }
        (0xAC00..=0xD7A3, 0x11A8..=0x11C2) if (a - 0xAC00) % 28 == 0 => {
            char::from_u32(a + b - 0x11A7)
        }
        _ => None,
    }
}

/// A syllable's first consonant, vowel and final consonant, which is 0 if it has none.
pub fn letters(syllable: char) -> Option<[u32; 3]> {
    let place = (syllable as u32).checked_sub(0xAC00).filter(|&place| place < 11_172)?;
    Some([place / 588, place / 28 % 21, place % 28])
}

/// Whether a word ends at this place in a run of letters such as 대전말고전주.
pub fn is_seam(text: &str, at: usize) -> bool {
    let (word, rest) = text.split_at(at);
    verb_start(word).is_some()
        && (LINKS.iter().any(|link| rest.starts_with(link))
            || LINKS.contains(&word) && !rest.starts_with(['에', '요', '서', '해']))
}

/// Whether a noun may carry this.
pub fn is_ending(rest: &str) -> bool {
    let is_particle =
        |rest: &str| rest.is_empty() || PARTICLES.split(' ').any(|it| rest.starts_with(it));
    is_particle(rest)
        || SUFFIXES.split(' ').any(|suffix| rest.strip_prefix(suffix).is_some_and(is_particle))
}

/// What is left of a Korean word after one of `starts`, if that is an ending.
pub fn after(term: &Term, starts: Words) -> Option<&str> {
    let rests = starts.split(' ').filter_map(|start| term.text.strip_prefix(start));
    rests.filter(|rest| term.is_korean() && is_ending(rest)).min_by_key(|rest| rest.len())
}

/// The 이요 of 23이요.
pub fn ending_of_value(_: &[Term], rest: &[Term]) -> Option<(usize, Term)> {
    let (value, next) = (rest.at(0), rest.at(1));
    (value.is_value() && next.is_glued && next.is_korean() && is_ending(&next.text))
        .then(|| (2, value.clone().with_ending(&next.text)))
}

pub fn is_past(text: &str) -> bool {
    let is_past = |c| !['있', '겠'].contains(&c) && letters(c).is_some_and(|it| it[2] == PAST);
    text.contains(is_past) || text.ends_with('던') || text.ends_with("다가")
}

/// 이사할까, 옮기려고: what has only been thought of.
pub fn is_intention(word: &str) -> bool {
    ends_in(word, "할까 갈까 길까 려고 려다 려다가")
}

fn ends_inflected(text: &str) -> bool {
    let last = text.chars().next_back().and_then(letters);
    last.is_some_and(|[_, vowel, close]| close == 0 && INFLECTED.contains(&vowel))
}

pub fn ends_in(text: &str, endings: Words) -> bool {
    endings.split(' ').any(|ending| text.ends_with(ending))
}

/// 다쳐서, 바쁘니까, 다쳤거든요.
pub fn gives_reason(word: &str) -> bool {
    word.strip_suffix('요').unwrap_or(word).strip_suffix('서').is_some_and(ends_inflected)
        || ends_in(word, "니까 니까요 므로 거든 거든요 잖아 잖아요 바람에 이라")
            && !is_formal_question(word)
        || word.starts_with("때문")
}

fn is_formal_question(word: &str) -> bool {
    ends_in(word, "습니까 입니까")
}

/// Whether a clause ends with this word.
pub fn ends_clause(word: &str) -> bool {
    gives_reason(word)
        || ends_in(
            word,
            "는데 은데 인데 던데 지만 다가 니다 요 이고 없고 있고 않고 두고 으며 이며 으나",
        )
        || word.strip_suffix(['고', '다', '음', '어']).is_some_and(is_past)
}

/// Whether a word is a verb or an adjective, as far as its end shows. A noun and "is" is not one.
pub fn is_verb(word: &str) -> bool {
    if ends_in(word, "입니다 이에요 예요 이요 이고 인데") {
        return false;
    }
    match word.strip_suffix('요') {
        Some(stem) => ends_inflected(stem) || ends_in(stem, "세 네 데 게 든 군 걸 고"),
        None => {
            ends_clause(word)
                || is_past(word)
                || ends_in(word, "다 죠 함 됨 뀜 음 는 던 게 히 면 러 려고 하고 해 돼 한 된 할 될")
        }
    }
}

/// A verb keeps its first consonant and vowel through most of its forms: 사나요, 살아요, 삽니다.
pub fn verb_start(word: &str) -> Option<[u32; 2]> {
    word.chars().next().and_then(letters).map(|[first, vowel, _]| [first, vowel])
}
