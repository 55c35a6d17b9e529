//! The names that can be used at one place in a statement.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use super::Variable;
use super::typed::Typed;
use crate::parse::cursor::{Cursor, Parsed};
use crate::parse::limits::{MAX_COPIED_TERMS, MAX_DEPTH, MAX_QUERIES};
use crate::parse::{Cause, Hint};
use crate::sql::{Expression, Query};
use crate::{Table, TableLockMode, Type};

/// What a statement has been found to hold.
#[derive(Default)]
pub(super) struct Gathered {
    pub queries: RefCell<Vec<Arc<Query>>>,
    pub tables: RefCell<Vec<(usize, TableLockMode)>>,
    copied_terms: Cell<usize>,
}

/// A column of the row that expressions are worked out over.
#[derive(Clone)]
pub(super) struct Field {
    /// The table's name, or its alias.
    pub table: String,
    pub name: String,
    pub kind: Option<Type>,
    /// How many queries it is inside.
    pub level: usize,
    /// `using` has made it one with an earlier column, so it goes only by its full name.
    pub is_merged: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub tables: &'a [Table],
    pub variables: &'a [Variable],
    pub fields: &'a [Field],
    pub level: usize,
    pub allows_aggregates: bool,
    gathered: &'a Gathered,
    depth: usize,
}

impl<'a> Scope<'a> {
    pub fn new(tables: &'a [Table], variables: &'a [Variable], gathered: &'a Gathered) -> Self {
        Self {
            tables,
            variables,
            fields: &[],
            level: 0,
            allows_aggregates: false,
            gathered,
            depth: 0,
        }
    }

    pub fn over(self, fields: &'a [Field]) -> Self {
        Self { fields, ..self }
    }

    pub fn deeper(self, cursor: &Cursor, by: usize) -> Parsed<Self> {
        let depth = self.depth + by;
        if depth > MAX_DEPTH { cursor.fail(Cause::TooComplex) } else { Ok(Self { depth, ..self }) }
    }

    /// For syntax that uses an operand twice, which could otherwise double at each level.
    pub fn copy(self, cursor: &Cursor, operand: &Typed) -> Parsed<Typed> {
        self.gathered.copied_terms.update(|terms| terms + operand.value.size());
        let is_within = self.gathered.copied_terms.get() <= MAX_COPIED_TERMS;
        if is_within { Ok(operand.clone()) } else { cursor.fail(Cause::TooComplex) }
    }

    pub fn register(self, cursor: &Cursor, query: Query) -> Parsed<Arc<Query>> {
        let mut queries = self.gathered.queries.borrow_mut();
        if queries.len() == MAX_QUERIES {
            return cursor.fail(Cause::TooComplex);
        }
        let query = Arc::new(Query { id: queries.len(), ..query });
        queries.push(query.clone());
        Ok(query)
    }

    pub fn lock(self, table: usize, mode: TableLockMode) {
        self.gathered.tables.borrow_mut().push((table, mode));
    }

    pub fn table(self, cursor: &mut Cursor) -> Parsed<usize> {
        table(cursor, self.tables)
    }

    pub fn fields_of(self, table: &Table, alias: &str) -> Vec<Field> {
        table
            .columns
            .iter()
            .map(|column| self.field(alias, &column.name, Some(column.kind)))
            .collect()
    }

    pub fn field(self, table: &str, name: &str, kind: Option<Type>) -> Field {
        Field {
            table: table.to_owned(),
            name: name.to_owned(),
            kind,
            level: self.level,
            is_merged: false,
        }
    }

    /// Whether the next word is a column, which it then is even if SQL has another use for it.
    pub fn has_column(self, cursor: &Cursor) -> bool {
        self.fields.iter().any(|field| field.name == cursor.peek())
    }

    /// `name` or `table.name`, in the innermost query that has it.
    pub fn column(self, cursor: &mut Cursor) -> Parsed<Typed> {
        let at = cursor.position();
        let table = if cursor.peek_past(1) == "." { Some(self.qualifier(cursor)?) } else { None };
        let in_reach =
            |field: &Field| table.as_ref().map_or(!field.is_merged, |it| *it == field.table);
        let is_quoted = cursor.peek().starts_with('"');
        let found = cursor.name(|name| {
            let named = self.fields.iter().enumerate().rev();
            let mut named = named.filter(|(_, field)| in_reach(field) && field.name == name);
            match (named.next(), named.next()) {
                (Some((_, one)), Some((_, other))) if one.level == other.level => {
                    Err(Cause::Ambiguous(name))
                }
                (Some((column, _)), _) => Ok(column),
                (None, _) => Err(Cause::UnknownColumn(name)),
            }
        });
        found.map(|column| self.typed_column(column, at)).map_err(|problem| {
            let hint = match &problem.cause {
                Cause::Ambiguous(name) => {
                    let named = self.fields.iter().filter(|field| field.name == *name);
                    let named =
                        Vec::from_iter(named.map(|field| format!("{}.{name}", field.table)));
                    Hint::among(&mut named.iter().map(String::as_str))
                }
                Cause::UnknownColumn(name)
                    if is_quoted
                        && !self.fields.iter().any(|it| it.name.eq_ignore_ascii_case(name)) =>
                {
                    Some(Hint::Write("'text'"))
                }
                Cause::UnknownColumn(name) => Hint::in_place_of(name).or_else(|| {
                    Hint::among(
                        &mut self
                            .fields
                            .iter()
                            .filter(|it| in_reach(it))
                            .map(|it| it.name.as_str()),
                    )
                }),
                _ => None,
            };
            problem.hinting(hint)
        })
    }

    /// A table's name or alias, and the dot after it.
    pub fn qualifier(self, cursor: &mut Cursor) -> Parsed<String> {
        let known = || self.fields.iter().map(|field| field.table.as_str());
        let table = cursor.name(|name| {
            if known().any(|it| it == name) { Ok(name) } else { Err(Cause::UnknownTable(name)) }
        });
        let table = table.map_err(|problem| problem.hinting(Hint::among(&mut known())))?;
        cursor.advance();
        Ok(table)
    }

    pub fn typed_column(self, column: usize, at: usize) -> Typed {
        let Field { name, kind, .. } = &self.fields[column];
        Typed { value: Expression::Column(column), kind: *kind, name: name.clone(), at }
    }
}

pub(super) fn table(cursor: &mut Cursor, tables: &[Table]) -> Parsed<usize> {
    if cursor.peek_past(1) == "." {
        return cursor.instead(Hint::LeaveOut);
    }
    let found = cursor
        .name(|name| tables.iter().position(|it| it.name == name).ok_or(Cause::UnknownTable(name)));
    found.map_err(|problem| {
        let names = Hint::among(&mut tables.iter().map(|table| table.name.as_str()));
        problem.hinting(names.or(Some(Hint::Write("create table …"))))
    })
}

/// A column of the table, which must not be among those already `named`, and is added to them.
pub(super) fn new_column(
    cursor: &mut Cursor,
    table: &Table,
    named: &mut Vec<usize>,
) -> Parsed<usize> {
    if cursor.peek_past(1) == "." {
        return cursor.instead(Hint::LeaveOut);
    }
    let names = || table.columns.iter().map(|column| column.name.as_str());
    let column = cursor.name(|name| match names().position(|known| known == name) {
        Some(column) if named.contains(&column) => Err(Cause::Repeated(name)),
        found => found.ok_or(Cause::UnknownColumn(name)),
    });
    let column = column.map_err(|problem| match problem.cause {
        Cause::UnknownColumn(_) => problem.hinting(Hint::among(&mut names())),
        _ => problem,
    })?;
    named.push(column);
    Ok(column)
}

/// Columns of the table, in brackets.
pub(super) fn column_list(cursor: &mut Cursor, table: &Table) -> Parsed<Vec<usize>> {
    let mut named = Vec::new();
    cursor.bracketed(|inside| inside.list(|item| new_column(item, table, &mut named)))
}
