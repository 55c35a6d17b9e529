//! The tables of a query, and how they are joined.

use super::scope::{Field, Scope};
use super::typed::compare;
use crate::TableLockMode;
use crate::parse::cursor::{Cursor, Parsed};
use crate::parse::limits::MAX_SOURCES;
use crate::parse::reserved::is_reserved;
use crate::parse::tokens::Token;
use crate::parse::{Cause, Hint};
use crate::sql::{Comparison, Expression, Query, Rows, Source};

/// A query's sources as written, with the conditions of its inner joins.
pub(super) struct Joined {
    /// Those of the queries around it, and then its own.
    pub fields: Vec<Field>,
    /// What `*` stands for.
    pub star: Vec<usize>,
    pub sources: Vec<Source>,
    pub conditions: Vec<Expression>,
    start: usize,
}

impl Joined {
    pub fn within(scope: Scope) -> Self {
        let (star, sources, conditions) = Default::default();
        Self { fields: scope.fields.to_vec(), star, sources, conditions, start: scope.fields.len() }
    }

    pub fn add(&mut self, rows: Rows, fields: Vec<Field>) {
        let columns = self.fields.len()..self.fields.len() + fields.len();
        self.fields.extend(fields);
        self.star.extend(columns.clone());
        self.sources.push(Source {
            rows,
            columns,
            conditions: Vec::new(),
            afterwards: None,
            shown: 0,
            is_locked: false,
        });
    }

    /// Takes a `where`, if there is one.
    pub fn filter(&mut self, cursor: &mut Cursor, scope: Scope) -> Parsed<()> {
        if cursor.eat("where") {
            self.conditions.extend(scope.over(&self.fields).condition(cursor)?.conjuncts());
        }
        Ok(())
    }

    /// The query, which has its other clauses already.
    pub fn complete(self, mut query: Query) -> Query {
        (query.columns, query.sources) = (self.start..self.fields.len(), self.sources);
        query.arrange(self.conditions);
        query
    }

    /// What follows `from`. `scope` has the fields of the queries around this one.
    pub fn read(&mut self, cursor: &mut Cursor, scope: Scope) -> Parsed<()> {
        self.source(cursor, scope)?;
        loop {
            if cursor.eat(",") || cursor.eat_all("cross join") {
                self.source(cursor, scope)?;
                continue;
            }
            let is_natural = cursor.eat("natural");
            let is_left = cursor.eat_all("left join") || cursor.eat_all("left outer join");
            if !(is_left || cursor.eat("join") || cursor.eat_all("inner join")) {
                return if is_natural || matches!(cursor.peek(), "right" | "full") {
                    cursor.unsupported()
                } else {
                    Ok(())
                };
            }
            let start = self.fields.len();
            self.source(cursor, scope)?;
            let conditions = if is_natural {
                let is_shared =
                    |name: &&String| self.fields[start..].iter().any(|field| field.name == **name);
                let left =
                    self.star.iter().filter(|&&at| at < start).map(|&at| &self.fields[at].name);
                self.merge(cursor, scope, start, Vec::from_iter(left.filter(is_shared).cloned()))?
            } else if cursor.one_of("on, using")? == 0 {
                scope.over(&self.fields).condition(cursor)?.conjuncts()
            } else {
                let names = cursor.bracketed(|inside| inside.list(|item| item.name(Ok)))?;
                self.merge(cursor, scope, start, names)?
            };
            match self.sources.last_mut().filter(|_| is_left) {
                Some(source) => {
                    (source.conditions, source.afterwards) = (conditions, Some(Vec::new()))
                }
                None => self.conditions.extend(conditions),
            }
        }
    }

    fn source(&mut self, cursor: &mut Cursor, scope: Scope) -> Parsed<()> {
        let at = cursor.position();
        if self.sources.len() == MAX_SOURCES {
            return cursor.fail(Cause::TooComplex);
        }
        let (rows, fields) = match (cursor.peek(), cursor.peek_past(1)) {
            ("(", "select") => {
                let (query, outputs) = cursor.bracketed(|inside| scope.select(inside))?;
                let alias = cursor.alias()?.unwrap_or_default();
                let fields = outputs
                    .iter()
                    .map(|output| scope.field(&alias, &output.name, output.settled_kind()));
                (Rows::Query(scope.register(cursor, query)?), Vec::from_iter(fields))
            }
            ("(", _) | (_, "(") => return cursor.instead(Hint::Write("from a join b on …")),
            _ => {
                let (table, fields) = scope.aliased_table(cursor, TableLockMode::AccessShare)?;
                (Rows::Table(table), fields)
            }
        };
        let name = &fields[0].table;
        if !name.is_empty() && self.fields[self.start..].iter().any(|field| field.table == *name) {
            return Err(cursor
                .problem_at(at, Cause::Repeated(name.clone()))
                .hinting(Some(Hint::Write("from t a, t b"))));
        }
        self.add(rows, fields);
        Ok(())
    }

    /// The conditions of a join by these names, whose columns become one and move to the front.
    fn merge(
        &mut self,
        cursor: &Cursor,
        scope: Scope,
        start: usize,
        names: Vec<String>,
    ) -> Parsed<Vec<Expression>> {
        let (mut conditions, at) = (Vec::new(), cursor.position() - 1);
        for name in names.into_iter().rev() {
            let named = Vec::from_iter(
                self.star.iter().copied().filter(|&it| self.fields[it].name == name),
            );
            let (left, right) = match named[..] {
                [left, right] if left < start && right >= start => (left, right),
                [_, _, ..] => return Err(cursor.problem_at(at, Cause::Ambiguous(name))),
                _ => return Err(cursor.problem_at(at, Cause::UnknownColumn(name))),
            };
            let [one, other] =
                [left, right].map(|column| scope.over(&self.fields).typed_column(column, at));
            conditions.push(compare(cursor, Comparison::Equal, one, other)?.value);
            self.fields[right].is_merged = true;
            self.star.retain(|column| !named.contains(column));
            self.star.insert(0, left);
        }
        Ok(conditions)
    }
}

impl Scope<'_> {
    /// The place after the `from` of the query that the cursor is in, if it has one.
    pub fn after_from<'a>(self, cursor: &Cursor<'a>) -> Option<Cursor<'a>> {
        let mut ahead = cursor.clone();
        while !matches!(ahead.peek(), ")" | ";") {
            if !ahead.eat("from") {
                let _ = ahead.eat("distinct") || ahead.eat("as");
                ahead.skip();
                continue;
            }
            // With nothing like a table after it, it is a column of that name.
            let is_table = |name: String| {
                !is_reserved(ahead.peek()) || self.tables.iter().any(|table| table.name == name)
            };
            if matches!(ahead.peek(), "(" | "`")
                || ahead.token().and_then(Token::name).is_some_and(is_table)
            {
                return Some(ahead);
            }
        }
        None
    }

    /// A table that the statement locks in this mode, and its columns under any alias.
    pub fn aliased_table(
        self,
        cursor: &mut Cursor,
        mode: TableLockMode,
    ) -> Parsed<(usize, Vec<Field>)> {
        let at = self.table(cursor)?;
        self.lock(at, mode);
        let table = &self.tables[at];
        Ok((at, self.fields_of(table, cursor.alias()?.as_ref().unwrap_or(&table.name))))
    }
}
