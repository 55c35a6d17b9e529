//! JSON and JSON Lines: objects one after another, in a list, or in a list inside an object.

use indexmap::IndexMap;
use serde_json::value::RawValue;

use super::{Cell, MAX_ROWS, Row, Table, too_large};
use crate::progress::pause;
use crate::text::{count_lines, keyword};
use crate::{Cause, Problem, Progress, Schema};

/// Each field's name is looked for among those seen so far.
const MAX_COLUMNS: usize = 500;

type Object<'a> = IndexMap<String, &'a RawValue>;

/// A CSV title may begin with a bracket too, as in `[Draft] Staff`.
pub(super) fn is_json(text: &str) -> bool {
    let is_remark = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with("//");
    let lines = text.lines().skip_while(is_remark);
    let mut marks = lines.flat_map(str::chars).filter(|c| !c.is_whitespace());
    match marks.next() {
        Some('{') => true,
        Some('[') => marks.next().is_none_or(|c| "{[]\"/".contains(c)),
        _ => false,
    }
}

pub(super) async fn read(
    text: &str,
    schema: Schema,
    clean: &dyn Fn(&str) -> String,
    progress: &Progress,
) -> Result<Table, Vec<Problem>> {
    let text = &without_comment_lines(text);
    pause().await;
    let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let values: Vec<&RawValue> =
        values.take(MAX_ROWS + 1).collect::<Result<_, _>>().map_err(|e| vec![syntax(&e, text)])?;
    pause().await;
    let items = match values[..] {
        [only] => list_in(only).await.unwrap_or(values),
        _ => values.into_iter().flat_map(joined_items).collect(),
    };
    if items.len() > MAX_ROWS {
        return Err(too_large());
    }

    let (mut header, mut rows, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    let mut keywords: Vec<String> = Vec::new();
    let (mut counted, mut line) = (0, 1);
    for item in items {
        let start = item.get().as_ptr() as usize - text.as_ptr() as usize;
        line += count_lines(&text.as_bytes()[counted..start]);
        counted = start;
        progress.step(0..40, start, text.len()).await;
        let Ok(object) = serde_json::from_str::<Object>(item.get()) else {
            problems.push(Cause::NotAnObject.at(line));
            continue;
        };
        let mut cells = Vec::with_capacity(object.len());
        for (name, value) in object {
            let name = clean(&name);
            let wanted = keyword(&name);
            let column = keywords.iter().position(|known| *known == wanted).unwrap_or_else(|| {
                keywords.push(wanted);
                header.push(name);
                header.len() - 1
            });
            if column >= MAX_COLUMNS {
                return Err(vec![Cause::TooManyFields(MAX_COLUMNS).at(line)]);
            }
            match cell(value, clean) {
                Ok(cell) => cells.push((column, cell)),
                Err(error) => problems.push(Problem { line, ..syntax(&error, value.get()) }),
            }
        }
        rows.push(Row { line, cells });
    }
    let header_line = rows.first().map_or(1, |row| row.line);
    let table = Table { schema, header, header_line, rows, titles: Vec::new() };
    if problems.is_empty() { Ok(table) } else { Err(problems) }
}

/// One of several values in a file: a row, or else a whole export that was joined to another.
fn joined_items(value: &RawValue) -> Vec<&RawValue> {
    let text = value.get();
    let wrapped = || serde_json::from_str::<Object>(text).ok()?.get("facts").map(|it| it.get());
    let list = if text.starts_with('[') {
        Some(text)
    } else {
        text.contains("\"facts\"").then(wrapped).flatten()
    };
    list.and_then(|list| serde_json::from_str(list).ok()).unwrap_or_else(|| vec![value])
}

/// The items of a list, or of the list of objects that an object wraps, such as `{"facts": […]}`.
async fn list_in(value: &RawValue) -> Option<Vec<&RawValue>> {
    if let Ok(items) = serde_json::from_str(value.get()) {
        return Some(items);
    }
    let object: Object = serde_json::from_str(value.get()).ok()?;
    pause().await;
    if let Some(facts) = object.get("facts") {
        return serde_json::from_str(facts.get()).ok();
    }
    if object.keys().any(|name| keyword(name) == "subject") {
        return None;
    }
    if let Some(rows) = object.get("records") {
        return serde_json::from_str(rows.get()).ok();
    }
    let lists =
        object.into_values().filter_map(|v| serde_json::from_str::<Vec<&RawValue>>(v.get()).ok());
    let mut tables =
        lists.filter(|items| items.first().is_some_and(|item| item.get().starts_with('{')));
    tables.next().filter(|_| tables.next().is_none())
}

/// Numbers keep their spelling: `1.50` stays `1.50`.
fn cell(value: &RawValue, clean: &dyn Fn(&str) -> String) -> serde_json::Result<Cell> {
    Ok(match value.get().as_bytes().first() {
        Some(b'"') => Cell::Text(clean(&serde_json::from_str::<String>(value.get())?)),
        Some(b'[' | b'{') => Cell::Nested(clean(value.get())),
        Some(b'n') => Cell::Text(String::new()),
        _ => Cell::Text(value.get().to_owned()),
    })
}

/// A JSON string cannot span lines, so a line that starts with `//` is never inside one.
fn without_comment_lines(text: &str) -> String {
    // Each of several joined files may begin with a byte-order mark.
    let lines = text.split('\n').map(|line| line.trim_start_matches('\u{feff}'));
    let kept = lines.map(|line| if line.trim_start().starts_with("//") { "" } else { line });
    kept.collect::<Vec<_>>().join("\n")
}

fn syntax(error: &serde_json::Error, text: &str) -> Problem {
    let line = error.line().max(1);
    // serde_json counts columns in bytes, up to and including the one at fault.
    let line_start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let fault = (line_start + error.column()).saturating_sub(1).max(line_start);
    let (before, rest) = text.split_at_checked(fault).unwrap_or((text, ""));
    let column = 1 + before.chars().rev().take_while(|&c| c != '\n').count();
    if before.trim_end().ends_with(',') && rest.starts_with([']', '}']) {
        return Cause::TrailingComma(column).at(line);
    }
    let message = error.to_string();
    let detail = message.split(" at line ").next().unwrap_or_default().to_owned();
    Cause::Json { column, detail }.at(line)
}
