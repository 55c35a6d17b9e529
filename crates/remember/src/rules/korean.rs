//! Korean: a noun with its particle, just before a verb in a plain statement's ending.
//!
//! Korean leaves its subjects out, so a clause is the writer's unless it names somebody else.

use palimpsest_reading::{Sentence, Word};

use crate::predicates::*;
use crate::statement::Statement;
use crate::when::{Span, When};

const SPEAKERS: &str =
    "나 난 나는 나도 내가 저 전 저는 저도 제가 우리 우리는 우린 저희 저희는 우리가 저희가";
const OWNERS: &str = "내 제 나의 저의 우리 저희";
/// They say nothing of who or what.
const ADVERBS: &str = "지금 지금은 현재 현재는 요즘 요즘은 이제 이제는 이젠 아직 아직도 정말 진짜 너무 아주 많이 제일 가장 \
    참 사실 사실은 참고로 그리고 근데 그런데 그래서 아 네 응 안녕 안녕하세요 최근 최근에 얼마 전에 이번에 드디어 다시 새로 막 방금 어제 오늘 \
    지난주 지난주에 지난달 지난달에 지난 주에 달에 혼자 더 이상 더는 더이상 별로 좀 심한 계속 쭉 올해 작년 작년에";
/// With one of these, a sentence is supposed, reported or long past.
const DOUBTS: &str =
    "만약 만일 혹시 아마 꿈 소설 게임에서 예를 예전 옛날 어릴 어렸 한때 잠깐 잠시 내년 내일 다음";
/// What may follow a verb's stem in a statement. The last four join it to another clause.
const PRESENT: &str = "어 어요 아 아요 습니다 다 음 네요 거든요 답니다 고 는데 지만 어서";
const NOT_NOUNS: &str = "여기 거기 저기 어디 이곳 그곳 집 회사 학교 아파트 원룸 빌라 기숙사 주택 근처 시골 도시 곳 속 집안 이거 그거 저거 \
    이것 그것 것 거 걸 너 널 당신 뭐 무엇 누구 새집 밤 주말 재택 학원 병원 교회 헬스장 직장 카페 층";
const OCCUPATIONS: &str = "개발자 엔지니어 디자이너 교사 선생님 교수 강사 간호사 의사 약사 변호사 회계사 공무원 회사원 학생 연구원 \
    요리사 작가 기자 프로그래머 기획자 마케터 경찰관 소방관 군인 농부 프리랜서 번역가 건축가";
const DRINKS: &str = "커피 차 녹차 홍차 아메리카노 라떼 보리차";
const COPULAS: &str = "이에요 입니다 이예요 이고요 이고 이야 이다 인데요 인데 예요 에요 고 야 임";
const CHANGES: &str = "바뀌었 변경됐 변경되었 올랐 내렸";
/// The attributes that "my … is" may name.
const ATTRIBUTES: [(&str, &str); 12] = [
    ("이름", NAME),
    ("나이", AGE),
    ("고향", HOMETOWN),
    ("주소", ADDRESS),
    ("직업", JOB),
    ("직장", EMPLOYER),
    ("취미", LIKES),
    ("전공", STUDIES),
    ("생일", "birthday"),
    ("전화번호", "phone number"),
    ("이메일", "email"),
    ("월세", "rent"),
];

/// A verb, by the stems that take the endings of [`PRESENT`] and by its whole forms.
struct Frame {
    particles: &'static str,
    stems: &'static str,
    forms: &'static str,
    predicate: fn(&str) -> Option<&'static str>,
    ends: bool,
}

const fn frame(
    particles: &'static str,
    (stems, forms): (&'static str, &'static str),
    predicate: fn(&str) -> Option<&'static str>,
) -> Frame {
    Frame { particles, stems, forms, predicate, ends: false }
}

const FRAMES: [Frame; 14] = [
    frame(
        "에서 에",
        ("살 거주하", "삽니다 산다 사는데 거주해 거주해요 거주합니다"),
        |_| Some(HOME),
    ),
    frame("으로 로", ("이사했 이사왔 이사갔", ""), |_| Some(HOME)),
    frame(
        "에서 에",
        ("일하 근무하", "일해 일해요 일합니다 일한다 근무해 근무해요 근무합니다"),
        |_| Some(EMPLOYER),
    ),
    frame(
        "으로 로",
        ("일하 근무하", "일해 일해요 일합니다 일한다 근무해 근무해요 근무합니다"),
        |_| Some(JOB),
    ),
    frame("에 을 를 ", ("다니", "다녀 다녀요 다닙니다 다닌다"), |it| {
        Some(workplace(it))
    }),
    frame("으로 로 에", ("이직했 입사했 취직했 취업했", ""), |_| Some(EMPLOYER)),
    Frame {
        ends: true,
        ..frame("에서 을 를 ", ("퇴사했 그만뒀 그만두었", ""), |_| Some(EMPLOYER))
    },
    frame("을 를 도 ", ("좋아하", "좋아해 좋아해요 좋아합니다 좋아한다"), |_| Some(LIKES)),
    frame("을 를 도 ", ("싫어하", "싫어해 싫어해요 싫어합니다 싫어한다"), |_| Some(DISLIKES)),
    frame(
        "을 를 도 ",
        ("키우 기르", "키워 키워요 키웁니다 키운다 길러요"),
        |it| is_listed(it, "강아지 개 고양이 토끼 햄스터 앵무새 거북이").then_some(PET),
    ),
    frame(
        "을 를 도 ",
        ("배우 공부하 전공하", "배워 배워요 배웁니다 공부해 공부해요 공부합니다"),
        |_| Some(STUDIES),
    ),
    frame("을 를 ", ("마시", "마셔 마셔요 마십니다 마신다"), |it| {
        is_listed(it, DRINKS).then_some(DRINK)
    }),
    frame("으로 로", ("바꿨", ""), |it| is_listed(it, DRINKS).then_some(DRINK)),
    frame("에 ", ("알레르기있", ""), |_| Some(ALLERGY)),
];

fn workplace(name: &str) -> &'static str {
    if name.ends_with("학교") || name.ends_with('대') && name != "현대" {
        SCHOOL
    } else {
        EMPLOYER
    }
}

pub fn read(sentence: &str) -> Vec<Statement> {
    let words = Sentence::new(sentence, 0).words;
    let is_doubt = |it: &Word| it.is_in(DOUBTS) || it.text.ends_with('면') && !it.is("라면");
    let is_reported = |it: &Word| {
        ["다고", "대요", "래요", "다는", "더라"].iter().any(|end| it.text.ends_with(end))
    };
    if words.iter().any(|it| is_doubt(it) || is_reported(it)) {
        return Vec::new();
    }
    let words = joined(words.iter().map(|it| it.text));
    let (mut statements, mut start) = (Vec::new(), 0);
    for end in 1..=words.len() {
        let is_asked = end == words.len() && sentence.contains('?');
        let is_past =
            words.get(end).is_some_and(|next| next.starts_with("있었") || next.starts_with('싶'));
        let clause = Vec::from_iter(words[start..end].iter().map(String::as_str));
        if let Some(said) = statements_of(&clause).filter(|_| !is_asked && !is_past) {
            statements.extend(said);
            start = end;
        }
    }
    statements
}

/// Makes one word of a verb that is written as two: "이사 왔어요", "살고 있어요", "살지 않아요". A denial
/// becomes the word 안, before the verb.
fn joined<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut all: Vec<String> = Vec::new();
    for word in words {
        let word = word.replace("알러지", "알레르기");
        let last = all.last().map_or("", String::as_str);
        let bare = last.trim_end_matches(['가', '를', '도', '는']);
        let is_plain =
            |stem: char| word.strip_prefix(stem).is_some_and(|it| is_listed(it, PRESENT));
        let (denies, whole) = match last {
            _ if bare == "이사" && word.starts_with(['했', '왔', '갔']) => {
                (false, format!("이사{word}"))
            }
            _ if bare == "알레르기" && word.starts_with(['있', '없']) => {
                (word.starts_with('없'), format!("알레르기있{}", &word['있'.len_utf8()..]))
            }
            _ if last.ends_with('고') && is_plain('있') => (false, last.to_owned()),
            _ if last.ends_with('지') && is_plain('않') => {
                (true, format!("{}고", last.trim_end_matches('지')))
            }
            _ => {
                all.push(word);
                continue;
            }
        };
        all.pop();
        all.extend(denies.then(|| "안".to_owned()));
        all.push(whole);
    }
    all
}

/// `None` unless every word of the clause is accounted for.
fn statements_of(clause: &[&str]) -> Option<Vec<Statement>> {
    let is_over = clause.iter().any(|it| is_listed(it, "이상 더는 더이상 이제 이제는 이젠"));
    let is_denied = clause.contains(&"안");
    let is_idle = |it: &&str| is_listed(it, ADVERBS) || *it == "안" || date(it).is_some();
    let words = Vec::from_iter(clause.iter().copied().filter(|it| !is_idle(it)));
    let (verb, before) = words.split_last().filter(|_| !clause.last().is_some_and(is_idle))?;
    let is_own = before.first().is_some_and(|it| is_listed(it, SPEAKERS));
    let nouns = &before[usize::from(is_own)..];
    let mut said = FRAMES
        .iter()
        .find_map(|frame| frame.read(nouns, verb))
        .or_else(|| description(before, verb, is_own).map(|it| vec![it]))?;
    for it in &mut said {
        match (is_denied, it.predicate.as_str()) {
            (true, _) if it.ends || verb.contains(['했', '왔', '갔', '꿨']) => return None,
            (true, LIKES) if !is_over => it.predicate = DISLIKES.into(),
            _ => it.ends |= is_denied,
        }
        if verb.contains(['했', '왔', '갔', '꿨', '뒀', '었']) {
            it.when = when(clause);
        }
    }
    Some(said)
}

impl Frame {
    fn read(&self, nouns: &[&str], verb: &str) -> Option<Vec<Statement>> {
        let has_stem = |stem| verb.strip_prefix(stem).is_some_and(|it| is_listed(it, PRESENT));
        (is_listed(verb, self.forms) || self.stems.split(' ').any(has_stem)).then_some(())?;
        let (last, others) = nouns.split_last()?;
        let noun = self.particles.split(' ').find_map(|particle| without(last, particle))?;
        let predicate = (self.predicate)(noun).filter(|_| !is_listed(noun, NOT_NOUNS))?;
        let of = |noun: &str| Statement { ends: self.ends, ..Statement::new(predicate, noun) };
        let listed = |it: &&str| {
            ["이랑", "하고", "랑", "과", "와"].iter().find_map(|and| without(it, and)).map(of)
        };
        match others {
            [] => Some(vec![of(noun)]),
            [origin] if self.particles.starts_with("으로") && origin.ends_with("에서") => {
                let employer = without(origin, "에서")
                    .filter(|it| predicate == JOB && !is_listed(it, NOT_NOUNS));
                Some(
                    employer
                        .map(|it| Statement::new(EMPLOYER, it))
                        .into_iter()
                        .chain([of(noun)])
                        .collect(),
                )
            }
            [region]
                if predicate == HOME
                    && is_bare(region)
                    && noun.ends_with(['구', '동', '시', '군']) =>
            {
                Some(vec![of(&format!("{region} {noun}"))])
            }
            _ if is_many_valued(predicate) => {
                others.iter().map(listed).chain([Some(of(noun))]).collect()
            }
            _ => None,
        }
    }
}

/// The noun before a particle. With none, a word that ends as a subject does is no object.
fn without<'a>(word: &'a str, particle: &str) -> Option<&'a str> {
    let is_noun = !particle.is_empty() || is_bare(word);
    word.strip_suffix(particle).filter(|noun| is_noun && !noun.is_empty())
}

fn is_bare(word: &str) -> bool {
    let is_person = Sentence::new(word, 0).words.iter().any(Word::is_person);
    is_listed(word, "고양이 거북이 오이")
        || !is_person && !word.ends_with(['은', '는', '이', '가', '께', '서', '에', '로'])
}

/// "제 이름은 민아예요", "저는 34살이에요", "저는 간호사예요".
fn description(before: &[&str], last: &str, is_own: bool) -> Option<Statement> {
    // "제 월세는 70만원으로 올랐어요" is read as "제 월세는 70만원이에요".
    let is_change = |stem| last.strip_prefix(stem).is_some_and(|it| is_listed(it, PRESENT));
    if let Some((value, before)) = before.split_last()
        && CHANGES.split(' ').any(is_change)
    {
        let value = ["으로", "로"].iter().find_map(|it| without(value, it))?;
        return description(before, &format!("{value}이에요"), false);
    }
    let noun = COPULAS.split(' ').find_map(|it| without(last, it))?;
    let years = noun.strip_suffix(['살', '세']).filter(|it| it.parse::<u8>().is_ok());
    if let [owner, topic, lead @ ..] = before
        && is_listed(owner, OWNERS)
        && let Some(topic) = topic.strip_suffix(['은', '는', '이', '가'])
    {
        let (_, predicate) = ATTRIBUTES.iter().find(|(name, _)| *name == topic)?;
        let is_short = lead.is_empty() || [ADDRESS, "birthday", "rent"].contains(predicate);
        let value = [lead, &[years.unwrap_or(noun)]].concat().join(" ");
        let is_told =
            is_short && !is_listed(noun, "뭐 무엇 어디 비밀 아니") && !last.ends_with('고')
                || last.ends_with("이고");
        return is_told.then(|| Statement::new(predicate, &value));
    }
    let is_job = OCCUPATIONS.split(' ').any(|job| noun.ends_with(job));
    match (&before[usize::from(is_own)..], years) {
        _ if !is_own => None,
        ([], Some(years)) => Some(Statement::new(AGE, years)),
        ([], _) if is_listed(noun, "채식주의자 비건") => Some(Statement::new(DIET, noun)),
        ([], _) if is_job => Some(Statement::new(JOB, noun)),
        ([field], _) if is_job && is_bare(field) && !field.ends_with(['한', '던', '운', '쁜']) => {
            Some(Statement::new(JOB, &format!("{field} {noun}")))
        }
        ([place], _) if noun == "출신" => Some(Statement::new(HOMETOWN, place)),
        _ => None,
    }
}

/// The number and the unit of "2021년" or "3월에".
fn date(word: &str) -> Option<(u32, &str)> {
    let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = word[..word.len() - unit.len()].parse().ok()?;
    Some((number, unit.trim_end_matches('에')))
        .filter(|(_, unit)| is_listed(unit, "년 월 개월 달 주"))
}

fn when(clause: &[&str]) -> When {
    let count = |units| {
        clause.iter().filter_map(|it| date(it)).find(|it| is_listed(it.1, units)).map(|it| it.0)
    };
    let year = count("년").and_then(|it| i32::try_from(it).ok());
    let ago = [("년", 365), ("개월 달", 30), ("주", 7)].into_iter();
    let mut ago = ago.filter_map(|(units, days)| Some(Span::Ago(count(units)?, days)));
    let span = match (year, count("월")) {
        _ if clause.contains(&"전에") => ago.next(),
        _ if clause.iter().any(|it| it.starts_with("작년")) => Some(Span::LastYear),
        (year, Some(month)) => Some(Span::Month(year, month)),
        (year, _) => year.map(Span::Year),
    };
    span.map_or(When::Now, When::In)
}
