//! Notes set against those before them.

use palimpsest_model_view::pad::split_tags;
use palimpsest_policies::PolicyName;
use palimpsest_policies::ledger_tuned::Spelt;

/// Comparing longer notes would take too long.
const MOST_COMPARED: usize = 8000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Kept,
    Added,
    Dropped,
    /// A line's tags, which are never compared.
    Tags,
}

/// For free notes.
pub fn by_word(before: &str, after: &str) -> Vec<(Change, String)> {
    if before == after || before.len() + after.len() > MOST_COMPARED {
        return vec![(Change::Kept, after.into())];
    }
    let [old, new] =
        [before, after].map(|text| Vec::from_iter(text.split_inclusive(char::is_whitespace)));
    let [bare_old, bare_new] =
        [&old, &new].map(|words| Vec::from_iter(words.iter().map(|word| word.trim_end())));
    let (mut old, mut new) = (old.into_iter(), new.into_iter());
    let mut pieces = Vec::<(Change, String)>::new();
    for difference in diff::slice(&bare_old, &bare_new) {
        let (change, word) = match difference {
            diff::Result::Left(_) => (Change::Dropped, old.next()),
            diff::Result::Right(_) => (Change::Added, new.next()),
            diff::Result::Both(..) => (Change::Kept, old.next().and(new.next())),
        };
        match pieces.last_mut() {
            Some((same, text)) if *same == change => text.extend(word),
            _ => pieces.push((change, word.unwrap_or_default().into())),
        }
    }
    pieces
}

/// For a ledger. The lines that went stand just above the first that came, so both are in view at once.
pub fn by_line(before: &str, after: &str, policy: PolicyName) -> Vec<(Change, String)> {
    let mut pieces = Vec::new();
    let mut write = |change, line| {
        let (fact, tags) = split_tags(line, policy);
        pieces.push((change, fact.into()));
        if change != Change::Dropped && !tags.is_empty() {
            pieces.push((Change::Tags, tags.into()));
        }
        pieces.push((Change::Kept, "\n".into()));
    };
    let is_too_long = before.len() + after.len() > MOST_COMPARED;
    let is_in = |notes, line| is_too_long || tells(notes, line, policy);
    let mut dropped = before.lines().filter(|line| !is_in(after, line));
    for line in after.lines() {
        if is_in(before, line) {
            write(Change::Kept, line);
        } else {
            dropped.by_ref().for_each(|line| write(Change::Dropped, line));
            write(Change::Added, line);
        }
    }
    dropped.for_each(|line| write(Change::Dropped, line));
    pieces
}

/// Whether the notes have this line. In a ledger, its place, its weight and its tags do not matter.
pub fn tells(notes: &str, line: &str, policy: PolicyName) -> bool {
    let fact = |line| {
        let weight = if policy.profile().is_ledger() { Spelt::new(line).weight } else { "" };
        split_tags(line, policy).0[weight.len()..].trim_end()
    };
    let wanted = fact(line);
    notes.lines().any(|other| fact(other) == wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelt(pieces: Vec<(Change, String)>) -> String {
        let piece = |(change, text)| match change {
            Change::Kept => text,
            Change::Added => format!("+({text})"),
            Change::Dropped => format!("-({text})"),
            Change::Tags => format!("~({text})"),
        };
        pieces.into_iter().map(piece).collect()
    }

    #[test]
    fn free_notes_are_compared_by_word() {
        let pieces = by_word("Lives in Leeds now", "Lives in York now");
        assert_eq!(spelt(pieces), "Lives in -(Leeds )+(York )now");
    }

    #[test]
    fn a_line_with_other_tags_or_another_weight_or_place_is_kept() {
        let before = "4 car: Panda [dog drive]\n4 dog: Rex\n5 city: Porto [live]";
        let after = "4 dog: Rex [called]\n5 city: Porto\n6 car: Panda [dog]";
        assert_eq!(
            spelt(by_line(before, after, PolicyName::LedgerTuned)),
            "4 dog: Rex~( [called])\n5 city: Porto\n6 car: Panda~( [dog])\n"
        );
    }

    #[test]
    fn what_went_stands_above_what_came_or_else_last() {
        let before = "4 job: Siemens [work]\n5 city: Porto";
        let after = |after| spelt(by_line(before, after, PolicyName::LedgerTuned));
        assert_eq!(
            after("5 city: Porto\n9 job: Airbus [work]"),
            "5 city: Porto\n-(4 job: Siemens)\n+(9 job: Airbus)~( [work])\n"
        );
        assert_eq!(after("5 city: Porto"), "5 city: Porto\n-(4 job: Siemens)\n");
    }

    #[test]
    fn brackets_typed_into_another_ledger_are_compared() {
        let pieces = by_line("5 size: M [UK]", "5 size: M [US]", PolicyName::LedgerRules);
        assert_eq!(spelt(pieces), "-(5 size: M [UK])\n+(5 size: M [US])\n");
    }
}
