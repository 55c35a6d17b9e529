//! CSV and its relatives: finds the separator, and cuts the text into lines of cells.

use super::sections::{self, Line, SEARCHED};
use super::{MAX_ROWS, SEPARATORS, Table};
use crate::export::unguard;
use crate::progress::Progress;
use crate::text::count_lines;
use crate::{Cause, Problem, Schema};

pub(super) async fn read(
    text: &str,
    schema: Schema,
    clean: &dyn Fn(&str) -> String,
    progress: &Progress,
) -> Result<Table, Vec<Problem>> {
    let separator = declared_separator(text).unwrap_or_else(|| {
        let fit = |separator: &u8| {
            let top: Vec<Line> = lines(text, *separator, clean).take(SEARCHED).collect();
            let named = top.iter().map(|line| schema.named_by(&line.cells)).max();
            let wide = top.iter().filter(|line| line.cells.len() >= schema.required().len());
            let is_dated = |line: &&Line| line.has_date();
            (named.filter(|&named| named > 1), wide.clone().filter(is_dated).count(), wide.count())
        };
        SEPARATORS.into_iter().rev().max_by_key(fit).unwrap_or(b',')
    });
    let text = tidy_quotes(text, separator, progress).await.map_err(|problem| vec![problem])?;
    let (unread, total) = (lines(&text, separator, clean), count_lines(text.as_bytes()));
    let mut lines: Vec<Line> = Vec::new();
    for line in unread.take(SEARCHED + MAX_ROWS + 1) {
        progress.step(10..35, line.number, total).await;
        lines.push(line);
    }
    sections::join(lines, schema, progress).await
}

/// Excel's `sep=;` first line, which then passes for a title.
fn declared_separator(text: &str) -> Option<u8> {
    match text.lines().next()?.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator] => Some(*separator),
        _ => None,
    }
}

fn lines(text: &str, separator: u8, clean: &dyn Fn(&str) -> String) -> impl Iterator<Item = Line> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let bytes = text.as_bytes();
    let (mut counted, mut number) = (0, 1);
    // Reading valid UTF-8 from memory, with rows of any width, cannot fail.
    let records = reader.from_reader(bytes).into_records().flatten();
    let numbered = records.map(move |record| {
        // A record's position comes before the empty lines that precede it.
        let before = record.position().map_or(counted, |position| position.byte() as usize);
        let start = before + bytes[before..].iter().take_while(|&&byte| byte == b'\n').count();
        number += count_lines(&bytes[counted..start]);
        counted = start;
        Line { number, cells: record.iter().map(unguard).map(clean).collect() }
    });
    numbered.filter(|line| !line.is_blank())
}

/// Removes the padding around quoted cells, and refuses a quote that would swallow other cells.
/// The `csv` crate accepts both silently.
async fn tidy_quotes(text: &str, separator: u8, progress: &Progress) -> Result<String, Problem> {
    let ends_cell = |c: char| c == char::from(separator) || c == '\n';
    let is_padding = |c: char| c.is_whitespace() && !ends_cell(c);
    let mut tidy = String::with_capacity(text.len());
    let mut rest = text;
    while !rest.is_empty() {
        progress.step(0..10, tidy.len(), text.len()).await;
        let cell = rest.trim_start_matches(is_padding);
        if cell.starts_with('"') {
            let broken = || Cause::BrokenQuote.at(1 + count_lines(tidy.as_bytes()));
            let length = quoted_length(cell).ok_or_else(broken)?;
            rest = cell[length..].trim_start_matches(is_padding);
            if rest.starts_with(|c| !ends_cell(c)) {
                return Err(broken());
            }
            tidy.push_str(&cell[..length]);
        }
        let end = rest.find(ends_cell).map_or(rest.len(), |end| end + 1);
        tidy.push_str(&rest[..end]);
        rest = &rest[end..];
    }
    Ok(tidy)
}

/// The length up to and including the closing quote.
fn quoted_length(cell: &str) -> Option<usize> {
    let mut length = 0;
    while cell[length..].starts_with('"') {
        length += cell[length + 1..].find('"')? + 2;
    }
    Some(length)
}
