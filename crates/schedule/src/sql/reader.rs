//! Runs a statement's queries over the rows that it could see when it began, and notes what they
//! searched for.

use std::sync::Arc;

use super::{Columns, Context, Expression, Known, Query, Rows};
use crate::{Failure, Row, Value};

/// Of a join or of any step towards it.
const MOST_COMBINATIONS: usize = 10_000;

/// One version of one row.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tuple {
    /// The same for every version of the row.
    pub id: usize,
    /// When the version was written. No two have the same.
    pub stamp: usize,
    pub row: Row,
}

/// A row of each source of a query, side by side.
#[derive(Clone, Default)]
pub(crate) struct Combination {
    pub row: Row,
    /// For each source, the version in it, unless it is no table or nulls stand in.
    pub tuples: Vec<Option<Arc<Tuple>>>,
}

/// The searches of one table by one query.
pub(crate) struct Scan {
    pub query: Arc<Query>,
    pub source: usize,
    pub searches: Vec<Search>,
}

pub(crate) struct Search {
    /// What the conditions saw of the other sources and the enclosing queries.
    pub row: Row,
    /// If a limit ended it: the rows that it took, and the sort keys of the last.
    pub stop: Option<(Vec<usize>, Row)>,
    /// The rows that `skip locked` left out.
    pub skipped: Vec<usize>,
}

#[derive(Default)]
pub(crate) struct Reader {
    /// By table. Empty for one that the statement does not name.
    pub tables: Vec<Arc<[Arc<Tuple>]>>,
    pub known: Known,
    /// The work that the run has left.
    pub allowance: usize,
    pub scans: Vec<Scan>,
    /// The versions that results were made from, and which columns of them.
    pub shown: Vec<(Arc<Tuple>, Columns)>,
}

impl Context for Reader {
    fn known(&self) -> &Known {
        &self.known
    }

    fn answer(&mut self, query: &Arc<Query>, row: &[Value]) -> Result<Arc<[Row]>, Failure> {
        if let Some(rows) = &self.known.answers[query.id] {
            return Ok(rows.clone());
        }
        let mut lines = self.lines(query, row)?;
        lines.truncate(query.wanted());
        Ok(self.conclude(query, lines))
    }

    fn spend(&mut self, work: usize) -> Result<(), Failure> {
        self.allowance = self.allowance.saturating_sub(work);
        if self.allowance == 0 { Err(Failure::BeyondLimits) } else { Ok(()) }
    }
}

impl Reader {
    /// Every combination that passes the query's conditions, by nested loops.
    pub fn combinations(
        &mut self,
        query: &Arc<Query>,
        outer: &[Value],
    ) -> Result<Vec<Combination>, Failure> {
        let blank = Combination::blank(query, outer);
        let mut found =
            Vec::from_iter(self.all_hold(&query.conditions, &blank.row)?.then_some(blank));
        for (at, source) in query.sources.iter().enumerate() {
            let candidates = match &source.rows {
                Rows::Table(table) => self.tables[*table].clone(),
                Rows::Query(inner) => {
                    let tuple =
                        |row: &Row| Arc::new(Tuple { row: row.clone(), ..Tuple::default() });
                    self.answer(inner, outer)?.iter().map(tuple).collect()
                }
            };
            let afterwards = source.afterwards.as_deref();
            let mut used = Vec::from_iter(source.conditions.iter().flat_map(Expression::columns));
            used.extend(&query.borrowed);
            for partial in std::mem::take(&mut found) {
                self.spend(
                    used.len() + partial.row.len() + candidates.len() * source.columns.len(),
                )?;
                self.note_search(query, at, &partial.row, &used);
                let (mut trial, mut is_matched) = (partial.clone(), false);
                for candidate in candidates.iter() {
                    trial.put(query, at, candidate);
                    if self.all_hold(&source.conditions, &trial.row)? {
                        is_matched = true;
                        self.keep(&trial, afterwards.unwrap_or_default(), &mut found)?;
                    }
                }
                if let Some(afterwards) = afterwards.filter(|_| !is_matched) {
                    self.keep(&partial, afterwards, &mut found)?;
                }
            }
        }
        Ok(found)
    }

    /// Whether a combination still passes, now that it has a newer version in it.
    pub fn still_passes(
        &mut self,
        query: &Query,
        combination: &Combination,
    ) -> Result<bool, Failure> {
        for (source, tuple) in query.sources.iter().zip(&combination.tuples) {
            let is_missing = tuple.is_none() && source.afterwards.is_some();
            let afterwards = source.afterwards.as_deref().unwrap_or_default();
            if !((is_missing || self.all_hold(&source.conditions, &combination.row)?)
                && self.all_hold(afterwards, &combination.row)?)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn keep(
        &mut self,
        combination: &Combination,
        conditions: &[Expression],
        kept: &mut Vec<Combination>,
    ) -> Result<(), Failure> {
        if self.all_hold(conditions, &combination.row)? {
            self.spend(combination.row.len())?;
            kept.push(combination.clone());
        }
        if kept.len() > MOST_COMBINATIONS { Err(Failure::BeyondLimits) } else { Ok(()) }
    }

    fn all_hold(&mut self, conditions: &[Expression], row: &[Value]) -> Result<bool, Failure> {
        let mut results = conditions.iter().map(|condition| condition.holds(row, self));
        results.find(|result| *result != Ok(true)).unwrap_or(Ok(true))
    }

    fn note_search(&mut self, query: &Arc<Query>, source: usize, row: &[Value], used: &[usize]) {
        if query.sources[source].table().is_none() {
            return;
        }
        // Only the columns that matter are kept, so that searches which are alike count once.
        let mut kept = vec![Value::Null; row.len()];
        used.iter().for_each(|&column| kept[column] = row[column].clone());
        let search = Search { row: kept, stop: None, skipped: Vec::new() };
        match self.scans.iter_mut().find(|scan| (scan.query.id, scan.source) == (query.id, source))
        {
            Some(scan) if scan.searches.last().is_some_and(|last| last.row == search.row) => {}
            Some(scan) => scan.searches.push(search),
            None => self.scans.push(Scan { query: query.clone(), source, searches: vec![search] }),
        }
    }

    /// The latest search of a query that [`Query::is_simple`].
    pub fn last_search(&mut self, query: &Query) -> Option<&mut Search> {
        let scan =
            self.scans.iter_mut().find(|scan| scan.query.id == query.id && query.is_simple());
        scan?.searches.last_mut()
    }
}

impl Combination {
    pub(super) fn blank(query: &Query, outer: &[Value]) -> Self {
        let mut row = outer[..query.columns.start.min(outer.len())].to_vec();
        row.resize(query.columns.end, Value::Null);
        Self { row, tuples: vec![None; query.sources.len()] }
    }

    pub fn put(&mut self, query: &Query, source: usize, tuple: &Arc<Tuple>) {
        self.row[query.sources[source].columns.clone()].clone_from_slice(&tuple.row);
        self.tuples[source] = query.sources[source].table().map(|_| tuple.clone());
    }
}
