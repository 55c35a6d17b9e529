//! As much of some notes or of a conversation as a figure has room for: first what bears on the
//! question, and then what has changed.

use palimpsest_agent::{Chat, Turn};
use palimpsest_policies::Asked;
use palimpsest_policies::ledger_tuned::Spelt;
use palimpsest_text::sentences;

use crate::changes::Change;
use crate::pad::Pad;

/// A full stop within so many bytes of a line's start is that of its number.
const SHORTEST_SENTENCE: usize = 12;

/// A line of the notes, or a sentence of a long one.
#[derive(Default)]
pub struct Row {
    /// Each with its class.
    pub pieces: Vec<(&'static str, String)>,
    /// Whether it has the answer or, if no row does, an old value.
    pub has_value: bool,
}

impl Row {
    fn text(&self, is_meant: fn(&str) -> bool) -> String {
        self.pieces.iter().filter(|(class, _)| is_meant(class)).map(|(_, text)| &**text).collect()
    }
}

/// The rows that fit so many `columns` and `lines`, and how many are left out. A line is kept for saying that, or that the notes were cut.
pub fn of_notes(
    pad: &Pad,
    is_ledger: bool,
    asked: Option<&Asked>,
    [columns, lines]: [usize; 2],
) -> (Vec<Row>, usize) {
    let mut rows = rows(pad, is_ledger);
    let all = values(asked);
    let keeps =
        |row: &Row, values| has_any(&row.text(|class| matches!(class, "" | "added")), values);
    // Beside the answer, an old value may be part of some other fact.
    let answer = &all[..all.len().min(1)];
    let marked = if rows.iter().any(|row| keeps(row, answer)) { answer } else { &all };
    let mut claims = Vec::new();
    for row in &mut rows {
        row.has_value = keeps(row, marked);
        let (whole, is_changed) =
            (row.text(|_| true), row.pieces.iter().any(|(class, _)| !class.is_empty()));
        let rank =
            [row.has_value, has_any(&whole, &all), is_changed, true].iter().position(|&it| it);
        claims.push((rank.unwrap_or_default(), width(&whole).div_ceil(columns.max(1))));
    }
    let is_whole =
        pad.tail.is_empty() && claims.iter().map(|(_, size)| size).sum::<usize>() <= lines;
    let mut kept = granted(&claims, lines.saturating_sub(usize::from(!is_whole))).into_iter();
    rows.retain(|_| kept.next() == Some(true));
    let left_out = claims.len() - rows.len();
    (rows, left_out)
}

/// What the user says, in about so many `columns`, with an ellipsis for each gap.
pub fn of_chat(chat: &Chat, asked: Option<&Asked>, columns: usize) -> String {
    let own = chat.turns.iter().filter(|turn| matches!(turn, Turn::User(_)));
    let values = values(asked);
    let said = Vec::from_iter(own.flat_map(|turn| sentences(turn.text())));
    let claims =
        Vec::from_iter(said.iter().map(|it| (usize::from(!has_any(it, &values)), width(it) + 2)));
    let mut shown = Vec::from_iter(
        said.into_iter()
            .zip(granted(&claims, columns))
            .map(|(it, is_kept)| if is_kept { it } else { "…" }),
    );
    shown.dedup();
    shown.join(" ")
}

/// Each claim is a rank and a size. The lowest ranks get the `room`, and the very first in any case.
fn granted(claims: &[(usize, usize)], room: usize) -> Vec<bool> {
    let (mut kept, mut used) = (vec![false; claims.len()], 0);
    for turn in 0..4 {
        for (at, &(_, size)) in claims.iter().enumerate().filter(|(_, (rank, _))| *rank == turn) {
            kept[at] = used == 0 || used + size <= room;
            used += if kept[at] { size } else { 0 };
        }
    }
    kept
}

/// A ledger's weights and tags are left out.
fn rows(pad: &Pad, is_ledger: bool) -> Vec<Row> {
    let classed = pad.pieces.iter().filter_map(|(change, text)| match change {
        Change::Kept => Some(("", text)),
        Change::Added => Some(("added", text)),
        Change::Dropped => Some(("dropped", text)),
        Change::Tags => None,
    });
    let (mut rows, mut row, mut length) = (Vec::new(), Row::default(), 0);
    for (class, text) in classed.chain([("tail", &pad.tail)]) {
        let weight = if is_ledger { Spelt::new(text).weight.len() } else { 0 };
        for word in text[weight..].split_inclusive([' ', '\n']) {
            match row.pieces.last_mut() {
                Some((same, piece)) if *same == class => piece.push_str(word),
                _ => row.pieces.push((class, word.into())),
            }
            length += word.len();
            if word.ends_with('\n')
                || !is_ledger && word.ends_with(". ") && length > SHORTEST_SENTENCE
            {
                rows.push(std::mem::take(&mut row));
                length = 0;
            }
        }
    }
    rows.push(row);
    rows.retain(|row| !row.text(|_| true).trim().is_empty());
    rows
}

/// The answer and then the old values, in lower case.
fn values(asked: Option<&Asked>) -> Vec<String> {
    let all = asked.into_iter().flat_map(|asked| std::iter::once(&asked.gold).chain(&asked.stale));
    all.map(|value| value.to_lowercase().trim_start_matches("the ").to_owned()).collect()
}

/// Goes by the letters alone, since the grader is in another bundle. A list's "4." is no value.
fn has_any(text: &str, values: &[String]) -> bool {
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(". ");
    let text = unnumbered.unwrap_or(text).to_lowercase();
    let is_letter = |c: char| c.is_ascii_alphanumeric();
    let is_whole = |(at, value): (usize, &str)| {
        !text[..at].ends_with(is_letter) && !text[at + value.len()..].starts_with(is_letter)
    };
    values.iter().any(|value| !value.is_empty() && text.match_indices(value.as_str()).any(is_whole))
}

/// A Korean letter takes two columns.
fn width(text: &str) -> usize {
    text.trim().chars().map(|c| 1 + usize::from(('\u{2e80}'..).contains(&c))).sum()
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;

    use super::*;
    use crate::scenario::AgentScenario;

    fn notes(side: usize, room: [usize; 2]) -> (Vec<String>, usize) {
        let scenario = AgentScenario::named("gap");
        let run = &scenario.runs[side];
        let pad = Pad::after(run, scenario.page, None, None, English).unwrap();
        let (rows, left_out) = of_notes(&pad, side == 1, run.questions.first(), room);
        (rows.iter().map(|row| row.text(|_| true).trim().to_owned()).collect(), left_out)
    }

    #[test]
    fn a_small_pad_keeps_the_lines_about_the_question() {
        let (free, left_out) = notes(0, [50, 3]);
        assert_eq!(
            free,
            ["1. The user works at Siemens.", "8. The user has started a new job at Airbus."]
        );
        assert_eq!(left_out, 6);
        assert_eq!(notes(1, [50, 3]).0, ["employer: Siemens", "employer: Airbus (was Siemens)"]);
        assert_eq!((notes(0, [50, 20]).1, notes(0, [0, 0]).0.len()), (0, 1));
    }

    #[test]
    fn a_long_conversation_keeps_the_sentence_with_the_value() {
        let run = &AgentScenario::named("party").runs[0];
        assert_eq!(
            of_chat(&run.chats[2], run.questions.first(), 40),
            "… The library has very old floors. …"
        );
    }
}
