//! Whether PostgreSQL would search through an index, which decides what serializable locks.
//!
//! It goes by the planner's default costs, and by what it assumes of a table that it has not yet
//! measured: ten pages, full of rows. Once it knows that a table has one page, it reads it whole.

use crate::Type;
use crate::sql::{Column, Comparison, Expression, Function, Query, Table};

const PAGES: f64 = 10.0;
const PAGE_BYTES: usize = 8168;
const ROW_HEADER_BYTES: usize = 28;
const RANDOM_PAGE_COST: f64 = 4.0;
const DESCENT_COST: f64 = 0.15;
const ROW_COST: f64 = 0.01;
const INDEX_ROW_COST: f64 = 0.005;
const OPERATOR_COST: f64 = 0.0025;
/// The share of the rows that it expects to equal a value, or to lie between two.
const NARROW_SHARE: f64 = 0.005;
const ONE_SIDED_SHARE: f64 = 1.0 / 3.0;

/// A way through indexes.
pub(super) struct Path {
    /// One for each descent.
    pub indexes: Vec<usize>,
    /// The part of the search that they answer.
    pub condition: Expression,
    /// Rows come in the query's order, so that a limit ends the search.
    pub gives_the_order: bool,
    share: f64,
}

struct Planner<'a> {
    table: &'a Table,
    /// Where the table's columns begin in the row.
    start: usize,
    rows: f64,
    /// Whether a column's value is known before the table is searched.
    is_given: &'a dyn Fn(usize) -> bool,
}

/// A comparison of a column with something that is given.
struct Bound {
    column: usize,
    /// Whether it sets a lower bound, and an upper one.
    sides: [bool; 2],
    values: usize,
}

pub(super) fn choose(tables: &[Table], query: &Query, source: usize) -> Option<Path> {
    let this = &query.sources[source];
    let table = &tables[this.table()?];
    // A join looks rows up one by one only if few come from the sources before.
    let follows_few =
        source > 0 && choose(tables, query, 0).is_some_and(|path| path.share <= NARROW_SHARE);
    let is_given =
        |column| column < query.columns.start || (follows_few && !this.columns.contains(&column));
    let row_bytes = ROW_HEADER_BYTES + table.columns.iter().map(width).sum::<usize>();
    let rows = PAGES * (PAGE_BYTES / row_bytes).max(1) as f64;
    let planner = Planner { table, start: this.columns.start, rows, is_given: &is_given };
    let test = ROW_COST + OPERATOR_COST * this.conditions.iter().map(operators).sum::<f64>();
    let path =
        planner.all(&this.conditions).filter(|path| planner.cost(path, test) < PAGES + rows * test);
    // The first few rows in an index's order are cheaper to fetch than to sort out.
    let sort = query.order.first().filter(|sort| {
        query.is_simple() && query.limit.is_some() && sort.descending == sort.nulls_first
    });
    match (sort.and_then(|sort| index_on(table, planner.column(&sort.by)?)), path) {
        (Some(index), Some(path)) => {
            Some(Path { gives_the_order: path.indexes == [index], ..path })
        }
        (Some(index), None) => Some(Path {
            indexes: vec![index],
            condition: Expression::TRUE,
            gives_the_order: true,
            share: 1.0,
        }),
        (None, path) => path,
    }
}

pub(super) fn index_on(table: &Table, column: usize) -> Option<usize> {
    let index =
        table.indexes.iter().position(|it| it.columns[0] == column && it.condition.is_none());
    index.filter(|_| !table.is_measured)
}

impl Planner<'_> {
    /// That of a bitmap scan, where `test` is the cost of testing a row.
    fn cost(&self, path: &Path, test: f64) -> f64 {
        let found = (self.rows * path.share).round().max(1.0);
        let pages = (2.0 * PAGES * found / (2.0 * PAGES + found)).ceil().min(PAGES);
        let page_cost = RANDOM_PAGE_COST - (RANDOM_PAGE_COST - 1.0) * (pages / PAGES).sqrt();
        let descents = path.indexes.len() as f64 * (RANDOM_PAGE_COST + DESCENT_COST);
        descents + pages * page_cost + found * (INDEX_ROW_COST + 1.1 * OPERATOR_COST + test)
    }

    /// The narrowest path for conditions that must all hold.
    fn all(&self, conditions: &[Expression]) -> Option<Path> {
        let conditions = Vec::from_iter(conditions.iter().cloned().flat_map(Expression::conjuncts));
        let bounds = Vec::from_iter(conditions.iter().filter_map(|it| Some((self.bound(it)?, it))));
        let through =
            (0..self.table.columns.len()).filter_map(|column| self.through(column, &bounds));
        let alternatives = conditions.iter().filter_map(|condition| match condition {
            Expression::Call(Function::Or, arms) => self.any(arms),
            _ => None,
        });
        through.chain(alternatives).min_by(|a, b| a.share.total_cmp(&b.share))
    }

    fn any(&self, arms: &[Expression]) -> Option<Path> {
        let (mut indexes, mut conditions, mut share) = (Vec::new(), Vec::new(), 0.0);
        for arm in arms {
            let path = self.all(std::slice::from_ref(arm))?;
            indexes.extend(path.indexes);
            conditions.push(path.condition);
            share += path.share;
        }
        Some(Path {
            indexes,
            condition: Expression::Call(Function::Or, conditions),
            gives_the_order: false,
            share,
        })
    }

    /// The path through the index that begins with this column, if the column is bounded.
    fn through(&self, column: usize, bounds: &[(Bound, &Expression)]) -> Option<Path> {
        let at = index_on(self.table, column)?;
        let index = &self.table.indexes[at];
        let leading =
            || bounds.iter().map(|(bound, _)| bound).filter(|bound| bound.column == column);
        let one = if index.is_unique && index.columns.len() == 1 {
            1.0 / self.rows
        } else {
            NARROW_SHARE
        };
        let is_closed = [0, 1].iter().all(|&side| leading().any(|bound| bound.sides[side]));
        let share = |bound: &Bound| match bound.sides {
            [true, true] => one * bound.values as f64,
            _ if is_closed => NARROW_SHARE,
            _ => ONE_SIDED_SHARE,
        };
        let share = leading().map(share).min_by(f64::total_cmp)?;
        let answered = bounds.iter().filter(|(bound, _)| index.columns.contains(&bound.column));
        let condition =
            Expression::Call(Function::And, answered.map(|&(_, it)| it.clone()).collect());
        Some(Path { indexes: vec![at], condition, gives_the_order: false, share })
    }

    fn bound(&self, condition: &Expression) -> Option<Bound> {
        let Expression::Call(function, operands) = condition else { return None };
        let (sides, values) = match function {
            Function::Among(options) => ([true; 2], options.len()),
            Function::Compare(Comparison::Equal) | Function::IsNull => ([true; 2], 1),
            Function::Compare(Comparison::Greater | Comparison::AtLeast) => ([true, false], 1),
            Function::Compare(Comparison::Less | Comparison::AtMost) => ([false, true], 1),
            _ => return None,
        };
        (0..operands.len()).find_map(|at| {
            let column = self.column(&operands[at])?;
            let other = operands.get(1 - at).map(Expression::columns).unwrap_or_default();
            other.into_iter().all(self.is_given).then_some(Bound {
                column,
                sides: [sides[at], sides[1 - at]],
                values,
            })
        })
    }

    fn column(&self, operand: &Expression) -> Option<usize> {
        match operand {
            Expression::Column(at) => {
                at.checked_sub(self.start).filter(|&at| at < self.table.columns.len())
            }
            Expression::Call(Function::Unpad, padded) => self.column(&padded[0]),
            _ => None,
        }
    }
}

fn operators(condition: &Expression) -> f64 {
    let mut count = 0.0;
    condition.walk(&mut |part| match part {
        Expression::Call(Function::And | Function::Or | Function::Not | Function::IsNull, _) => {}
        Expression::Call(Function::Among(options), _) => count += options.len() as f64 / 2.0,
        Expression::Call(..) => count += 1.0,
        _ => {}
    });
    count
}

/// The bytes that it expects a value to take.
fn width(column: &Column) -> usize {
    let most = column.size.map(|size| 4 + 4 * size.length);
    match (column.kind, column.size, most) {
        (Type::Bool, ..) => 1,
        (Type::SmallInt, ..) => 2,
        (Type::Int | Type::Date, ..) => 4,
        (Type::BigInt | Type::Timestamp | Type::Time, ..) => 8,
        (Type::Numeric, Some(size), _) => 8 + 2 * ((size.length + 6) / 4),
        (Type::Char, _, Some(most)) | (_, _, Some(most @ ..=32)) => most,
        (_, _, Some(most)) => 32 + (most.min(1000) - 32) / 2,
        (_, _, None) => 32,
    }
}
