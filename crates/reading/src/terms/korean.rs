//! Particles and endings: as much grammar as helps a search, with no dictionary.

/// Longest first, so that `에서는` is not taken for `는`.
const PARTICLES: &str = "에서는 에서도 으로는 이에요 입니다 에서 에게 한테 으로 부터 까지 보다 처럼 이랑 에는 이다 \
    예요 은 는 이 가 을 를 에 의 로 와 과 도 만 랑";
const NOUN_ENDINGS: &str = "이 가 의 로 와 과 도 만 랑 마을 가을 노을";
/// Pairs that are nearly always grammar, or a question word.
const STOP_PAIRS: &str = "니다 습니 합니 입니 니까 에서 으로 에게 부터 까지 어요 아요 해요 예요 에요 세요 나요 \
    인가 했다 한다 했어 했습 하는 하기 기로 이다 있다 있어 있는 있습 무엇 엇을 엇인 어디 디에 언제 누가 누구 어떤 \
    나는 내가 저는 제가 우리";
const STOP_SYLLABLES: &str = "나 내 저 제 그 이 뭐 뭘 왜 누 것 수 더 또 좀 하 있 없 되";

fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

pub fn is_particle(word: &str) -> bool {
    listed(PARTICLES, word)
}

pub fn is_stop_pair(pair: &str) -> bool {
    listed(STOP_PAIRS, pair)
}

pub fn before_particle(word: &str) -> Option<&str> {
    PARTICLES.split(' ').find_map(|end| word.strip_suffix(end).filter(|rest| !rest.is_empty()))
}

/// Drops a particle, or `엔진은` would be a better match for itself than for `엔진을`. One that may be
/// the end of a noun stays, so that `회의` is still found in `주간회의`.
pub fn stem(word: &str) -> &str {
    let may_end_noun =
        NOUN_ENDINGS.split(' ').any(|end| word.ends_with(end)) && !word.ends_with("으로");
    before_particle(word).filter(|stem| !may_end_noun && stem.chars().count() > 1).unwrap_or(word)
}

/// A word of one syllable, which no pair would find: the `집` of `집` and of `집에서`.
pub fn lone_syllable(word: &str) -> Option<&str> {
    let bare = before_particle(word).unwrap_or(word);
    (bare.chars().count() == 1 && !listed(STOP_SYLLABLES, bare)).then_some(bare)
}

/// What stands before a particle, unless it looks like a verb (`사용하는`, `쓰기로`).
pub fn noun(word: &str) -> Option<&str> {
    before_particle(word).filter(|noun| {
        noun.chars().count() > 1
            && !noun.ends_with(['하', '되', '있', '없', '기'])
            && !is_stop_pair(noun)
    })
}
