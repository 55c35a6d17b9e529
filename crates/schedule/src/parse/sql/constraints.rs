//! Keys, checks, defaults and foreign keys, on a column or on a table.

use super::scope::{Gathered, Scope, column_list, table};
use crate::parse::cursor::{Cursor, Parsed};
use crate::parse::{Cause, Hint};
use crate::sql::{Expression, Fill, ForeignKey, Index, Reaction};
use crate::{Table, Type};

/// A foreign key as written. It is resolved last, since a table may refer to its own key.
pub(super) struct Reference {
    at: usize,
    columns: Vec<usize>,
    parent: usize,
    parent_columns: Option<Vec<usize>>,
    /// To a delete, and to an update.
    reactions: [Reaction; 2],
}

/// Reads constraints up to the next comma: those of `column`, or else of the table `at`.
pub(super) fn read(
    cursor: &mut Cursor,
    tables: &mut [Table],
    at: usize,
    column: Option<usize>,
    references: &mut Vec<Reference>,
) -> Parsed<()> {
    while !matches!(cursor.peek(), "," | ")" | ";") {
        let name = if cursor.eat("constraint") { Some(cursor.name(Ok)?) } else { None };
        let columns = |cursor: &mut Cursor, table: &Table| {
            column.map_or_else(|| column_list(cursor, table), |it| Ok(vec![it]))
        };
        let is_primary = cursor.eat_all("primary key");
        if is_primary || cursor.eat("unique") {
            let columns = columns(cursor, &tables[at])?;
            add_key(&mut tables[at], name, columns, is_primary);
        } else if cursor.eat("check") {
            let check = cursor.bracketed(|inside| condition(inside, &tables[at]))?;
            tables[at].checks.push(check);
        } else if cursor.peek() == "references"
            || (column.is_none() && cursor.eat_all("foreign key"))
        {
            let columns = columns(cursor, &tables[at])?;
            references.push(reference(cursor, tables, columns)?);
        } else if let Some(column) = column {
            column_option(cursor, &mut tables[at], column)?;
        } else {
            return cursor.unsupported();
        }
    }
    Ok(())
}

fn column_option(cursor: &mut Cursor, table: &mut Table, column: usize) -> Parsed<()> {
    let (column, gathered) = (&mut table.columns[column], Gathered::default());
    if cursor.eat_all("not null") {
        column.required = true;
    } else if cursor.eat("default") {
        no_subquery(cursor)?;
        column.fill = Fill::Value(Scope::new(&[], &[], &gathered).default(cursor, column)?);
    } else if column.kind.is_integer() && cursor.eat("generated") {
        let always = cursor.one_of("always as identity, by default as identity")? == 0;
        (column.required, column.fill) = (true, Fill::Serial { always });
    } else if !cursor.eat("null") {
        return cursor.unsupported();
    }
    Ok(())
}

fn add_key(table: &mut Table, name: Option<String>, columns: Vec<usize>, is_primary: bool) {
    let names = Vec::from_iter(columns.iter().map(|&column| table.columns[column].name.as_str()));
    let suffix = if is_primary { "pkey".to_owned() } else { format!("{}_key", names.join("_")) };
    let name = name.unwrap_or_else(|| format!("{}_{suffix}", table.name));
    columns.iter().for_each(|&column| table.columns[column].required |= is_primary);
    match table.indexes.iter_mut().find(|index| index.is_key() && index.columns == columns) {
        Some(same) => same.is_primary |= is_primary,
        None => table.indexes.push(Index {
            name,
            columns,
            is_unique: true,
            is_primary,
            condition: None,
        }),
    }
}

/// A condition on one row of the table.
pub(super) fn condition(cursor: &mut Cursor, table: &Table) -> Parsed<Expression> {
    no_subquery(cursor)?;
    let gathered = Gathered::default();
    let scope = Scope::new(&[], &[], &gathered);
    scope.over(&scope.fields_of(table, &table.name)).condition(cursor)
}

fn no_subquery(cursor: &Cursor) -> Parsed<()> {
    let mut ahead = cursor.clone();
    while ahead.token().is_some() && !ahead.eat_all("( select") {
        ahead.advance();
    }
    match ahead.token() {
        Some(_) => Err(ahead
            .problem_at(ahead.position() - 1, Cause::Unsupported("(select …)".to_owned()))
            .hinting(Some(Hint::Write("references t (id)")))),
        None => Ok(()),
    }
}

fn reference(cursor: &mut Cursor, tables: &[Table], columns: Vec<usize>) -> Parsed<Reference> {
    cursor.expect("references")?;
    let (at, parent) = (cursor.position(), table(cursor, tables)?);
    let parent_columns =
        if cursor.peek() == "(" { Some(column_list(cursor, &tables[parent])?) } else { None };
    let mut reactions = [Reaction::NoAction; 2];
    while cursor.eat("on") {
        let event = cursor.one_of("delete, update")?;
        let options =
            [Reaction::NoAction, Reaction::Restrict, Reaction::Cascade, Reaction::SetNull];
        reactions[event] = options[cursor.one_of("no action, restrict, cascade, set null")?];
    }
    Ok(Reference { at, columns, parent, parent_columns, reactions })
}

impl Reference {
    pub fn add(self, cursor: &Cursor, tables: &mut [Table], child: usize) -> Parsed<()> {
        let Self { at, columns, parent, parent_columns, reactions: [on_delete, on_update] } = self;
        let (fail, target) = (|cause| cursor.problem_at(at, cause), &tables[parent]);
        let is_meant = |index: &Index| {
            parent_columns.as_ref().map_or(index.is_primary, |it| index.is_key() && index.is_on(it))
        };
        let Some(index) = target.indexes.iter().position(is_meant) else {
            let keys = (0..target.indexes.len()).filter(|&index| target.indexes[index].is_key());
            let keys = Vec::from_iter(keys.map(|index| target.describe(index)));
            let hint = Hint::among(&mut keys.iter().map(String::as_str))
                .or(Some(Hint::Write("primary key")));
            return Err(fail(Cause::NoSuchKey(target.name.clone())).hinting(hint));
        };
        let key = &target.indexes[index].columns;
        if key.len() != columns.len() {
            return Err(fail(Cause::WrongCount { wanted: key.len(), found: columns.len() }));
        }
        let written = parent_columns.as_ref().unwrap_or(key);
        let mut ordered = Vec::new();
        for (&theirs, &own) in
            key.iter().flat_map(|part| written.iter().zip(&columns).find(|(it, _)| *it == part))
        {
            let (wanted, found) = (target.columns[theirs].kind, tables[child].columns[own].kind);
            let are_alike = |test: fn(Type) -> bool| test(wanted) && test(found);
            if wanted != found
                && !are_alike(Type::is_integer)
                && !are_alike(|kind| kind.widest() == Type::Text)
            {
                return Err(fail(Cause::WrongType { wanted, found }));
            }
            ordered.push(own);
        }
        tables[child].foreign_keys.push(ForeignKey {
            columns: ordered,
            parent,
            index,
            on_delete,
            on_update,
        });
        Ok(())
    }
}
