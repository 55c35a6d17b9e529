//! Closed classes of words. None of them names a topic.

pub const FIRST_PERSON: &str = "i i'm i've i'd i'll my me we we're we've we'll our us";
pub const SUBJECTS: &str = "i i'm i've i'd i'll we we're we've we'll it it's they they've they're he he's she she's that's";
pub const ASKING: &str = "can could do does would what how any should";
pub const KOREAN_COUNTERS: &str = "개 명 마리 번 권 잔 대 살 시 달 장 곳 편";
pub const KOREAN_ENDINGS: &str = "이에요 입니다 예요 이고 이야 에서 으로 로 에 을 를 은 는";
pub const PERIODS: &str = "second seconds minute minutes hour hours day days night nights week weeks month months year years";
pub const UNITS: &str = "percent pounds lbs kg kilos miles km kilometers kilometres meters metres \
    feet inches ounces oz cups tablespoons teaspoons gallons liters litres degrees";
pub const TITLES: &str = "dr mr mrs ms prof 님 씨";
pub const DETERMINERS: &str = "a an the my our this that his her their some";

/// Common verbs that do not end in -ed. A question often swaps one for another.
pub const VERBS: &str = "go going went gone take taking took taken buy bought purchase own spend spent see seen saw write written \
    wrote read reach keep keeping kept store attend dedicate devote make made earn play use using need live work meet met wake \
    hang hanging stay staying visit move wear wore worn lead led run ran catch caught lose lost win won sell sold pay paid \
    finish complete add try watch drink eat cost hold held put set find found 사는 하는 쓰는 다니는";

pub const IRREGULAR_PASTS: &str = "was were had went saw met left took came gave made found lost ran ate told got \
    bought brought sold spent paid built broke began became chose won wrote sent threw drove flew fell grew kept born";

/// Words that any chat has, whatever it is about.
pub const SMALL_TALK: &str = "way speaking actually really recently lately currently current now already still far since so total think \
    thinking thought wondering wonder know like love want hoping hope planning plan looking trying get getting got gotten give \
    help recommend recommendations suggest suggestions tips advice ideas idea thanks thank great good nice amazing awesome \
    happy excited glad interested curious sure pretty quite bit lot lots little few many much more most often long usually \
    always ever never even well oh yes yeah okay anyway again around about over under up down out off back through \
    after before during until every each per all both other others different new old recent last past next first \
    one ones thing things something anything stuff kind type sort moment right today yesterday tomorrow ago \
    managed manage realized remember mentioned say said tell told feel feeling considering maybe might may will must let only \
    please another same own times including especially previous previously initially earlier name amount number \
    started start starting don't didn't can't you're there's what's typically least between enough forward soon itself along across near almost nearly roughly \
    지금 현재 요즘 이제 제가 저는 내가 나는 우리 저희 그리고 그런데 근데 정말 너무 혹시 벌써 몇 얼마 어디 언제 무슨 무엇 누구 누가 사용자";

/// The answer to a question that the memory has nothing on, in the question's language. It is graded
/// and recorded like a model's.
pub const UNKNOWN: &str = "I don't know.";
pub const KOREAN_UNKNOWN: &str = "모르겠어요.";
