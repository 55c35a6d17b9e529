//! Reads the words with which people name a session: `T1`, `Terminal 2`, `세션 A`, `Alice`.

const KINDS: &str = "session sess terminal term transaction trans txn trx tx connection conn \
    client window tab console shell psql user process thread t s \
    세션 터미널 트랜잭션 트랜젝션 연결 접속 클라이언트 창 탭 콘솔 사용자";
/// As in `now back in session 1` and `step 3: T2`.
const LEAD_INS: &str = "in on from to back now then switch open the a step 다시 이제 단계";
const COUNTS: [&str; 4] = [
    "one first 1st 첫 첫번째 첫째",
    "two second 2nd 두 두번째 둘째",
    "three third 3rd 세 세번째 셋째",
    "four fourth 4th 네 네번째 넷째",
];
/// What heads a part of a script or says what a line does, and the prompts of database shells.
const NOT_NAMES: &str = "setup schema table tables data init note notes todo example result \
    results output expected check verify cleanup final error ok blocks blocked waits waiting fails \
    begin start commit rollback abort end select insert update delete read write step sql mysql \
    mariadb psql postgres 준비 설정 초기화 테이블 데이터 참고 주의 예제 결과 확인 정리 오류 대기 \
    시작 종료 커밋 롤백 조회 수정 삽입 삭제";
const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Who {
    Number(u8),
    /// A name or a letter.
    Name(String),
    /// Hermitage's word for a session that is not in a transaction.
    Either,
}

/// Words that may be a label.
#[derive(Clone, Debug)]
pub(super) struct Mention<'a> {
    pub who: Who,
    /// It says that it means a session, as `Session A` and `T1` do, and `A` and `1` do not.
    pub is_explicit: bool,
    /// It is set apart from what follows, and is not the subject of a sentence.
    pub stands_apart: bool,
    pub remark: &'a str,
}

impl Who {
    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Name(one), Self::Name(other)) => one.eq_ignore_ascii_case(other),
            _ => self == other,
        }
    }

    pub fn letter(&self) -> Option<u8> {
        match self {
            Self::Name(name) if name.len() == 1 => Some(name.as_bytes()[0].to_ascii_uppercase()),
            _ => None,
        }
    }
}

/// The tag that scripts are printed with: `-- T1`, whatever follows it.
pub(super) fn tag(comment: &str) -> Option<Mention<'_>> {
    let body = comment.strip_prefix("--")?.trim_start_matches('-').trim_start();
    let (word, rest) =
        body.split_at(body.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(body.len()));
    let who = match word.strip_prefix(['T', 't']).and_then(number) {
        Some(number) => Who::Number(number),
        None if word.eq_ignore_ascii_case("either") => Who::Either,
        None => return None,
    };
    let remark =
        rest.trim_start_matches(|c: char| c.is_whitespace() || ",.:".contains(c)).trim_end();
    Some(Mention { who, is_explicit: true, stands_apart: stands_apart(rest), remark })
}

/// The session that a comment or a prefix begins by naming, if it may be naming one.
pub(super) fn mention(text: &str) -> Option<Mention<'_>> {
    let text = text.strip_suffix("*/").unwrap_or(text);
    if text.starts_with(['`', '\\']) {
        return None;
    }
    let mut rest = text;
    for _ in 0..5 {
        if let Some((who, rest)) = explicit(rest) {
            return Some(Mention::new(who, true, rest));
        }
        let (skipped, after) = word(rest);
        if !is_among(LEAD_INS, skipped) && number(skipped).is_none() {
            break;
        }
        rest = after;
    }
    let (mut first, mut rest) = word(text);
    // `세션 민수` and `User Bob` are no surer than `Bob`, since `트랜잭션 종료` looks the same.
    if first.len() > 1 && is_among(KINDS, first) && !word(rest).0.starts_with(char::is_lowercase) {
        (first, rest) = word(rest);
    }
    Some(Mention::new(number(first).map(Who::Number).or_else(|| name(first))?, false, rest))
}

impl<'a> Mention<'a> {
    fn new(who: Who, is_explicit: bool, rest: &'a str) -> Self {
        let is_ornament = |c: char| c.is_whitespace() || "-=*#~_>–—─".contains(c);
        let remark = rest.trim_start_matches(|c| is_ornament(c) || ",.:：)]】".contains(c));
        let remark = remark.lines().next().unwrap_or_default().trim_end_matches(is_ornament);
        Self { who, is_explicit, stands_apart: stands_apart(rest), remark }
    }
}

fn stands_apart(rest: &str) -> bool {
    let (next, after) = word(rest);
    // `1에서 실행` is "run in 1", but with more words it is likely to be about session 1.
    let after = if next == "에서" { word(after).1 } else { after };
    let ends = word(after).0.is_empty() || !after.trim_start().starts_with(char::is_alphanumeric);
    let is_filler = is_among("again continued continues 에서 계속", next) && ends;
    let gap = rest.trim_start_matches([' ', '\t']);
    is_filler || !gap.starts_with(|c: char| c.is_alphanumeric() || "'’&/".contains(c))
}

/// A kind of session and which one, in either order, and the text after them.
fn explicit(text: &str) -> Option<(Who, &str)> {
    let (first, rest) = word(text);
    let (second, after) = word(rest);
    let is_joined =
        rest[..rest.len() - after.len() - second.len()].chars().all(|c| " \t#_-".contains(c));
    if is_among(KINDS, first) && is_joined {
        if let Some(found) = explicit(rest).filter(|_| !is_among(KINDS, second)) {
            return Some(found);
        }
        // In `user table` and `transaction begins`, the second word is no name.
        let is_name =
            second.starts_with(|c: char| c.is_uppercase()) && first.starts_with(['S', 's']);
        let named = || name(second).filter(|_| is_name && first.len() > 1 && stands_apart(after));
        return Some((which(second).or_else(named)?, after));
    }
    let fused = KINDS.split(' ').find_map(|kind| {
        let (head, id) = first.split_at_checked(kind.len())?;
        // `TA` and `SessionB` are labels, but `to` and `sessions` are not.
        let is_id = id.starts_with(|c: char| c.is_ascii_digit())
            || (id.len() == 1 && kind != "s" && id != id.to_ascii_lowercase() && first != "TO");
        which(id).filter(|_| is_id && head.eq_ignore_ascii_case(kind))
    });
    if let Some(who) = fused {
        return Some((who, rest));
    }
    let (kind, after) = if is_among("번 번째", second) { word(after) } else { (second, after) };
    let is_article = first.eq_ignore_ascii_case("a") && kind.is_ascii();
    // `2 sessions` and `두 세션` count them.
    let is_count =
        kind == second && (number(first).is_some() || is_among("one two 두 세 네", first));
    let is_kind = kind.len() > 1 && is_among(KINDS, kind) && is_joined;
    Some((which(first).filter(|_| is_kind && !is_article && !is_count)?, after))
}

fn which(word: &str) -> Option<Who> {
    let counted = (1..).zip(COUNTS).find(|(_, words)| is_among(words, word));
    let number = number(word).or(counted.map(|(number, _)| number));
    number.map(Who::Number).or_else(|| name(word).filter(|_| word.len() == 1))
}

fn name(word: &str) -> Option<Who> {
    let is_name = word.starts_with(char::is_alphabetic)
        && word.chars().count() <= LONGEST_NAME
        && !is_among(NOT_NAMES, word)
        && (word.len() == 1 || !is_among(KINDS, word));
    is_name.then(|| Who::Name(word.to_owned()))
}

fn number(digits: &str) -> Option<u8> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u8::MAX))
}

/// The next word and what follows it. A Korean particle after `1` or `A` is a word of its own.
fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let mut previous = ' ';
    let ends = |c: char| {
        let follows_ascii = std::mem::replace(&mut previous, c).is_ascii_alphanumeric();
        !c.is_alphanumeric() || (follows_ascii && c >= '\u{1100}')
    };
    text.split_at(text.find(ends).unwrap_or(text.len()))
}

pub(super) fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
