//! Problems and notices in the reader's language. The English is the binary's own.

use palimpsest_formats::{Cause, Field, Notice, Problem};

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
    let text = match notice {
        Notice::Encoding(encoding) => {
            let name = encoding.name();
            tr!(lang, "Read as {name}", "{name} 인코딩으로 읽었습니다")
        }
        Notice::UnusedColumns(names) => {
            let names = names.join(", ");
            tr!(lang, "Columns not used: {names}", "쓰지 않은 열: {names}")
        }
        Notice::SkippedLines(lines) => {
            let lines = lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
            tr!(
                lang,
                "Skipped comments or totals on line {lines}",
                "주석이나 합계여서 건너뛴 줄: {lines}"
            )
        }
    };
    shorten(&text, LONGEST) + "."
}

fn in_korean(cause: &Cause) -> String {
    let name = |field: &Field| format!("{}({field})", words::field(*field, Lang::Ko));
    match cause {
        Cause::Empty => "파일이 비어 있습니다".into(),
        Cause::Workbook => "텍스트가 아니라 통합 문서나 압축 파일입니다. 시트를 CSV로 저장해 주세요".into(),
        Cause::UnknownEncoding => "UTF-8, UTF-16, CP949, Windows-1252 텍스트가 아닙니다. CSV UTF-8로 저장해 주세요".into(),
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
