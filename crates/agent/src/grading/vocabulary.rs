//! Which words carry meaning, and the kinds of word that several rules know.

use std::collections::BTreeSet;

use super::reading::{Term, Words, korean};

const FUNCTION_WORDS: Words = "i me my mine you your yours we us our he him his she her it its \
    they them their user users ive youve weve im youre am is are was were be been being do does \
    did have has had will would can of in on at to for from with by as into and or that this \
    these those there then than so also too about around just very currently now still own some \
    how what where when who which many much mr mrs ms dr";
/// Words that an answer may be wrapped in, and be no less an answer.
const FILLERS: Words = "hes shes thats theyve theres id ill youll itll hell shell gonna going got get \
    gets one ones called named answer final right correct sure surely certain pretty quite really \
    think thought believe guess reckon remember recall seems seem looks like sounds must should \
    may might could maybe perhaps possibly probably prob likely definitely obviously apparently \
    clearly certainly absolutely indeed actually honestly exactly roughly approximately approx ish only again always usually \
    anymore today currently current latest recent recently most new either both all any other \
    another however instead though anyway yes yeah yep yup no nope ok okay oh ah um uh hm hmm \
    well wait sorry oops please thanks thank hi hello hey great good nice easy cool lol haha lmao \
    yum yay duh sadly hopefully imo iirc idk tbh btw def ofc etc something somewhere someone if \
    whether based according note notes noted pad memory memories context conversation \
    conversations chat history record records information info provided given above say says said \
    tell told mention mentions mentioned stated wrote written shows indicates here update updated \
    time before earlier later previously originally initially formerly usedto finally total last next over between among";
const FILLERS_KOREAN: Words = "네 예 응 음 아 어 아니 그 그냥 그건 그게 그거 저 저는 제 제가 나 내 내가 우리 사용자 당신 \
    아마 어쩌면 혹시 아무래도 분명 확실 당연 물론 역시 정말 진짜 바로 딱 약 대략 정도 쯤 총 모두 지금 이제 현재 요즘 \
    최근 결국 최종 원래 예전 처음 이전 전에 것 거 거예요 거야 거죠 겁니다 걸 걸요 듯- 같- 맞- 입니다 이에요 이요 요 \
    이다 있- 해요 합니다 한다 돼요 됩니다 정답 답 답은 메모 기록 대화 기억 생각 따르면 보면 의하면 적혀 함께 매주 잘 \
    좀 또 다시 계속 여전히 아직 새 새로 근데 그리고 그래서 감사 죄송";
pub(super) const GUESSES: Words =
    "maybe perhaps possibly might could either alternatively 아마 어쩌면 혹시";
pub(super) const SUBJECTS: Words = "i im ive you youve he hes she shes it its we they thats";
pub(super) const POSSESSIVES: Words = "my your his her our their users";
pub(super) const TITLES: Words =
    "dr doctor mr mrs ms miss prof professor sir coach aunt auntie uncle cousin 선생 박사 교수";
/// People other than the one who is asked about.
pub(super) const RELATIONS: Words = "sister- brother- mother mom mum father dad parents son daughter \
    wife husband partner friend- cousin aunt uncle neighbo- colleague coworker boss roommate \
    동생 여동생 남동생 언니 누나 오빠 형이 형은 엄마 아빠 어머니 아버지 부모님 친구 동료 이웃 사촌 아내 남편";
/// Words that describe a thing, and leave it the thing that it is.
pub(super) const DESCRIPTIONS: Words = "old little big small large red blue green black white grey gray \
    silver yellow dark light plain fresh hot iced cold local nearby central downtown north south \
    east west lovely beautiful sunny modern same city town village area airport station office branch campus centre center district \
    flavour flavor type kind brand model";
const NEGATIONS: Words = "not no never dont doesnt didnt isnt wasnt arent werent havent hasnt hadnt \
    cant cannot couldnt wont wouldnt aint neither nor without nolonger none nothing nowhere nobody \
    않- 없- 못- 안 안나- 안적- 아니 아닙 아님 아닌 아냐 아녜";
/// Longest first, so that 에서 is not left as 에.
const KOREAN_ENDINGS: Words =
    "입니다 이에요 습니다 인가요 나요 에서 으로 예요 어요 은 는 이 가 을 를 에 의 로 와 과 요";

pub(super) fn is_negation(term: &Term) -> bool {
    term.is_in(NEGATIONS) && !term.is_in("아니면 아닌가 아닐까")
}

/// Whether a term adds nothing to what a clause is about.
pub(super) fn is_filler(term: &Term) -> bool {
    match term.is_korean() {
        true => term.is_in(FILLERS_KOREAN) || term.is_glued && korean::is_ending(&term.text),
        false => term.is_mark() || term.is_in(FUNCTION_WORDS) || term.is_in(FILLERS),
    }
}

/// Whether its ending shows that a word is no noun.
pub(super) fn is_verb(term: &Term) -> bool {
    match term.is_korean() {
        true => korean::is_verb(&term.text),
        false => {
            !term.is_capital && term.text.len() > 4 && korean::ends_in(&term.text, "ed ing ly")
        }
    }
}

/// The stems of the words that carry meaning.
pub(super) fn content_words(text: &[Term]) -> BTreeSet<String> {
    let mut stems = BTreeSet::new();
    stems.extend(text.iter().filter_map(content_word).map(String::from));
    stems
}

pub(super) fn content_word(term: &Term) -> Option<&str> {
    (term.is_word() && !term.is_in(FUNCTION_WORDS)).then(|| stem(&term.text))
}

pub(super) fn stem(word: &str) -> &str {
    let (endings, shortest) =
        if word.is_ascii() { ("ing ed es s e", 3) } else { (KOREAN_ENDINGS, 1) };
    let is_stem = |stem: &&str| stem.len() >= shortest;
    endings.split(' ').find_map(|ending| word.strip_suffix(ending).filter(is_stem)).unwrap_or(word)
}

/// A stem, cut to two syllables in Korean, where endings are too many to list.
pub(super) fn root(term: &Term) -> &str {
    let stem = stem(&term.text);
    if term.is_korean() { stem.get(..6).unwrap_or(stem) } else { stem }
}
