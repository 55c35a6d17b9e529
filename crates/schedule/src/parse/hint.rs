//! What to write in place of what is refused.

use std::fmt;

use super::label::is_among;

/// The texts in it are SQL or names, and so need no translating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Write(&'static str),
    /// With commas between them.
    OneOf(String),
    LeaveOut,
    /// It belongs before the first step, with no label.
    MoveToSetUp,
}

const STATEMENTS: &str = "select, insert, update, delete, begin, commit, rollback, savepoint, \
    release, lock table, set transaction";

/// What stands in for words of other databases, and for parts of PostgreSQL that are not here.
const REPLACEMENTS: [(&str, &str); 33] = [
    ("auto_increment autoincrement identity sequence nextval", "id serial primary key"),
    ("float float4 float8 double real money number", "numeric(10, 2)"),
    ("varchar2 nvarchar nvarchar2 string clob longtext mediumtext uuid json jsonb", "text"),
    ("enum", "text check (state in ('new', 'paid'))"),
    ("tinyint mediumint", "int"),
    ("unsigned", "check (n >= 0)"),
    ("datetime datetime2 timestamptz", "timestamp"),
    (
        "now current_date current_timestamp localtimestamp sysdate getdate interval",
        "date '2024-03-01'",
    ),
    ("ifnull nvl isnull", "coalesce(a, b)"),
    ("if iif decode", "case when … then … else … end"),
    ("concat", "a || b"),
    ("mod", "a % b"),
    ("top rownum", "select … limit 1"),
    ("right full", "left join"),
    ("union", "where … or …"),
    ("intersect", "where … in (select …)"),
    ("except minus", "where not exists (select …)"),
    ("with view", "select … from (select …) as name"),
    ("over", "group by"),
    ("filter", "sum(case when … then 1 else 0 end)"),
    ("truncate", "delete from name"),
    ("merge replace duplicate", "insert … on conflict (id) do update set …"),
    ("ignore", "insert … on conflict do nothing"),
    ("autocommit tran", "begin"),
    ("lock_timeout wait", "for update nowait"),
    ("lock", "for share"),
    ("into declare @", "select n from t; … :n"),
    ("array", "in (1, 2)"),
    ("similar regexp ~", "like 'a%'"),
    ("snapshot", "repeatable read"),
    ("– — −", "-"),
    ("`", "\"name\""),
    ("‘ ’ “ ”", "'text'"),
];

impl Hint {
    pub(super) fn in_place_of(word: &str) -> Option<Self> {
        REPLACEMENTS
            .iter()
            .find(|(words, _)| is_among(words, word))
            .map(|(_, sql)| Self::Write(sql))
    }

    pub(super) fn statements() -> Self {
        Self::OneOf(STATEMENTS.to_owned())
    }

    /// `None` if there are no names to choose from.
    pub(super) fn among(names: &mut dyn Iterator<Item = &str>) -> Option<Self> {
        let mut known = Vec::new();
        names.for_each(|name| {
            known.extend((!name.is_empty() && !known.contains(&name)).then_some(name))
        });
        (!known.is_empty()).then(|| Self::OneOf(known.join(", ")))
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Write(sql) => write!(out, "write {sql}"),
            Self::OneOf(options) => write!(out, "write one of {options}"),
            Self::LeaveOut => out.write_str("leave it out"),
            Self::MoveToSetUp => out.write_str("put it before the first step, with no label"),
        }
    }
}
