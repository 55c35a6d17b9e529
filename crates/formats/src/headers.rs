//! What a column's name says about it.

use crate::Field;
use crate::text::keyword;

/// How surely a header means a field, surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Own,
    Synonym,
    /// One of the usual words, dressed up, as in `effective_to` or `end_time`.
    Usual,
    /// Such a word among others, as in `lease_end`. It counts only over a column of dates.
    Loose,
}

const STARTS: &str = "start starts started from since begin begins effective 시작 개시";
const ENDS: &str = "end ends ended until till to thru through expiry expires expired expire expiration termination 종료 만료";
const BEFORE: &str =
    "dbt row record period date validity valid effective eff active 유효 적용 기간";
const AFTER: &str = "utc timestamp time date at on dt ts 일자 일시 날짜 시각 시간 일";
const BOOKKEEPING: &str =
    "created updated loaded load modified inserted ingested exported generated 생성 수정 적재 등록";

impl Field {
    /// Its own name, then the other headers that mean it.
    pub(crate) fn names(self) -> &'static [&'static str] {
        match self {
            Self::Subject => &["subject", "entity", "주어", "주체"],
            Self::Predicate => &["predicate", "attribute", "property", "술어", "서술어", "속성"],
            Self::Object => &["object", "value", "목적어", "객체", "값"],
            Self::ValidFrom => &[
                "valid_from",
                "validstart",
                "start",
                "from",
                "startdate",
                "유효시작",
                "유효시작일",
                "시작일",
            ],
            Self::ValidTo => &[
                "valid_to",
                "validuntil",
                "validend",
                "end",
                "until",
                "to",
                "enddate",
                "유효종료",
                "유효종료일",
                "종료일",
            ],
            Self::RecordedAt => {
                &["recorded_at", "recorded", "recordedon", "기록일", "기록시각", "기록일시"]
            }
            Self::Intent => &["intent", "의도"],
            Self::Source => &["source", "출처"],
            Self::Confidence => &["confidence", "신뢰도", "확신도"],
            Self::Strategy => &["strategy", "전략"],
            Self::Valid => &["valid", "validat", "유효시간"],
            Self::Known => &["known", "knownat", "시스템시간"],
            Self::Text => &["text", "content", "message", "body", "note", "내용", "본문", "메모"],
            Self::OccurredAt => &[
                "occurred_at",
                "date",
                "datetime",
                "timestamp",
                "createdat",
                "날짜",
                "일자",
                "일시",
            ],
            Self::Author => &["author", "sender", "speaker", "user", "role", "작성자"],
            Self::Tags => &["tags", "tag", "labels", "topic", "태그"],
        }
    }

    pub(crate) fn fit(self, header: &str) -> Option<Fit> {
        let whole = keyword(header);
        let is_it = |name: &&str| name.bytes().filter(|&byte| byte != b'_').eq(whole.bytes());
        if let Some(at) = self.names().iter().position(is_it) {
            return Some(if at == 0 { Fit::Own } else { Fit::Synonym });
        }
        let usual = match self {
            Self::ValidFrom => STARTS,
            Self::ValidTo => ENDS,
            _ => return None,
        };
        let is_usual = |word: &str| usual.split(' ').any(|usual| dresses(word, usual));
        match is_usual(&whole) {
            true => Some(Fit::Usual),
            // "Effective" alone is a start, but not in "effective review".
            false => {
                words(header).any(|it| it != "effective" && is_usual(&it)).then_some(Fit::Loose)
            }
        }
    }

    /// Whether a header means it, whatever is in the column.
    pub(crate) fn is_named_by(self, header: &str) -> bool {
        self.fit(header).is_some_and(|fit| fit < Fit::Loose)
    }
}

/// Whether it tells of the row, and not of the row's subject.
pub(crate) fn is_bookkeeping(header: &str) -> bool {
    let stems = || BOOKKEEPING.split(' ');
    // A load is also a weight.
    let is_stem = |word: &str| stems().any(|stem| dresses(word, stem)) && word != "load";
    let whole = keyword(header);
    words(header).next().is_some_and(|first| first == "dbt")
        || is_stem(whole.strip_prefix("last").unwrap_or(&whole))
        || words(header).any(|word| is_stem(&word))
}

/// Whether `word` is `core`, with nothing round it but the likes of `valid` and `date`.
fn dresses(word: &str, core: &str) -> bool {
    let is_made_of = |mut text: &str, parts: &str| {
        while let Some(rest) = parts.split(' ').find_map(|part| text.strip_prefix(part)) {
            text = rest;
        }
        text.is_empty()
    };
    word.split_once(core)
        .is_some_and(|(before, after)| is_made_of(before, BEFORE) && is_made_of(after, AFTER))
}

/// Split at marks, and where a capital follows a small letter.
fn words(header: &str) -> impl Iterator<Item = String> {
    let mut spaced = String::new();
    for c in header.chars() {
        if c.is_ascii_uppercase() && spaced.ends_with(|last: char| last.is_ascii_lowercase()) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let words = spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words.map(keyword)).into_iter()
}
