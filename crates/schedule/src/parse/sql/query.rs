//! `select`.

use super::from::Joined;
use super::scope::Scope;
use super::typed::Typed;
use super::types::count;
use crate::parse::cursor::{Cursor, Parsed};
use crate::parse::label::is_among;
use crate::parse::limits::DEPTH_OF_A_QUERY;
use crate::parse::tokens::Kind;
use crate::parse::{Cause, Hint, Problem};
use crate::sql::{Expression, Function, Locking, Patience, Query, Sort};
use crate::{LockMode, TableLockMode};

const AFTER_A_KEY: &str = ", ; ) asc desc nulls having order limit offset fetch for";
const MOST_ROWS: usize = 1_000_000_000;

impl Scope<'_> {
    /// A query that is yet to be registered, and its columns.
    pub fn select(self, cursor: &mut Cursor) -> Parsed<(Query, Vec<Typed>)> {
        let mut outer = self.deeper(cursor, if self.level == 0 { 0 } else { DEPTH_OF_A_QUERY })?;
        (outer.level, outer.allows_aggregates) = (self.level + 1, false);
        cursor.expect("select")?;
        let mut query = Query { distinct: cursor.eat("distinct"), ..Query::default() };
        // The tables are named after the columns, but are needed to resolve them.
        let (mut joined, mut rest) = (Joined::within(outer), self.after_from(cursor));
        rest.iter_mut().try_for_each(|rest| joined.read(rest, outer))?;
        let fields = joined.fields.clone();
        let scope = outer.over(&fields);
        let mut grouped = scope;
        grouped.allows_aggregates = true;
        let outputs = grouped.outputs(cursor, &joined.star)?;
        if let Some(rest) = rest {
            cursor.expect("from")?;
            *cursor = rest;
        }
        joined.filter(cursor, outer)?;
        let mut per_group = outputs.clone();
        if cursor.eat_all("group by") {
            let keys = cursor.columns(|item| {
                scope.key(item, if scope.has_column(item) { &[] } else { &outputs })
            })?;
            if let Some(key) = keys.iter().find(|key| key.value.has_aggregate()) {
                return Err(cursor.problem_at(key.at, Cause::MisplacedAggregate(key.name.clone())));
            }
            query.groups = Some(keys.into_iter().map(|key| key.value).collect());
        }
        if cursor.eat("having") {
            let (at, having) = (cursor.position(), grouped.condition(cursor)?);
            per_group.push(Typed::new(having.clone(), None, at));
            query.having = Some(having);
        }
        if cursor.eat_all("order by") {
            let at = cursor.position();
            query.order = cursor.columns(|item| grouped.sort(item, &outputs))?;
            per_group.extend(query.order.iter().map(|sort| Typed::new(sort.by.clone(), None, at)));
        }
        if query.having.is_some() || per_group.iter().any(|it| it.value.has_aggregate()) {
            query.groups.get_or_insert_default();
        }
        query
            .groups
            .iter()
            .try_for_each(|keys| scope.check_grouping(cursor, &joined, keys, &per_group))?;
        limits(cursor, &mut query)?;
        let locking_at = cursor.position();
        if cursor.eat("for") {
            query.locking = Some(scope.locking(cursor, &mut joined)?);
            limits(cursor, &mut query)?;
        }
        query.outputs = outputs.iter().map(|output| output.value.clone()).collect();
        let query = joined.complete(query);
        if query.locking.is_some()
            && (query.groups.is_some() || query.distinct || !query.borrowed.is_empty())
        {
            return Err(cannot_lock(
                cursor,
                locking_at,
                "select count(*) from (select … for update) as locked",
            ));
        }
        Ok((query, outputs))
    }

    /// The list after `select` or `returning`.
    pub fn outputs(self, cursor: &mut Cursor, star: &[usize]) -> Parsed<Vec<Typed>> {
        let mut outputs = Vec::new();
        cursor.list(|item| {
            let (start, at) = (item.clone(), item.position());
            if item.peek() == "top" && !self.has_column(item) {
                return item.unsupported();
            } else if !star.is_empty() && item.eat("*") {
                outputs.extend(star.iter().map(|&column| self.typed_column(column, at)));
            } else if (item.peek_past(1), item.peek_past(2)) == (".", "*") {
                let table = self.qualifier(item)?;
                item.advance();
                let level =
                    self.fields.iter().rfind(|field| field.table == table).map(|field| field.level);
                let own = (0..self.fields.len()).filter(|&it| {
                    self.fields[it].table == table && Some(self.fields[it].level) == level
                });
                outputs.extend(own.map(|column| self.typed_column(column, at)));
            } else {
                let output = self.any(item)?;
                if matches!(item.peek(), "over" | "filter") {
                    return item.unsupported();
                }
                outputs.push(Typed { name: item.alias()?.unwrap_or(output.name), ..output });
            }
            start.has_room_after(outputs.len() - 1)
        })?;
        Ok(outputs)
    }

    /// An output by its position or name, or else an expression.
    fn key(self, cursor: &mut Cursor, outputs: &[Typed]) -> Parsed<Typed> {
        let stands_alone = is_among(AFTER_A_KEY, cursor.peek_past(1));
        if stands_alone && cursor.kind() == Some(Kind::Number) {
            let output = &outputs[count(cursor, 1, outputs.len())? - 1];
            return self.copy(cursor, output);
        }
        let name = cursor.token().and_then(|token| token.name()).filter(|_| stands_alone);
        match outputs.iter().find(|output| Some(&output.name) == name.as_ref()) {
            Some(output) => cursor.name(Ok).and_then(|_| self.copy(cursor, output)),
            None => self.any(cursor),
        }
    }

    fn sort(self, cursor: &mut Cursor, outputs: &[Typed]) -> Parsed<Sort> {
        let by = self.key(cursor, outputs)?.value;
        let descending = !cursor.eat("asc") && cursor.eat("desc");
        let nulls_first =
            if cursor.eat("nulls") { cursor.one_of("first, last")? == 0 } else { descending };
        Ok(Sort { by, descending, nulls_first })
    }

    /// Each must have one value in a group: by being a key, or by belonging to a primary key that is.
    fn check_grouping(
        self,
        cursor: &Cursor,
        joined: &Joined,
        keys: &[Expression],
        used: &[Typed],
    ) -> Parsed<()> {
        let is_loose = |column: usize| {
            let Some(source) =
                joined.sources.iter().find(|source| source.columns.contains(&column))
            else {
                return false;
            };
            let is_key = |at: &usize| keys.contains(&Expression::Column(source.columns.start + at));
            let mut indexes =
                source.table().into_iter().flat_map(|table| &self.tables[table].indexes);
            !keys.contains(&Expression::Column(column))
                && !indexes.any(|index| index.is_primary && index.columns.iter().all(is_key))
        };
        for Typed { value, at, .. } in used {
            if let Some(column) = loose_column(value, keys, &is_loose) {
                return Err(
                    cursor.problem_at(*at, Cause::Ungrouped(self.fields[column].name.clone()))
                );
            }
        }
        Ok(())
    }

    /// What follows `for`.
    fn locking(self, cursor: &mut Cursor, joined: &mut Joined) -> Parsed<Locking> {
        let at = cursor.position() - 1;
        let mode = LockMode::ALL[cursor.one_of("key share, share, no key update, update")?];
        let known = |name| {
            if self.fields.iter().any(|it| it.table == name) {
                Ok(name)
            } else {
                Err(Cause::UnknownTable(name))
            }
        };
        let named =
            if cursor.eat("of") { cursor.list(|item| item.name(known))? } else { Vec::new() };
        for source in &mut joined.sources {
            source.is_locked =
                named.is_empty() || named.contains(&self.fields[source.columns.start].table);
            match source.table().filter(|_| source.afterwards.is_none()) {
                _ if !source.is_locked => {}
                Some(table) => self.lock(table, TableLockMode::RowShare),
                None => {
                    return Err(cannot_lock(cursor, at, "for update of name"));
                }
            }
        }
        let patience = [("nowait", Patience::NoWait), ("skip locked", Patience::SkipLocked)];
        let patience = patience.into_iter().find(|(words, _)| cursor.eat_all(words));
        Ok(Locking { mode, patience: patience.map_or(Patience::Wait, |(_, patience)| patience) })
    }
}

fn cannot_lock(cursor: &Cursor, at: usize, instead: &'static str) -> Problem {
    cursor.problem_at(at, Cause::CannotLock).hinting(Some(Hint::Write(instead)))
}

fn loose_column(
    value: &Expression,
    keys: &[Expression],
    is_loose: &dyn Fn(usize) -> bool,
) -> Option<usize> {
    match value {
        _ if keys.contains(value) => None,
        Expression::Call(Function::Aggregate { .. }, _) => None,
        Expression::Call(_, operands) if !operands.is_empty() => {
            operands.iter().find_map(|it| loose_column(it, keys, is_loose))
        }
        _ => value.columns().into_iter().find(|&column| is_loose(column)),
    }
}

fn limits(cursor: &mut Cursor, query: &mut Query) -> Parsed<()> {
    loop {
        if cursor.eat("limit") {
            query.limit = if cursor.eat("all") { None } else { Some(count(cursor, 0, MOST_ROWS)?) };
            if cursor.peek() == "," {
                return cursor.instead(Hint::Write("limit 10 offset 20"));
            }
        } else if cursor.eat("offset") {
            query.offset = count(cursor, 0, MOST_ROWS)?;
            let _ = cursor.eat("rows") || cursor.eat("row");
        } else if cursor.eat("fetch") {
            cursor.one_of("first, next")?;
            query.limit = Some(if cursor.kind() == Some(Kind::Number) {
                count(cursor, 0, MOST_ROWS)?
            } else {
                1
            });
            cursor.one_of("rows only, row only")?;
        } else {
            return Ok(());
        }
    }
}
