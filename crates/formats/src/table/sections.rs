//! Finds the headers among a file's lines. Exports that were joined end to end each bring their
//! own, and make one table with the columns of all.

use super::{Cell, MAX_ROWS, Row, SEPARATORS, Table, too_large};
use crate::dates::{is_date, is_spelt_date};
use crate::headers::is_bookkeeping;
use crate::progress::Progress;
use crate::text::keyword;
use crate::{Cause, Field, Problem, Schema};

/// How many lines are searched for the first header.
pub(super) const SEARCHED: usize = 60;

pub(super) struct Line {
    pub number: usize,
    pub cells: Vec<String>,
}

/// The rows under one header.
struct Section {
    /// The table's column for each of its own.
    columns: Vec<usize>,
    /// Which of its own holds every row's date.
    date: Option<usize>,
}

impl Line {
    pub fn has_date(&self) -> bool {
        self.cells.iter().any(|cell| is_spelt_date(cell))
    }

    /// Empty, or a rule such as the one under a Markdown header.
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.chars().all(|c| "-=:+".contains(c)))
    }

    fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    /// How many fields it names. A line with a date is no header, whatever its other words.
    fn named(&self, schema: Schema) -> usize {
        if self.cells.iter().any(|cell| is_date(cell)) { 0 } else { schema.named_by(&self.cells) }
    }

    fn date_column(&self, schema: Schema) -> Option<usize> {
        self.cells.iter().position(|cell| schema.date().is_named_by(cell))
    }

    fn is_header(&self, schema: Schema) -> bool {
        self.date_column(schema).is_some() && self.named(schema) > 1
    }

    /// Whether it could be a row, and is no title such as `Exported,2024-07-01`.
    fn is_dated_row(&self, schema: Schema, date: Option<usize>) -> bool {
        let is_in_place = date.and_then(|date| self.cells.get(date)).is_some_and(|it| is_date(it));
        let least = if is_in_place { 2 } else { schema.required().len() };
        (is_in_place || self.has_date())
            && self.filled().count() >= least
            && !self.filled().next().is_some_and(|first| is_label(first))
    }

    /// Whether it is a header or a row of an export that was saved with another separator.
    fn is_separated_otherwise(&self, schema: Schema) -> bool {
        let pieces = self.cells.iter().flat_map(|cell| cell.split(SEPARATORS.map(char::from)));
        let cells = Vec::from_iter(pieces.map(|piece| piece.trim().trim_matches('"').to_owned()));
        let recut = Self { number: self.number, cells };
        recut.cells.len() > self.cells.len()
            && (recut.is_header(schema) || recut.is_dated_row(Schema::FACTS, None))
    }
}

/// Whether a cell introduces a title's date.
fn is_label(cell: &str) -> bool {
    let is_short = cell.split(' ').count() <= 2;
    cell.ends_with(':')
        || cell.starts_with("# ")
        || (is_short && (is_bookkeeping(cell) || Field::OccurredAt.is_named_by(cell)))
}

pub(super) async fn join(
    mut lines: Vec<Line>,
    schema: Schema,
    progress: &Progress,
) -> Result<Table, Vec<Problem>> {
    let start = first_header(&lines[..lines.len().min(SEARCHED)], schema);
    let start = start.ok_or_else(|| vec![Cause::Empty.at(1)])?;
    let (header_line, date) = (lines[start].number, lines[start].date_column(schema));
    if let Some(row) = lines[..start].iter().find(|line| line.is_dated_row(schema, date)) {
        return Err(vec![Cause::AboveHeader { header_line }.at(row.number)]);
    }
    if let Some(line) = lines[..start].iter().find(|line| line.is_separated_otherwise(schema)) {
        return Err(vec![Cause::OtherSeparator { header_line }.at(line.number)]);
    }
    let titles = lines.drain(..start).filter(Line::has_date).map(|line| line.number).collect();
    let header = if lines[0].has_date() {
        let width = lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
        (1..=width).map(|column| column.to_string()).collect()
    } else {
        lines.remove(0).cells
    };
    if lines.len() > MAX_ROWS {
        return Err(too_large());
    }

    let mut section = Section { columns: (0..header.len()).collect(), date };
    let (first, total, mut problems) = (header.clone(), lines.len(), Vec::new());
    let mut table = Table { schema, header, header_line, rows: Vec::with_capacity(total), titles };
    for (at, line) in lines.into_iter().enumerate() {
        progress.step(35..40, at, total).await;
        let date = section.date.and_then(|date| line.cells.get(date));
        // Nearly every line is a row, and is told so by its date at little cost.
        let may_be_header = !date.is_some_and(|date| date.contains(|c: char| c.is_ascii_digit()));
        if may_be_header && (line.cells == first || line.is_header(schema)) {
            table.drop_titles();
            section = table.add_section(line);
        } else if may_be_header && line.cells.len() == 1 && line.is_separated_otherwise(schema) {
            return Err(vec![Cause::OtherSeparator { header_line }.at(line.number)]);
        } else if line.cells.iter().skip(section.columns.len()).any(|cell| !cell.is_empty()) {
            let (found, expected) = (line.cells.len(), section.columns.len());
            problems.push(Cause::TooManyCells { found, expected }.at(line.number));
        } else {
            let cells = line.cells.into_iter().map(Cell::Text).chain(std::iter::repeat(Cell::Cut));
            let cells = section.columns.iter().copied().zip(cells).collect();
            table.rows.push(Row { line: line.number, cells });
        }
    }
    if problems.is_empty() { Ok(table) } else { Err(problems) }
}

/// The first line that heads a dated row. Failing that, the one that names most fields, and then
/// the first that is wide enough to be a table's.
fn first_header(top: &[Line], schema: Schema) -> Option<usize> {
    let most_named = top.iter().map(|line| line.named(schema)).max()?;
    if most_named > 1 {
        let heads_row = |at: usize| {
            let date = top[at].date_column(schema);
            let below = top.get(at + 1).zip(date).and_then(|(below, date)| below.cells.get(date));
            top[at].is_header(schema) && below.is_some_and(|cell| is_date(cell))
        };
        return (0..top.len()).find(|&at| heads_row(at) || top[at].named(schema) == most_named);
    }
    let wide_enough = top.iter().map(|line| line.filled().count()).max()?.min(3);
    let is_first =
        |line: &Line| line.filled().count() >= wide_enough || line.is_dated_row(schema, None);
    top.iter().position(is_first)
}

impl Table {
    /// Just above a further header, a lone text or a labelled date is that export's title.
    fn drop_titles(&mut self) {
        let is_title = |row: &Row| {
            let texts = row.cells.iter().filter_map(|(_, cell)| cell.text());
            match Vec::from_iter(texts.filter(|text| !text.is_empty()))[..] {
                [only] => !is_date(only),
                // In a table of two columns, that would be a row.
                [label, _] => is_label(label) && self.schema.required().len() > 2,
                _ => false,
            }
        };
        let kept = self.rows.iter().rposition(|row| !is_title(row)).map_or(0, |last| last + 1);
        self.titles.extend(self.rows.drain(kept..).map(|row| row.line));
    }

    /// Each of its columns joins one with the same name or the same meaning, or else is new.
    fn add_section(&mut self, header: Line) -> Section {
        let mut section = Section { columns: Vec::new(), date: header.date_column(self.schema) };
        let names = Vec::from_iter(header.cells.iter().map(|name| keyword(name)));
        for name in header.cells {
            let field = self.schema.fields.iter().find(|field| field.is_named_by(&name));
            let free = || (0..self.header.len()).filter(|at| !section.columns.contains(at));
            let same = free().find(|&at| keyword(&self.header[at]) == keyword(&name));
            let alike = free().find(|&at| {
                field.is_some_and(|field| field.is_named_by(&self.header[at]))
                    && !names.contains(&keyword(&self.header[at]))
            });
            let column = same.or(alike).unwrap_or_else(|| {
                self.header.push(name);
                self.header.len() - 1
            });
            section.columns.push(column);
        }
        section
    }
}
