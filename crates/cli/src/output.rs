//! Text for a terminal.

use std::fmt::Display;
use std::io::Write;

use unicode_width::UnicodeWidthStr;

/// A wider cell sticks out, so that it cannot pad every other row to its own size.
const WIDEST_COLUMN: usize = 200;

/// A line on standard error. The work goes on even if nobody reads it any more.
pub fn say(line: impl Display) {
    show(format_args!("{line}\n"));
}

/// As [`say`], without ending the line.
pub fn show(text: impl Display) {
    _ = std::io::stderr().write_all(text.to_string().as_bytes());
}

/// Spells out control characters, so that a file's text cannot steer the terminal.
pub fn printable(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(spell).collect()
}

/// Aligned columns, counting Hangul and other wide characters as two.
pub fn table<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    Vec::from_iter(lines(header, Vec::from_iter(rows).into_iter())).join("\n")
}

/// The lines of a [`table`]. It goes through the rows twice, and keeps none.
pub fn lines<const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]> + Clone,
) -> impl Iterator<Item = String> {
    let rows = std::iter::once(header.map(String::from))
        .chain(rows)
        .map(|row| row.map(|cell| printable(&cell)));
    let mut widths = [0; N];
    for row in rows.clone() {
        let fitting = widths.iter_mut().zip(row.map(|cell| cell.width()));
        fitting
            .filter(|(_, width)| *width <= WIDEST_COLUMN)
            .for_each(|(most, width)| *most = width.max(*most));
    }
    rows.map(move |row| {
        let pad = |(cell, width): (&String, usize)| {
            cell.clone() + &" ".repeat(width.saturating_sub(cell.width()) + 2)
        };
        row.iter().zip(widths).map(pad).collect::<String>().trim_end().to_owned()
    })
}
