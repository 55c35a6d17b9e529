//! Any supported file as a header and rows of text.

mod delimited;
mod json;
mod sections;

use crate::progress::{Progress, at_once, pause};
use crate::text::{clean, keyword, text_of, trim};
use crate::{Cause, Problem, Schema, Unicode};

/// Together these keep a table within WebAssembly's memory.
pub(crate) const MAX_ROWS: usize = 2_000_000;
const MAX_CELLS: usize = 40_000_000;
const SEPARATORS: [u8; 4] = [b',', b'\t', b';', b'|'];

/// A file's header and rows, before any meaning is given to them.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(crate) schema: Schema,
    header: Vec<String>,
    pub(crate) header_line: usize,
    pub(crate) rows: Vec<Row>,
    /// The lines of titles that hold a date, or that stand between two tables.
    pub(crate) titles: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    pub line: usize,
    /// The cells that it has, each with its column.
    pub cells: Vec<(usize, Cell)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Text(String),
    /// A JSON list or object, as it is written.
    Nested(String),
    /// The row stops before this column.
    Cut,
}

impl Table {
    /// Reads CSV, TSV, JSON or JSON Lines in UTF-8, telling them apart by content, not by name.
    pub fn read(bytes: &[u8], schema: Schema, unicode: &dyn Unicode) -> Result<Self, Vec<Problem>> {
        at_once(Self::read_gradually(bytes, schema, unicode, &Progress::default()))
    }

    /// Like [`Self::read`], with the pauses that [`Progress`] describes.
    pub async fn read_gradually(
        bytes: &[u8],
        schema: Schema,
        unicode: &dyn Unicode,
        progress: &Progress,
    ) -> Result<Self, Vec<Problem>> {
        let text = text_of(bytes).map_err(|problem| vec![problem])?;
        pause().await;
        let text = without_fence(text);
        if trim(&text).is_empty() {
            return Err(vec![Cause::Empty.at(1)]);
        }
        if text.bytes().filter(|byte| SEPARATORS.contains(byte)).count() > MAX_CELLS {
            return Err(too_large());
        }
        pause().await;
        let clean = |cell: &str| clean(cell, unicode);
        match json::is_json(&text) {
            true => json::read(&text, schema, &clean, progress).await,
            false => delimited::read(&text, schema, &clean, progress).await,
        }
    }

    /// One row made of named cells, so that a form is read by the same rules as a file.
    pub fn single(schema: Schema, cells: &[(&str, &str)], unicode: &dyn Unicode) -> Self {
        let header = cells.iter().map(|(name, _)| (*name).to_owned()).collect();
        let cells = cells.iter().map(|(_, text)| Cell::Text(clean(text, unicode)));
        let cells = cells.enumerate().collect();
        let rows = vec![Row { line: 1, cells }];
        Self { schema, header, header_line: 1, rows, titles: Vec::new() }
    }

    /// The column names. A file without a header has `1`, `2` and so on.
    pub fn header(&self) -> &[String] {
        &self.header
    }

    /// Adds a column with no name, whose cells are made from the rows' positions. Gives its place.
    pub fn add_column(&mut self, cell: impl Fn(usize) -> String) -> usize {
        let column = self.header.len();
        self.header.push(String::new());
        for (at, row) in self.rows.iter_mut().enumerate() {
            row.cells.push((column, Cell::Text(cell(at))));
        }
        column
    }

    /// The column with this name, whatever its case and spacing.
    pub(crate) fn column_named(&self, name: &str) -> Option<usize> {
        let exact = self.header.iter().position(|header| header == name);
        exact.or_else(|| self.header.iter().position(|header| keyword(header) == keyword(name)))
    }

    /// The first text in a column, to help a reader recognise it.
    pub fn sample(&self, column: usize) -> Option<&str> {
        self.texts(column).next()
    }

    /// A column's cells, less the empty ones.
    pub(crate) fn texts(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().filter_map(move |row| row.text(column).filter(|text| !text.is_empty()))
    }

    /// Whether it has just the columns that we save, in every row.
    pub(crate) fn is_ours(&self) -> bool {
        self.header.iter().eq(Schema::FACTS.fields.iter().map(|field| field.name()))
            && self.rows.iter().all(|row| row.cells.len() == self.header.len())
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.iter().rfind(|(at, _)| *at == column).map(|(_, cell)| cell)
    }

    pub fn text(&self, column: usize) -> Option<&str> {
        self.cell(column)?.text()
    }
}

impl Cell {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

pub(crate) fn too_large() -> Vec<Problem> {
    vec![
        Cause::TooLarge {
            million_rows: MAX_ROWS / 1_000_000,
            million_cells: MAX_CELLS / 1_000_000,
        }
        .at(1),
    ]
}

/// Blanks the code fence around text copied from a chat, keeping the line numbers.
fn without_fence(text: String) -> String {
    let Some(start) = text.find("```").filter(|&start| text[..start].trim().is_empty()) else {
        return text;
    };
    let body = text[start..].find('\n').map_or("", |end| &text[start + end..]);
    [&text[..start], body.trim_end().trim_end_matches("```")].concat()
}
