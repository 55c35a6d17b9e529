use palimpsest_text::Language;
use palimpsest_ui::tr;

use super::report::{ANOMALIES, Mark, Method, Row};

pub const MARKS: [Mark; 3] = [Mark::Admits, Mark::Excludes, Mark::Abstains];

pub fn anomaly(column: usize, lang: Language) -> &'static str {
    lang.pick(
        ["replay inconsistency", "belief-drift skew", "audit erasure"],
        ["판정 재현 불일치", "믿음 표류 스큐", "감사 소거"],
    )[column]
}

/// Its name, and what it means.
pub fn method(method: Method, lang: Language) -> (&'static str, &'static str) {
    match method {
        Method::Transcribed => lang.pick(
            ("Transcribed", "What was checked is the author’s own transcription of the system’s logic, not its code."),
            ("옮겨 적음", "검사한 것은 실제 코드가 아니라, 저자가 옮겨 적은 시스템의 논리입니다."),
        ),
        Method::Run => lang.pick(
            ("Code run", "The real code was run, with a deterministic stand-in for its judge."),
            ("코드 실행", "판정자만 결정적인 대역으로 바꾸고 실제 코드를 돌렸습니다."),
        ),
    }
}

/// A tone, the paper's letter, and a word.
pub fn mark(mark: Mark, lang: Language) -> (&'static str, &'static str, &'static str) {
    match mark {
        Mark::Admits => ("is-fault", "A", lang.pick("admits", "허용")),
        Mark::Excludes => ("is-current", "X", lang.pick("excludes", "배제")),
        Mark::Abstains => ("is-neutral", "–", lang.pick("no verdict", "판정 없음")),
    }
}

pub fn claim(row: &Row, column: usize, lang: Language) -> String {
    let (system, code, cell) = (&row.system, ANOMALIES[column], &row.cells[column]);
    let verb = mark(cell.claimed, lang).2;
    let finding =
        match (cell.observed, row.method) {
            (Mark::Abstains, _) => lang.pick("but did not observe it", "관찰하지는 못했습니다"),
            (observed, _) if observed != cell.claimed => {
                lang.pick("but observed the opposite", "관찰된 것은 그 반대였습니다")
            }
            (_, Method::Transcribed) => lang
                .pick("and finds so in its transcription", "옮겨 적은 논리에서도 그랬다고 합니다"),
            (_, Method::Run) => lang
                .pick("and reports the same from running it", "실제로 돌려 보니 그랬다고 합니다"),
        };
    match cell.claimed {
        Mark::Abstains => tr!(
            lang,
            "The paper gives no verdict on {code} for {system}.",
            "논문은 {system}의 {code}에 대해 판정하지 않습니다."
        ),
        _ => tr!(
            lang,
            "The paper claims that {system} {verb} {code}, {finding}.",
            "논문의 주장은 {system}의 {code} {verb}입니다. {finding}."
        ),
    }
}
