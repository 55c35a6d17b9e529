//! A script's problems in the reader's language. The English is the parser's own.

use palimpsest_schedule::{Cause, Problem};
use palimpsest_text::Language;
use palimpsest_ui::tr;

const MOST_LISTED: usize = 5;

pub fn problems(problems: &[Problem], lang: Language) -> Vec<String> {
    let describe = |Problem { line, column, cause, .. }: &Problem| {
        let cause = lang.pick(cause.to_string(), in_korean(cause));
        tr!(
            lang,
            "Script line {line}, column {column}: {cause}.",
            "스크립트 {line}번째 줄 {column}번째 글자: {cause}."
        )
    };
    let more = problems.len().saturating_sub(MOST_LISTED);
    let rest = (more > 0).then(|| tr!(lang, "And {more} more.", "그 밖에 {more}개가 더 있습니다."));
    problems.iter().take(MOST_LISTED).map(describe).chain(rest).collect()
}

fn in_korean(cause: &Cause) -> String {
    match cause {
        Cause::Expected { wanted, found } => {
            format!("“{wanted}” 자리에 다른 것이 있습니다: “{found}”")
        }
        Cause::ExpectedTerm(found) => {
            format!("이름이나 값이 올 자리에 다른 것이 있습니다: “{found}”")
        }
        Cause::Unsupported(found) => format!("여기서는 지원하지 않습니다: “{found}”"),
        Cause::UnclosedQuote => "따옴표가 닫히지 않았습니다".into(),
        Cause::UnknownTable(name) => format!("“{name}” 테이블이 없습니다"),
        Cause::UnknownColumn(name) => format!("“{name}” 열이 없습니다"),
        Cause::Repeated(name) => format!("“{name}” 이름이 두 번 나옵니다"),
        Cause::WrongType { wanted, found } => {
            format!("{wanted} 값이 올 자리에 {found} 값이 있습니다")
        }
        Cause::WrongCount { wanted, found } => {
            format!("값이 {wanted}개여야 하는데 {found}개입니다")
        }
        Cause::OutOfRange => "int에 담을 수 없는 수입니다".into(),
        Cause::TooComplex => "식이 너무 길거나 너무 깊습니다".into(),
        Cause::Untagged => "-- T1 같은 주석으로 이 문장의 세션을 정해 주세요".into(),
        Cause::NoSteps => {
            "세션이 정해진 문장이 없습니다. 줄 끝에 -- T1 같은 주석을 붙여 주세요".into()
        }
        Cause::BadSession(last) => format!("세션은 T1부터 T{last}까지입니다"),
        Cause::TooLong(most) => format!("스크립트에는 문장을 {most}개까지 쓸 수 있습니다"),
        Cause::TooLarge(most) => format!("스크립트는 {most} KB를 넘을 수 없습니다"),
        Cause::TooManyRows(most) => format!("스크립트에는 행을 {most}개까지 넣을 수 있습니다"),
        Cause::TooManyColumns(most) => format!("열은 {most}개까지 쓸 수 있습니다"),
        Cause::LongText(most) => format!("문자열은 {most}자를 넘을 수 없습니다"),
        Cause::TooManyReplays(most) => format!("replay는 문장을 {most}개까지 되풀이할 수 있습니다"),
        Cause::ExpectedOneOf { options, found } => {
            format!("{options} 중 하나가 올 자리에 다른 것이 있습니다: “{found}”")
        }
        Cause::UnknownVariable(name) => format!("이 세션은 아직 “{name}” 값을 읽지 않았습니다"),
        Cause::BadOperation(found) => {
            format!("r1[x], w2[x=5], c1, a2 같은 연산이 올 자리에 다른 것이 있습니다: “{found}”")
        }
        Cause::Mixed => {
            "SQL과 에이전트 단계를 한 스크립트에 섞어 쓰는 것은 지원하지 않습니다".into()
        }
        Cause::NothingAsked => "이 세션에는 가릴 것이 없습니다. 먼저 ask나 weigh를 쓰세요".into(),
        Cause::BadConfidence => "신뢰도는 0.8처럼 0에서 1 사이의 수입니다".into(),
        Cause::Setup(failure) => format!(
            "준비 문장이 실패합니다. {}",
            super::failure(*failure, Language::Korean).trim_end_matches('.')
        ),
    }
}
