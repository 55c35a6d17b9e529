//! What each line of a text could be, taken by itself.

use super::heading::{self, Heading};
use super::label::{self, Label};
use crate::text::{ends_sentence, is_blank};

const LONGEST_TITLE: usize = 60;

/// Blank lines are not listed, but counted.
pub struct Line<'a> {
    pub text: &'a str,
    pub blanks_above: usize,
    pub is_code: bool,
    pub label: Option<Box<Label<'a>>>,
    pub heading: Option<Box<Heading<'a>>>,
}

impl Line<'_> {
    pub fn trimmed(&self) -> &str {
        self.text.trim_matches(is_blank)
    }
}

/// Nothing in a fenced block of code is a name or a heading.
pub fn read(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut fence, mut above) = (Vec::<Line>::new(), None, 0);
    for (text, number) in text
        .lines()
        .zip(1..)
        .filter(|(text, _)| !text.trim_start_matches('>').chars().all(is_blank))
    {
        let (mut label, mut heading) =
            (label::read(text).map(Box::new), heading::read(text).map(Box::new));
        let stamps = label
            .iter_mut()
            .map(|it| &mut it.stamp)
            .chain(heading.iter_mut().map(|it| &mut it.stamp));
        stamps.flatten().for_each(|stamp| stamp.line = number);
        let words = label.as_ref().map_or(text.trim_start(), |label| label.words);
        let blanks_above = number - std::mem::replace(&mut above, number) - 1;
        lines.push(Line { text, blanks_above, is_code: false, label, heading });
        // A fence counts once it is closed, so a stray one cannot swallow the rest.
        match (words.strip_prefix("```").filter(|rest| !rest.contains('`')), fence) {
            (Some(rest), Some(start)) if rest.trim().is_empty() => {
                for line in &mut lines[start..] {
                    (line.is_code, line.label, line.heading) = (true, None, None);
                }
                fence = None;
            }
            (Some(_), _) => fence = Some(lines.len()),
            (None, _) => {}
        }
    }
    lines
}

/// If the text opens with a title straight above a turn, and another follows a blank line in the
/// same way, all such lines are headings. Call it once the speakers are settled.
pub fn find_titles(lines: &mut [Line]) {
    let is_title = |&at: &usize| {
        let (line, below) = (&lines[at], &lines[at + 1]);
        (line.label.is_none() && line.heading.is_none() && !line.is_code)
            && (at == 0 || line.blanks_above > 0)
            && (below.label.is_some() && below.blanks_above == 0)
            && (line.text.len() <= LONGEST_TITLE && !ends_sentence(line.text))
    };
    let titles = Vec::from_iter((0..lines.len().saturating_sub(1)).filter(is_title));
    if let [0, _, ..] = titles[..] {
        titles
            .into_iter()
            .for_each(|at| lines[at].heading = Some(Box::new(heading::marked(lines[at].text))));
    }
}

/// Whether half of the lines look like a table's rows.
pub fn has_cells(lines: &[Line]) -> bool {
    let is_row = |line: &&Line| {
        let text = line.trimmed();
        let is_tight = |(at, _): (usize, &str)| {
            let after = &text[at + 1..];
            let is_thousands = text[..at].ends_with(|c: char| c.is_ascii_digit())
                && after.bytes().take_while(u8::is_ascii_digit).count() == 3;
            !after.is_empty() && !after.starts_with(' ') && !is_thousands
        };
        text.contains(['\t', '|']) || text.match_indices([',', ';']).any(is_tight)
    };
    // A header may have spaces after its commas, but has no sentence.
    let is_header = |line: &Line| {
        line.label.is_none()
            && line.heading.is_none()
            && !ends_sentence(line.text)
            && line.text.contains([',', ';'])
            && line.text.split([',', ';']).all(|cell| cell.split_whitespace().count() <= 2)
    };
    2 * lines.iter().filter(is_row).count() >= lines.len() || lines.first().is_some_and(is_header)
}

pub fn opens_with_sentence(lines: &[Line]) -> bool {
    lines.first().is_some_and(|line| line.heading.is_some() || is_sentence(line.text))
}

/// As opposed to the value of a field, or a title.
pub fn is_sentence(text: &str) -> bool {
    let least = if text.is_ascii() { 3 } else { 2 };
    ends_sentence(text) || text.split_whitespace().take(least).count() == least
}
