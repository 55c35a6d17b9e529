//! What stops a file from being read, in English and Korean.

use crate::MAX_INFLATED_BYTES;
use crate::text::MOST_MILLION_PARTS;

const LIMIT_MIB: u64 = MAX_INFLATED_BYTES >> 20;

/// `Display` gives the cause in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Problem {
    /// Counted from 1. In a ZIP, a line of the file that the cause names.
    pub line: usize,
    pub cause: Cause,
}

/// Items count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("there is no conversation in this")]
    Empty,
    #[error(
        "no conversation has a date; give each a date field, or a heading such as \"# 2024-03-01\""
    )]
    Undated,
    #[error("this cannot be read as text; save it as UTF-8")]
    UnknownEncoding,
    #[error(
        "this is a web page or a document; give the export's conversations.json, or paste the text"
    )]
    Document,
    #[error("invalid JSON at column {column}, at `{found}`: {detail}")]
    Json { column: usize, found: String, detail: String },
    #[error("JSON allows no comma after the last item; remove the one before column {0}")]
    TrailingComma(usize),
    #[error("the JSON stops before its end; the file may have been cut short")]
    Truncated,
    #[error(
        "expected a conversation or a question, with one of haystack_sessions, mapping, chat_messages, messages or turns"
    )]
    UnknownItem,
    #[error("questions and plain conversations are mixed; keep them in separate files")]
    Mixed,
    #[error("{0} is missing")]
    Missing(&'static str),
    #[error("{field} must be {}", .expected.names().0)]
    WrongShape { field: &'static str, expected: Shape },
    #[error("{field} has {found} entries but haystack_sessions has {expected}")]
    Uneven { field: &'static str, found: usize, expected: usize },
    #[error("the role \"{0}\" is neither user nor assistant")]
    UnknownRole(String),
    #[error("mapping has no message \"{0}\", or leads back to it in a loop")]
    BrokenBranch(String),
    #[error("the ZIP is damaged or incomplete; download it again")]
    DamagedArchive,
    #[error(
        "the ZIP has a password or an unusual compression; unzip it and give conversations.json"
    )]
    UnsupportedArchive,
    #[error("the ZIP has no conversations.json; unzip it and give the file of conversations")]
    NoConversationsFile,
    #[error(
        "the ZIP's conversations come to more than {LIMIT_MIB} MiB; unzip it and give one file"
    )]
    TooLarge,
    #[error("a file may have {MOST_MILLION_PARTS} million lines and values at most; split it")]
    TooManyParts,
    #[error("item {0}: {1}")]
    InItem(usize, Box<Cause>),
    /// In the named file of a ZIP.
    #[error("{0}: {1}")]
    InFile(String, Box<Cause>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Text,
    List,
    Object,
}

impl Shape {
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Text => ("text", "문자열이어야"),
            Self::List => ("a list", "목록이어야"),
            Self::Object => ("an object", "객체여야"),
        }
    }
}

impl Problem {
    /// The cause in Korean.
    pub fn korean(&self) -> String {
        self.cause.korean()
    }
}

impl Cause {
    pub(crate) fn at(self, line: usize) -> Problem {
        Problem { line, cause: self }
    }

    fn korean(&self) -> String {
        match self {
            Self::Empty => "대화가 하나도 없습니다".into(),
            Self::Undated => "날짜가 있는 대화가 없습니다. 대화마다 date 필드나 \"# 2024-03-01\" 같은 제목을 붙이세요".into(),
            Self::UnknownEncoding => {
                "텍스트로 읽을 수 없습니다. UTF-8로 저장하세요".into()
            }
            Self::Document => {
                "웹 페이지나 문서 파일입니다. 내보낸 conversations.json을 열거나 글을 붙여 넣으세요".into()
            }
            Self::Json { column, found, .. } => format!("{column}열의 `{found}` 부분이 JSON 문법에 맞지 않습니다"),
            Self::TrailingComma(column) => format!("JSON은 마지막 항목 뒤에 쉼표를 쓸 수 없습니다. {column}열 앞의 쉼표를 지우세요"),
            Self::Truncated => "JSON이 도중에 끝납니다. 파일이 잘렸을 수 있습니다".into(),
            Self::UnknownItem => {
                "대화나 질문이 아닙니다. haystack_sessions, mapping, chat_messages, messages, turns 중 하나가 있어야 합니다".into()
            }
            Self::Mixed => "질문과 일반 대화가 섞여 있습니다. 파일을 나누세요".into(),
            Self::Missing(field) => format!("{field} 필드가 없습니다"),
            Self::WrongShape { field, expected } => {
                format!("{field} 값은 {} 합니다", expected.names().1)
            }
            Self::Uneven { field, found, expected } => {
                format!("{field}에는 {found}개, haystack_sessions에는 {expected}개가 있습니다")
            }
            Self::UnknownRole(role) => format!("\"{role}\" 역할은 user도 assistant도 아닙니다"),
            Self::BrokenBranch(id) => format!("mapping에 \"{id}\" 메시지가 없거나 순환합니다"),
            Self::DamagedArchive => "ZIP 파일이 손상되었거나 잘렸습니다. 다시 내려받으세요".into(),
            Self::UnsupportedArchive => {
                "암호가 있거나 압축 방식이 다른 ZIP 파일입니다. 압축을 풀고 conversations.json을 여세요".into()
            }
            Self::NoConversationsFile => {
                "ZIP 파일에 conversations.json이 없습니다. 압축을 풀고 대화 파일을 여세요".into()
            }
            Self::TooLarge => {
                format!("ZIP 파일 속 대화가 {LIMIT_MIB} MiB를 넘습니다. 압축을 풀고 파일 하나만 여세요")
            }
            Self::TooManyParts => format!("줄과 값이 {MOST_MILLION_PARTS}00만 개를 넘습니다. 파일을 나누세요"),
            Self::InItem(number, cause) => format!("{number}번째 항목: {}", cause.korean()),
            Self::InFile(name, cause) => format!("{name}: {}", cause.korean()),
        }
    }
}
