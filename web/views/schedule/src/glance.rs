//! What a figure has room for: the events around the latest, and the rows that matter now.

use std::ops::Range;

use palimpsest_schedule::{Notation, Session, StoredVersion, Writer};
use palimpsest_words::t;

use crate::scene::Scene;
use crate::tables::{is_shown, only_key, title};

/// A table's heading takes one too.
const MOST_LINES: usize = 5;
/// Short rows share their lines.
const MOST_SHORT_ROWS: usize = 12;
const MOST_COLUMNS: usize = 4;
/// A memory's table, and the step that reads it.
const AUDIT: &str = "audit";

/// As many of `length` events as there are `slots`: the past, and the next one if there is room.
pub fn window(position: usize, length: usize, slots: usize) -> Range<usize> {
    let slots = slots.max(1);
    let end = (position + usize::from(slots > 2)).max(slots).min(length);
    end.saturating_sub(slots)..end
}

pub struct Holding {
    pub title: String,
    /// Empty for rows that need no headings, each of which is then one text.
    pub header: Vec<String>,
    pub rows: Vec<(StoredVersion, Vec<String>)>,
}

/// The versions that somebody can still see, by table, and how many more there was no room for.
pub fn holdings(scene: &Scene) -> (Vec<Holding>, usize) {
    let (run, script) = (&scene.run, scene.run.script());
    let tables = Vec::from_iter((0..script.tables().len()).filter(|&at| matters(scene, at)));
    let stored = Vec::from_iter(tables.iter().map(|&at| run.stored_versions(at)));
    let actor = run.events().last().map(|event| script.steps()[event.step].session);
    let is_sql = script.notation() == Notation::Sql;
    let mut room = if is_sql { MOST_LINES } else { MOST_SHORT_ROWS };
    let (mut kept, mut left_out) = (vec![Vec::new(); tables.len()], 0);
    for rank in 0..4 {
        for (versions, kept) in stored.iter().zip(&mut kept) {
            for at in (0..versions.len()).filter(|&at| urgency(&versions[at], actor) == Some(rank))
            {
                match room.checked_sub(1 + usize::from(kept.is_empty())) {
                    Some(rest) => (room, _) = (rest, kept.push(at)),
                    None => left_out += 1,
                }
            }
        }
    }
    let mut holdings = Vec::new();
    for ((table, versions), kept) in tables.into_iter().zip(stored).zip(kept) {
        // An empty table can be the point, but it gives way to rows.
        if kept.is_empty() && (left_out > 0 || room == 0) {
            continue;
        }
        room -= usize::from(kept.is_empty());
        let rows = versions.into_iter().enumerate().filter(|(at, _)| kept.contains(at));
        holdings.push(holding(scene, table, rows.map(|it| it.1).collect()));
    }
    (holdings, left_out)
}

/// Every change of belief may leave an audit row, which matters only to a script that asks for one.
fn matters(scene: &Scene, table: usize) -> bool {
    let script = scene.run.script();
    match script.notation() == Notation::Agent && script.tables()[table].name == AUDIT {
        true => script.steps().iter().any(|step| step.text.to_ascii_lowercase().starts_with(AUDIT)),
        false => is_shown(scene, table),
    }
}

/// The lowest gets room first. `None` for what is gone.
fn urgency(version: &StoredVersion, actor: Option<Session>) -> Option<usize> {
    let is_locked = !version.locks.is_empty() || !version.awaited_by.is_empty();
    match version.writer {
        Writer::Pending(writer) => Some(usize::from(Some(writer) != actor)),
        _ if version.row.is_none() || (version.superseded && version.seen_by.is_empty()) => None,
        Writer::Committed(writer) if Some(writer) == actor && !version.superseded => Some(0),
        _ if is_locked => Some(1),
        Writer::Committed(_) => Some(2),
        Writer::Setup => Some(3),
    }
}

fn holding(scene: &Scene, at: usize, versions: Vec<StoredVersion>) -> Holding {
    let (script, lang) = (scene.run.script(), scene.lang);
    let (table, notation, key) = (&script.tables()[at], script.notation(), only_key(scene));
    let columns = match notation {
        Notation::Sql => telling_columns(scene, at),
        _ => Vec::from_iter(usize::from(key.is_some())..table.columns.len()),
    };
    let name = |column: usize| table.columns[column].name.clone();
    let cells = |version: &StoredVersion| {
        let Some(row) = &version.row else { return vec![t!(lang, storage.deleted).to_owned()] };
        let mut cells = Vec::from_iter(columns.iter().map(|&column| row[column].to_string()));
        match notation {
            Notation::Sql => cells,
            Notation::Textbook => vec![cells.join(" = ")],
            Notation::Agent if table.name == AUDIT => {
                // Its last two columns are the winner and the loser.
                let pair = cells.split_off(columns.len() - 2);
                cells.push(format!("{} → {}", pair[1], pair[0]));
                vec![cells.join(" · ")]
            }
            Notation::Agent => vec![cells.join(" · ")],
        }
    };
    let rows = versions.iter().map(|it| (it.clone(), cells(it))).collect();
    let (title, header) = match notation {
        Notation::Sql => (table.name.clone(), columns.iter().map(|&it| name(it)).collect()),
        _ => (title(table, &scene.run, lang), Vec::new()),
    };
    Holding { title, header, rows }
}

/// The first column, those that the run changes, and then others while there is room.
fn telling_columns(scene: &Scene, table: usize) -> Vec<usize> {
    let count = scene.run.script().tables()[table].columns.len();
    let versions = scene.whole_run.stored_versions(table);
    let changes = |column: usize| {
        versions.windows(2).any(|pair| match (&pair[0].row, &pair[1].row) {
            (Some(old), Some(new)) => pair[0].superseded && old[column] != new[column],
            _ => false,
        })
    };
    let telling = (0..count).filter(|&it| it == 0 || changes(it));
    let others = (1..count).filter(|&it| !changes(it));
    let chosen = Vec::from_iter(telling.chain(others).take(MOST_COLUMNS));
    (0..count).filter(|it| chosen.contains(it)).collect()
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;

    use super::*;
    use crate::{Playback, Story, presets};

    fn scene(mut playback: Playback, position: usize) -> Scene {
        playback.go_to(position, English);
        Scene::new(playback, English)
    }

    fn rows(scene: &Scene) -> Vec<String> {
        let rows = holdings(scene).0.into_iter().flat_map(|it| it.rows);
        rows.map(|(_, cells)| cells.join(" ")).collect()
    }

    #[test]
    fn the_window_is_full_and_holds_the_latest_event() {
        for (length, slots) in (1..12).flat_map(|length| (1..12).map(move |it| (length, it))) {
            for position in 1..=length {
                let window = window(position, length, slots);
                assert!(window.contains(&(position - 1)) && window.len() == slots.min(length));
            }
        }
    }

    #[test]
    fn an_old_version_stays_only_while_somebody_sees_it() {
        let mut playback = Playback::new(presets::named("p2"));
        assert_eq!(rows(&scene(playback.clone(), 3)), ["x = 2"]);
        playback.isolation = palimpsest_mvcc::Isolation::Snapshot;
        assert_eq!(rows(&scene(playback, 3)), ["x = 0", "x = 2"]);
    }

    #[test]
    fn every_preset_has_room_for_all_its_rows() {
        for (story, (name, _)) in presets::all().iter().zip(presets::PRESETS) {
            for position in 0..25 {
                let left_out = holdings(&scene(Playback::new(story.clone()), position)).1;
                assert_eq!(left_out, 0, "{name} at {position}");
            }
        }
    }

    #[test]
    fn a_large_table_keeps_the_row_and_the_column_that_changed() {
        let values = Vec::from_iter((1..=30).map(|id| format!("({id}, 0, 0, 0, 0, 0)"))).join(", ");
        let script = format!(
            "create table t (id int primary key, a int, b int, c int, d int, e int);
             insert into t values {values};
             update t set e = 7 where id = 25; -- T1"
        );
        let story = Story::read(script.as_bytes(), English).unwrap();
        let scene = scene(Playback::new(story.into()), 1);
        assert_eq!(rows(&scene).last().unwrap(), "25 0 0 7");
        assert_eq!(rows(&scene).len() + holdings(&scene).1, 30);
    }
}
