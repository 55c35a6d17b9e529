//! Any supported file as a header and rows of text.

mod delimited;
mod json;

use crate::progress::{Progress, at_once, pause};
use crate::text::{clean, decode, keyword, trim};
use crate::{Cause, Encoding, Problem, Schema, Unicode};

/// Together these keep a table within WebAssembly's memory.
const MAX_ROWS: usize = 2_000_000;
const MAX_CELLS: usize = 40_000_000;
const SEPARATORS: [u8; 4] = [b',', b'\t', b';', b'|'];

/// A file's header and rows, before any meaning is given to them.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(crate) schema: Schema,
    header: Vec<String>,
    pub(crate) header_line: usize,
    pub(crate) rows: Vec<Row>,
    pub(crate) inferred_encoding: Option<Encoding>,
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
}

/// A header, its line, and the rows under it.
type Parsed = (Vec<String>, usize, Vec<Row>);

impl Table {
    /// Reads CSV, TSV, JSON or JSON Lines, telling them apart by content, not by name.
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
        let (text, inferred_encoding) = decode(bytes, unicode).map_err(|problem| vec![problem])?;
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
        let (header, header_line, rows) = if json::is_json(&text) {
            json::read(&text, &clean, progress).await?
        } else {
            delimited::read(&text, schema, &clean, progress).await?
        };
        Ok(Self { schema, header, header_line, rows, inferred_encoding })
    }

    /// One row made of named cells, so that a form is read by the same rules as a file.
    pub fn single(schema: Schema, cells: &[(&str, &str)], unicode: &dyn Unicode) -> Self {
        let header = cells.iter().map(|(name, _)| (*name).to_owned()).collect();
        let cells = cells.iter().map(|(_, text)| Cell::Text(clean(text, unicode)));
        let cells = cells.enumerate().collect();
        let rows = vec![Row { line: 1, cells }];
        Self { schema, header, header_line: 1, rows, inferred_encoding: None }
    }

    /// The column names. A file without a header has `1`, `2` and so on.
    pub fn header(&self) -> &[String] {
        &self.header
    }

    /// The column with this name, whatever its case and spacing.
    pub fn column_named(&self, name: &str) -> Option<usize> {
        let exact = self.header.iter().position(|header| header == name);
        exact.or_else(|| self.header.iter().position(|header| keyword(header) == keyword(name)))
    }

    /// The first text in a column, to help a reader recognise it.
    pub fn sample(&self, column: usize) -> Option<&str> {
        self.rows.iter().find_map(|row| row.text(column).filter(|text| !text.is_empty()))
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

fn too_large() -> Vec<Problem> {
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
