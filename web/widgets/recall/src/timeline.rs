//! Where the notes stand in time, and where a key takes the date.

use palimpsest_recall::Store;
use palimpsest_ui::Scale;

use crate::day::Day;
use crate::scenario::{Ask, Notes};
use crate::search::Outcome;

/// Dots closer than this are stacked.
pub const PITCH: i32 = 12;
/// A taller stack shows its most telling dots.
const STACK: usize = 3;
/// The years 1 to 9999.
const CALENDAR: [Day; 2] = [Day(-719_162), Day(2_932_896)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Hidden,
    Seen,
    Hit,
    Answer,
}

fn days(notes: &Notes) -> impl Iterator<Item = Day> + Clone {
    notes.records.iter().map(|record| Day::of(record.occurred_at))
}

/// From a little before the first note or check to a little after the last.
pub fn span(notes: &Notes) -> [Day; 2] {
    let days = days(notes).chain(notes.checks.iter().map(|check| check.as_of));
    let [first, last] = [days.clone().min(), days.max()].map(|day| day.unwrap_or_default().0);
    let room = (last - first) / 30 + 1;
    [Day(first - room).max(CALENDAR[0]), Day(last + room).min(CALENDAR[1])]
}

/// An arrow goes to the next note, or with Shift to the next day.
pub fn stepped(notes: &Notes, now: Day, key: &str, has_shift: bool) -> Option<Day> {
    let ([first, last], days) = (span(notes), days(notes));
    Some(match (key, has_shift) {
        ("ArrowLeft" | "ArrowDown", true) => Day(now.0 - 1).max(first),
        ("ArrowRight" | "ArrowUp", true) => Day(now.0 + 1).min(last),
        ("ArrowLeft" | "ArrowDown", _) => days.filter(|&day| day < now).max().unwrap_or(first),
        ("ArrowRight" | "ArrowUp", _) => days.filter(|&day| day > now).min().unwrap_or(last),
        ("Home", _) => first,
        ("End", _) => last,
        _ => return None,
    })
}

/// For each column of dots, where it stands and its marks, the most telling first.
pub fn stacks(store: &Store, ask: &Ask, outcome: &Outcome, scale: Scale) -> Vec<(i32, Vec<Mark>)> {
    let query = ask.to_query();
    let mut stacks: Vec<(i32, Vec<Mark>)> = Vec::new();
    for (id, record) in store.records() {
        let mark = match query.sees(record) {
            false => Mark::Hidden,
            _ if outcome.is_answer(id) => Mark::Answer,
            _ if outcome.found.hits.iter().any(|hit| hit.id == id) => Mark::Hit,
            _ => Mark::Seen,
        };
        let x = scale.pixel(Day::of(record.occurred_at).0 as f64) as i32;
        match stacks.iter_mut().rev().find(|(at, _)| (at - x).abs() < PITCH) {
            Some((_, marks)) => {
                marks.insert(marks.partition_point(|other| *other >= mark), mark);
                marks.truncate(STACK);
            }
            None => stacks.push((x, vec![mark])),
        }
    }
    stacks
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::index::store_of;
    use crate::scenario::RecallScenario;
    use crate::search::search;

    #[test]
    fn arrows_go_from_note_to_note_or_with_shift_from_day_to_day() {
        let notes = RecallScenario::preset(0, English).unwrap().notes;
        let go = |from, key, has_shift| {
            stepped(&notes, Day::parse(from).unwrap(), key, has_shift).map(Day::iso)
        };
        assert_eq!(go("2024-01-10", "ArrowRight", false).unwrap(), "2024-02-01");
        assert_eq!(go("2024-02-01", "ArrowLeft", true).unwrap(), "2024-01-31");
        assert_eq!(go("2024-01-10", "ArrowLeft", false), go("2025-01-01", "Home", false));
        assert_eq!(go("2024-01-10", "Tab", false), None);
    }

    #[test]
    fn a_crowded_column_shows_its_most_telling_notes() {
        let RecallScenario { notes, ask, .. } = RecallScenario::preset(0, English).unwrap();
        let store = store_of(&notes.records);
        let scale = Scale { values: span(&notes).map(|day| day.0 as f64), pixels: [0.0, 5.0] };
        let stacks = stacks(&store, &ask, &search(&store, &ask, None), scale);
        assert_eq!(stacks, [(0, vec![Mark::Answer, Mark::Hit, Mark::Hit])]);
    }
}
