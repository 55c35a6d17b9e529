//! Which column holds what.

use crate::text::keyword;
use crate::{Cause, Problem, Table};

/// A column of a file of facts, of queries or of notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Subject,
    Predicate,
    Object,
    ValidFrom,
    ValidTo,
    RecordedAt,
    Intent,
    Source,
    Confidence,
    Strategy,
    Valid,
    Known,
    Text,
    OccurredAt,
    Author,
    Tags,
}

impl Field {
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// Its own name, then the other headers that mean it.
    fn names(self) -> &'static [&'static str] {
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

    /// 0 if a header's [`keyword`] is its own name, 1 for a synonym.
    fn rank(self, keyword: &str) -> Option<usize> {
        let is_it = |name: &&str| name.bytes().filter(|&byte| byte != b'_').eq(keyword.bytes());
        self.names().iter().position(is_it).map(|index| index.min(1))
    }
}

impl std::fmt::Display for Field {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self.name())
    }
}

/// The columns of one kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schema {
    pub fields: &'static [Field],
    /// How many of the first fields a file must have.
    required: usize,
}

impl Schema {
    pub const FACTS: Self = {
        use Field::*;
        let fields = &[
            Subject, Predicate, Object, ValidFrom, ValidTo, RecordedAt, Intent, Source, Confidence,
            Strategy,
        ];
        Self { fields, required: 4 }
    };
    pub const QUERIES: Self = Self {
        fields: &[Field::Subject, Field::Predicate, Field::Valid, Field::Known],
        required: 3,
    };
    pub const NOTES: Self = {
        use Field::*;
        Self { fields: &[Text, OccurredAt, RecordedAt, Author, Tags], required: 2 }
    };

    pub fn required(self) -> &'static [Field] {
        &self.fields[..self.required]
    }

    /// How many of the fields a row names.
    pub(crate) fn named_by(self, cells: &[String]) -> usize {
        let keywords = Vec::from_iter(cells.iter().map(|cell| keyword(cell)));
        let is_named = |field: &&Field| keywords.iter().any(|word| field.rank(word).is_some());
        self.fields.iter().filter(is_named).count()
    }
}

/// Choices that override the header: a column's position, or `None` to leave a field out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns(Vec<(Field, Option<usize>)>);

impl Columns {
    pub fn choose(&mut self, field: Field, column: Option<usize>) {
        self.0.retain(|&(chosen, _)| chosen != field);
        self.0.push((field, column));
    }

    /// The column that holds `field`. Fails if two headers have an equal claim to it.
    pub fn find(&self, table: &Table, field: Field) -> Result<Option<usize>, Problem> {
        if let Some(&(_, column)) = self.0.iter().find(|(chosen, _)| *chosen == field) {
            return Ok(column);
        }
        let is_free = |column: usize| self.0.iter().all(|&(_, chosen)| chosen != Some(column));
        let headers = table.header().iter().enumerate().filter(|&(column, _)| is_free(column));
        let claims =
            headers.filter_map(|(column, name)| Some((field.rank(&keyword(name))?, column)));
        let best = claims.clone().map(|(rank, _)| rank).min();
        let mut columns = claims.filter(|&(rank, _)| Some(rank) == best).map(|(_, column)| column);
        match (columns.next(), columns.next()) {
            (Some(first), Some(second)) => {
                let [first, second] = [first, second].map(|column| table.header()[column].clone());
                Err(Cause::RivalColumns { field, first, second }.at(table.header_line))
            }
            (only, _) => Ok(only),
        }
    }

    /// Every field of the table's schema that has a column.
    pub(crate) fn resolve(&self, table: &Table) -> Result<Vec<(Field, usize)>, Problem> {
        let (mut resolved, mut missing) = (Vec::new(), Vec::new());
        for &field in table.schema.fields {
            match self.find(table, field)? {
                Some(column) => resolved.push((field, column)),
                None if table.schema.required().contains(&field) => missing.push(field),
                None => {}
            }
        }
        // An empty JSON list has no header, and needs none.
        if missing.is_empty() || table.header().is_empty() {
            return Ok(resolved);
        }
        Err(Cause::MissingColumns { missing, found: table.header().to_vec() }.at(table.header_line))
    }
}
