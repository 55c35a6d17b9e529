//! Walks a table's rows by field, gathering every problem on the way.

use palimpsest_memory::Instant;

use crate::dates::Orders;
use crate::progress::{Progress, at_once};
use crate::table::{Cell, Row};
use crate::text::keyword;
use crate::{Cause, Field, Notice, Problem, Reading, Schema, Table};

const DATE_FIELDS: [Field; 6] = [
    Field::OccurredAt,
    Field::ValidFrom,
    Field::ValidTo,
    Field::RecordedAt,
    Field::Valid,
    Field::Known,
];

/// One row, by field. A getter that fails notes the problem and returns `None`.
pub(crate) struct Cells<'a> {
    row: &'a Row,
    columns: &'a [(Field, usize)],
    orders: Orders,
    problems: &'a mut Vec<Problem>,
}

/// Turns each row into a `T`, or reports every problem in the file.
pub(crate) fn read_rows<T>(
    table: &Table,
    reading: &Reading,
    read: impl Fn(&mut Cells) -> Option<T>,
) -> Result<(Vec<T>, Vec<Notice>), Vec<Problem>> {
    at_once(read_rows_gradually(table, reading, read, &Progress::default()))
}

pub(crate) async fn read_rows_gradually<T>(
    table: &Table,
    reading: &Reading,
    read: impl Fn(&mut Cells) -> Option<T>,
    progress: &Progress,
) -> Result<(Vec<T>, Vec<Notice>), Vec<Problem>> {
    let columns = reading.columns.resolve(table).map_err(|problem| vec![problem])?;
    let dated = columns.iter().filter(|(field, _)| DATE_FIELDS.contains(field));
    let mut orders = reading.date_order.map_or(Orders::ANY, |order| Orders::only(Some(order)));
    for (at, row) in table.rows.iter().enumerate().take_while(|_| reading.date_order.is_none()) {
        progress.step(40..60, at, table.rows.len()).await;
        orders = orders.narrowed_by(dated.clone().filter_map(|&(_, column)| row.text(column)));
    }

    let (mut items, mut problems, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
    for (at, row) in table.rows.iter().enumerate() {
        progress.step(60..100, at, table.rows.len()).await;
        let mut cells = Cells { row, columns: &columns, orders, problems: &mut problems };
        if cells.is_remark(table.schema) {
            skipped.push(row.line);
        } else {
            items.extend(read(&mut cells));
        }
    }
    if !problems.is_empty() {
        return Err(problems);
    }

    let is_unused = |column: usize| columns.iter().all(|&(_, used)| used != column);
    let header = table.header().iter().enumerate();
    let unused = header.filter(|(column, name)| is_unused(*column) && !name.is_empty());
    let unused: Vec<String> = unused.map(|(_, name)| name.clone()).collect();
    let notices = [
        table.inferred_encoding.map(Notice::Encoding),
        (!unused.is_empty()).then_some(Notice::UnusedColumns(unused)),
        (!skipped.is_empty()).then_some(Notice::SkippedLines(skipped)),
    ];
    Ok((items, notices.into_iter().flatten().collect()))
}

impl<'a> Cells<'a> {
    pub fn fail<T>(&mut self, cause: Cause) -> Option<T> {
        self.problems.push(cause.at(self.row.line));
        None
    }

    pub fn is_absent(&self, field: Field) -> bool {
        self.cell(field).is_none()
    }

    /// The cell's text, which is empty if the row or the file does not have it.
    pub fn text(&mut self, field: Field) -> Option<&'a str> {
        match self.cell(field) {
            Some(Cell::Text(text)) => Some(text),
            Some(Cell::Nested(_)) => self.fail(Cause::Nested(field)),
            None => Some(""),
        }
    }

    /// The JSON of a cell that holds a list or an object.
    pub fn nested(&self, field: Field) -> Option<&'a str> {
        if let Cell::Nested(json) = self.cell(field)? { Some(json) } else { None }
    }

    pub fn required(&mut self, field: Field) -> Option<&'a str> {
        match self.text(field)? {
            "" => self.fail(Cause::Missing(field)),
            text => Some(text),
        }
    }

    /// Like `text`, for a cell that cannot be free text, so that `NULL` or `-` can only mean empty.
    pub fn setting(&mut self, field: Field) -> Option<&'a str> {
        let text = self.text(field)?;
        let placeholders =
            ["null", "none", "nil", "n/a", "na", "nat", "\\n", "-", "–", "—", "없음"];
        Some(if placeholders.iter().any(|word| text.eq_ignore_ascii_case(word)) {
            ""
        } else {
            text
        })
    }

    pub fn date(&mut self, field: Field, text: &str) -> Option<Instant> {
        self.orders.parse(field, text).map_or_else(|cause| self.fail(cause), Some)
    }

    pub fn required_date(&mut self, field: Field) -> Option<Instant> {
        let text = self.required(field)?;
        self.date(field, text)
    }

    fn cell(&self, field: Field) -> Option<&'a Cell> {
        let &(_, column) = self.columns.iter().find(|(mapped, _)| *mapped == field)?;
        self.row.cell(column)
    }

    /// A comment or a total: it starts like one, and lacks a key.
    fn is_remark(&self, schema: Schema) -> bool {
        let is_blank =
            |field| !matches!(self.cell(field), Some(Cell::Text(text)) if !text.is_empty());
        if !schema.fields[..2].iter().copied().any(is_blank) {
            return false;
        }
        let mut texts = self.row.cells.iter().filter_map(|(_, cell)| cell.text());
        texts.find(|text| !text.is_empty()).is_some_and(|first| {
            let totals = ["total", "totals", "grandtotal", "sum", "합계", "총계", "계"];
            first.starts_with('#') || totals.contains(&keyword(first).as_str())
        })
    }
}

/// Whether a cell that could hold a date says "no end".
pub(crate) fn is_open_end(text: &str) -> bool {
    let words =
        ["infinity", "inf", "open", "forever", "present", "current", "ongoing", "현재", "무기한"];
    text.is_empty()
        || text == "∞"
        || (!text.starts_with('-') && words.contains(&keyword(text).as_str()))
}
