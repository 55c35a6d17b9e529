//! A select, or the search with which an update or a delete finds its rows.

use std::ops::Range;
use std::sync::Arc;

use super::{Columns, Expression};
use crate::LockMode;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Query {
    pub id: usize,
    /// Where its own columns are in the row. Those before belong to the queries around it.
    pub columns: Range<usize>,
    /// The columns of those queries that it uses.
    pub borrowed: Vec<usize>,
    /// In the order in which they are joined.
    pub sources: Vec<Source>,
    /// The conditions of a query that has no source to test them.
    pub conditions: Vec<Expression>,
    /// With no expressions, all the rows make one group.
    pub groups: Option<Vec<Expression>>,
    pub having: Option<Expression>,
    pub outputs: Vec<Expression>,
    pub distinct: bool,
    pub order: Vec<Sort>,
    pub offset: usize,
    pub limit: Option<usize>,
    pub locking: Option<Locking>,
    /// It is the statement itself, and no part of another.
    pub is_shown: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Source {
    pub rows: Rows,
    pub columns: Range<usize>,
    /// What a row must pass to join those of the sources before.
    pub conditions: Vec<Expression>,
    /// For a left join, the conditions that come after nulls have stood in for a missing row.
    pub afterwards: Option<Vec<Expression>>,
    /// Its columns that the outputs are made from.
    pub shown: Columns,
    pub is_locked: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Rows {
    Table(usize),
    Query(Arc<Query>),
}

#[derive(Debug, PartialEq)]
pub(crate) struct Sort {
    pub by: Expression,
    pub descending: bool,
    pub nulls_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locking {
    pub mode: LockMode,
    pub patience: Patience,
}

/// What to do about a lock that another holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patience {
    Wait,
    NoWait,
    SkipLocked,
}

impl Query {
    /// Settles the order of the joins, and gives each condition to the first source that can test it.
    ///
    /// A source counts as read wherever its own conditions pass, so one that has some goes first.
    pub fn arrange(&mut self, conditions: Vec<Expression>) {
        let start = self.columns.start;
        let needs = |condition: &Expression| {
            Vec::from_iter(condition.columns().into_iter().filter(|&it| it >= start))
        };
        let is_narrowed = |source: &Source| {
            let mut needs = conditions.iter().map(needs);
            needs.any(|needs| {
                !needs.is_empty() && needs.iter().all(|it| source.columns.contains(it))
            })
        };
        let inner = self.sources.iter().take_while(|source| source.afterwards.is_none());
        if let Some(first) = inner.map(is_narrowed).position(|is_narrowed| is_narrowed) {
            self.sources[..=first].rotate_right(1);
        }
        for condition in conditions {
            let needs = needs(&condition);
            let last = self
                .sources
                .iter()
                .rposition(|source| needs.iter().any(|it| source.columns.contains(it)));
            match self.sources.get_mut(last.unwrap_or(0)) {
                Some(Source { afterwards: Some(list), .. } | Source { conditions: list, .. }) => {
                    list.push(condition)
                }
                None => self.conditions.push(condition),
            }
        }
        self.note_columns();
    }

    fn note_columns(&mut self) {
        let shown = Vec::from_iter(self.outputs.iter().flat_map(Expression::columns));
        let mut used = shown.clone();
        for source in &mut self.sources {
            for column in shown.iter().filter(|column| source.columns.contains(column)) {
                source.shown |= 1 << (column - source.columns.start);
            }
            used.extend(source.all_conditions().flat_map(Expression::columns));
            if let Rows::Query(inner) = &source.rows {
                used.extend(&inner.borrowed);
            }
        }
        let clauses =
            self.conditions.iter().chain(self.groups.iter().flatten()).chain(&self.having);
        used.extend(
            clauses.chain(self.order.iter().map(|sort| &sort.by)).flat_map(Expression::columns),
        );
        self.borrowed = (0..self.columns.start).filter(|column| used.contains(column)).collect();
    }

    /// Whether each row that it returns comes from one row of one source.
    pub fn is_simple(&self) -> bool {
        self.sources.len() == 1 && self.groups.is_none() && !self.distinct
    }

    /// How many rows it must get through to fill its `limit`.
    pub fn wanted(&self) -> usize {
        self.limit.map_or(usize::MAX, |limit| limit.saturating_add(self.offset))
    }
}

impl Source {
    pub fn all_conditions(&self) -> impl Iterator<Item = &Expression> {
        self.conditions.iter().chain(self.afterwards.iter().flatten())
    }

    pub fn table(&self) -> Option<usize> {
        if let Rows::Table(table) = self.rows { Some(table) } else { None }
    }
}
