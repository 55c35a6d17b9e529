//! Problems and notices in the reader's language. The English is the binary's own.

use palimpsest_formats::{Cause, Doubt, Field, Notice, Problem};

use crate::words::{self, shorten};
use crate::{Lang, tr};

const PROBLEMS_SHOWN: usize = 5;
const LONGEST: usize = 400;

pub fn describe_problems(problems: &[Problem], lang: Lang) -> Vec<String> {
    let describe = |Problem { line, cause }: &Problem| {
        let cause = describe_cause(cause, lang);
        tr!(lang, "Line {line}: {cause}", "{line}번째 줄: {cause}")
    };
    let more = problems.len().saturating_sub(PROBLEMS_SHOWN);
    let rest = (more > 0).then(|| tr!(lang, "And {more} more.", "그 밖에 {more}건이 더 있습니다."));
    problems.iter().take(PROBLEMS_SHOWN).map(describe).chain(rest).collect()
}

pub fn describe_cause(cause: &Cause, lang: Lang) -> String {
    let text = match lang {
        Lang::En => cause.to_string(),
        Lang::Ko => in_korean(cause),
    };
    shorten(&text, LONGEST) + "."
}

pub fn describe_notice(notice: &Notice, lang: Lang) -> String {
    let korean = match notice {
        Notice::Encoding(name) => format!("인코딩을 {name}(으)로 짐작해 읽었습니다"),
        Notice::Wide { subject, predicates } => {
            format!(
                "넓은 표로 읽었습니다. 주어는 “{subject}” 열이고, 술어는 {}입니다",
                predicates.join(", ")
            )
        }
        Notice::TakenFor(field, header) => {
            format!("“{header}” 열을 {} 열로 읽었습니다", words::field(*field, Lang::Ko))
        }
        Notice::InclusiveEnds => {
            "종료일이 다음 시작일의 전날이어서, 종료일도 기간에 넣어 읽었습니다".into()
        }
        Notice::NoSuchPredicate(name) => format!("술어가 “{name}”인 행이 없습니다"),
        Notice::UnusedColumns(names) => format!("쓰지 않은 열: {}", names.join(", ")),
        Notice::SkippedLines(lines) => {
            format!(
                "제목, 주석, 합계여서 건너뛴 줄: {}",
                Vec::from_iter(lines.iter().map(usize::to_string)).join(", ")
            )
        }
    };
    let mut text = lang.pick(notice.to_string(), korean);
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    shorten(&text, LONGEST) + "."
}

fn in_korean(cause: &Cause) -> String {
    let name = |field: &Field| format!("{}({field})", words::field(*field, Lang::Ko));
    match cause {
        Cause::Empty => "파일이 비어 있습니다".into(),
        Cause::Workbook => "텍스트가 아니라 통합 문서나 압축 파일입니다. 시트를 CSV로 저장해 주세요".into(),
        Cause::NotText => "텍스트가 아니거나, 바이트 순서 표시(BOM)가 없는 UTF-16입니다. UTF-8로 저장해 주세요".into(),
        Cause::NotIn(name) => format!("이 줄은 {name} 인코딩에 맞지 않습니다"),
        Cause::AboveHeader { header_line } => format!("날짜가 있는 행인데 {header_line}번째 줄의 머리글보다 위에 있습니다. 옮기거나 지워 주세요"),
        Cause::OtherSeparator { header_line } => format!("{header_line}번째 줄의 머리글과 구분자가 다릅니다. 두 부분을 같은 형식으로 저장하거나 따로 불러오세요"),
        Cause::NoSuchColumn { header, found } => format!("“{header}” 열이 없습니다. 파일에 있는 열: {}", found.join(", ")),
        Cause::KeysDifferByCase { key, other, other_line } => {
            format!("“{key}” 키와 {other_line}번째 줄의 “{other}” 키는 대소문자만 다릅니다. 같은 키일 수도, 다른 키일 수도 있습니다")
        }
        Cause::RivalValues { subject, predicate, value, other, other_line } => {
            format!("“{subject} {predicate}” 값이 여기서는 “{value}”, {other_line}번째 줄에서는 “{other}”인데, 시작일도 기록일도 같습니다")
        }
        Cause::MixedZones { local, zoned, other_line } => {
            format!("“{local}”에는 UTC와의 시차가 없는데, {other_line}번째 줄의 “{zoned}”에는 있습니다")
        }
        Cause::PossibleEnd(header) => format!("종료 열이 없는데, “{header}” 열의 날짜가 종료일일 수 있습니다"),
        Cause::MaybeWide(otherwise, doubt) => {
            let doubt = match doubt {
                Doubt::NoEnd => "종료 열이 없습니다".into(),
                Doubt::Overlap { subject, other_line } => format!("“{subject}”의 이 기간이 {other_line}번째 줄의 기간과 겹칩니다"),
                Doubt::DatesFirst(first) => format!("첫 열(“{first}”)에 날짜가 들어 있습니다"),
                Doubt::UniqueFirst { first, other } => format!("첫 열(“{first}”)의 값은 되풀이되지 않고 “{other}” 열의 값은 되풀이됩니다"),
            };
            format!("{}. 열마다 술어가 하나인 넓은 표일 수 있지만, {doubt}", in_korean(otherwise))
        }
        Cause::BrokenQuote => "따옴표로 시작한 칸이 제대로 끝나지 않습니다. 따옴표를 닫고, 칸 안의 따옴표는 두 번 써 주세요".into(),
        Cause::TooManyCells { found, expected } => {
            format!("머리글은 {expected}칸인데 이 행은 {found}칸입니다. 구분자가 든 칸은 따옴표로 감싸 주세요")
        }
        Cause::Json { column, detail } => format!("{column}번째 글자에서 JSON 문법이 틀렸습니다 ({detail})"),
        Cause::TrailingComma(column) => format!("JSON에서는 마지막 항목 뒤에 쉼표를 쓸 수 없습니다. {column}번째 글자 앞의 쉼표를 지워 주세요"),
        Cause::NotAnObject => "열마다 필드가 하나씩 있는 JSON 객체가 와야 합니다".into(),
        Cause::TooManyFields(most) => format!("객체들의 필드 이름이 {most}가지를 넘습니다"),
        Cause::TooLarge { million_rows, million_cells } => format!("표는 {million_rows}00만 행, {million_cells}00만 칸을 넘을 수 없습니다. 파일을 나눠 주세요"),
        Cause::MissingColumns { missing, found } => {
            let missing = missing.iter().map(name).collect::<Vec<_>>().join(", ");
            format!("{missing} 열을 찾지 못했습니다. 파일에 있는 열: {}", found.join(", "))
        }
        Cause::RivalColumns { field, first, second } => {
            format!("“{first}”, “{second}” 가운데 어느 쪽이 {} 열인지 알 수 없습니다", name(field))
        }
        Cause::Missing(field) => format!("{} 칸이 비어 있습니다", name(field)),
        Cause::MissingObject => "값(object) 칸이 아예 없습니다. 철회하려면 빈 값을 넣어 주세요".into(),
        Cause::Nested(field) => format!("{} 칸에 값 하나가 아니라 목록이나 객체가 들어 있습니다", name(field)),
        Cause::BadDate { field, text } => {
            format!("{} “{text}”: 날짜로 읽을 수 없습니다. 2024-03-01이나 2024-03-01 14:30처럼 써 주세요", name(field))
        }
        Cause::AmbiguousDate { field, text, readings } => {
            format!("{} “{text}”: {} 가운데 어느 날짜인지 알 수 없습니다", name(field), readings.join(", "))
        }
        Cause::EmptyPeriod { from, to } => {
            format!("유효 종료({to})가 유효 시작({from})보다 뒤여야 합니다. 종료 시점은 기간에 들어가지 않습니다")
        }
        Cause::BadConfidence(text) => format!("신뢰도 “{text}”: 0에서 1 사이의 수나 백분율이어야 합니다"),
        Cause::BadIntent(text) => format!("의도 “{text}”: 변경(change)이나 정정(correction)이어야 합니다"),
        Cause::BadStrategy(text) => {
            format!("전략 “{text}”: 최신 우선(last-writer-wins)이나 증거 가중(evidence-weighted)이어야 합니다")
        }
    }
}
