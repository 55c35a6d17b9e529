//! Walks a table's rows by field, gathering every problem on the way.

use palimpsest_text::{Clock, Zone};

use crate::dates::{Dates, is_date};
use crate::headers::Fit;
use crate::progress::Progress;
use crate::table::{Cell, Row};
use crate::text::keyword;
use crate::{Cause, Date, Field, Notice, Problem, Reading, Schema, Table};

const DATE_FIELDS: [Field; 6] = [
    Field::OccurredAt,
    Field::ValidFrom,
    Field::ValidTo,
    Field::RecordedAt,
    Field::Valid,
    Field::Known,
];

/// A table whose columns and dates have been made out.
pub(crate) struct Rows<'a> {
    pub table: &'a Table,
    /// A wide table has an object for each of its predicates.
    pub columns: Vec<(Field, usize)>,
    pub dates: Dates,
}

/// One row, by field. A getter that fails notes the problem and returns `None`.
pub(crate) struct Cells<'a> {
    pub row: &'a Row,
    rows: &'a Rows<'a>,
    problems: &'a mut Vec<Problem>,
}

/// Turns each row into a `T`, or reports every problem in the file.
pub(crate) async fn read_rows<T>(
    table: &Table,
    reading: &Reading,
    read: impl Fn(&mut Cells) -> Option<T>,
    progress: &Progress,
) -> Result<(Vec<T>, Vec<Notice>), Vec<Problem>> {
    let columns = reading.columns.resolve(table).map_err(|problem| vec![problem])?;
    let (rows, mut items) = (Rows::new(table, columns, reading, progress).await?, Vec::new());
    let notices = rows.each(reading, |cells| items.extend(read(cells)), progress).await?;
    Ok((items, notices))
}

impl<'a> Rows<'a> {
    pub async fn new(
        table: &'a Table,
        columns: Vec<(Field, usize)>,
        reading: &Reading,
        progress: &Progress,
    ) -> Result<Self, Vec<Problem>> {
        let dated = columns.iter().filter(|(field, _)| DATE_FIELDS.contains(field));
        let (mut dates, mut local, mut zoned) =
            (Dates::new(reading.date_order, reading.zone), None, None);
        for (at, row) in table.rows.iter().enumerate() {
            progress.step(40..55, at, table.rows.len()).await;
            for text in dated.clone().filter_map(|&(_, column)| row.text(column)) {
                match dates.learn(text) {
                    Some(Clock::Local) => local = local.or(Some((text, row.line))),
                    Some(Clock::In(zone)) if zone != Zone::UTC => {
                        zoned = zoned.or(Some((text, row.line)))
                    }
                    _ => {}
                }
            }
        }
        match local.zip(zoned).filter(|_| reading.zone.is_none() && !reading.as_written) {
            Some(((local, line), (zoned, other_line))) => Err(vec![
                Cause::MixedZones { local: local.into(), zoned: zoned.into(), other_line }.at(line),
            ]),
            None => Ok(Self { table, columns, dates }),
        }
    }

    /// Reads each row that is no remark. Gives what the reader should be told, or every problem.
    pub async fn each(
        &self,
        reading: &Reading,
        mut read: impl FnMut(&mut Cells),
        progress: &Progress,
    ) -> Result<Vec<Notice>, Vec<Problem>> {
        let (table, mut problems, mut skipped) =
            (self.table, Vec::new(), self.table.titles.clone());
        for (at, row) in table.rows.iter().enumerate() {
            progress.step(55..85, at, table.rows.len()).await;
            let mut cells = Cells { row, rows: self, problems: &mut problems };
            if cells.is_remark(table.schema) { skipped.push(row.line) } else { read(&mut cells) }
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        skipped.sort_unstable();
        let guessed = self.columns.iter().filter_map(|&(field, column)| {
            let header = table.header().get(column)?;
            let is_guess =
                field.fit(header) == Some(Fit::Loose) && !reading.columns.is_chosen(field);
            is_guess.then(|| Notice::TakenFor(field, header.clone()))
        });
        let unused = Vec::from_iter(self.unused().map(|(_, name)| name.clone()));
        let left_out = [
            (!unused.is_empty()).then_some(Notice::UnusedColumns(unused)),
            (!skipped.is_empty()).then_some(Notice::SkippedLines(skipped)),
        ];
        Ok(guessed.chain(left_out.into_iter().flatten()).collect())
    }

    pub fn column(&self, field: Field) -> Option<usize> {
        self.columns.iter().find(|(mapped, _)| *mapped == field).map(|&(_, column)| column)
    }

    /// The named columns that hold no field.
    pub fn unused(&self) -> impl Iterator<Item = (usize, &'a String)> {
        let is_unused = |column: usize| self.columns.iter().all(|&(_, used)| used != column);
        let header = self.table.header().iter().enumerate();
        header.filter(move |(column, name)| is_unused(*column) && !name.is_empty())
    }
}

impl<'a> Cells<'a> {
    pub fn fail<T>(&mut self, cause: Cause) -> Option<T> {
        self.problems.push(cause.at(self.row.line));
        None
    }

    /// The cell's text, which is empty if the row or the file does not have it.
    pub fn text(&mut self, field: Field) -> Option<&'a str> {
        self.text_in(field, self.cell(field))
    }

    pub fn text_in(&mut self, field: Field, cell: Option<&'a Cell>) -> Option<&'a str> {
        match cell {
            Some(Cell::Text(text)) => Some(text),
            Some(Cell::Nested(_)) => self.fail(Cause::Nested(field)),
            Some(Cell::Cut) | None => Some(""),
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
        self.text(field).map(|text| if is_placeholder(text) { "" } else { text })
    }

    pub fn date(&mut self, field: Field, text: &str) -> Option<Date> {
        self.rows.dates.parse(field, text).map_or_else(|cause| self.fail(cause), Some)
    }

    pub fn required_date(&mut self, field: Field) -> Option<Date> {
        let text = self.required(field)?;
        self.date(field, text)
    }

    pub fn cell(&self, field: Field) -> Option<&'a Cell> {
        self.row.cell(self.rows.column(field)?)
    }

    /// A comment or a total: it starts like one, lacks a key, and has no date of its own.
    fn is_remark(&self, schema: Schema) -> bool {
        let is_blank =
            |field| !matches!(self.cell(field), Some(Cell::Text(text)) if !text.is_empty());
        let is_dated = || self.cell(schema.date()).and_then(Cell::text).is_some_and(is_date);
        if !schema.fields[..2].iter().copied().any(is_blank) || is_dated() {
            return false;
        }
        let mut texts = self.row.cells.iter().filter_map(|(_, cell)| cell.text());
        texts.find(|text| !text.is_empty()).is_some_and(|first| {
            let totals = ["total", "totals", "grandtotal", "sum", "합계", "총계", "계"];
            first.starts_with('#') || totals.contains(&keyword(first).as_str())
        })
    }
}

pub fn is_placeholder(text: &str) -> bool {
    let placeholders = ["null", "none", "nil", "n/a", "na", "nat", "\\n", "-", "–", "—", "없음"];
    placeholders.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Whether a cell that could hold a date says "no end".
pub(crate) fn is_open_end(text: &str) -> bool {
    let words = [
        "infinity",
        "inf",
        "open",
        "forever",
        "never",
        "present",
        "current",
        "ongoing",
        "현재",
        "무기한",
    ];
    text.is_empty()
        || text == "∞"
        || (!text.starts_with('-') && words.contains(&keyword(text).as_str()))
}
