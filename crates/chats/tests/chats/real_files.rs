//! Other people's files, which are not ours to ship.

use std::path::Path;

use palimpsest_chats::{pad, to_longmemeval};

use crate::support::{chats, episodes};

#[test]
fn real_exports_and_benchmark_items_are_read_whole() {
    let Some(folder) = std::env::var_os("PALIMPSEST_DATA") else {
        return eprintln!("skipped: PALIMPSEST_DATA is not set");
    };
    let file = |name: &str| std::fs::read(Path::new(&folder).join(name)).unwrap();
    for (name, turns) in [("chatgpt-export", 10), ("chatgpt-tree", 6), ("claude-export", 2)] {
        let chats = chats(file(&format!("exports/{name}.json")));
        assert_eq!(chats.iter().map(|chat| chat.turns.len()).sum::<usize>(), turns, "{name}");
        assert!(
            chats
                .iter()
                .all(|chat| !chat.title.is_empty()
                    && chat.date.len() == "2024-01-01 00:00 UTC".len())
        );
    }
    let fillers = chats(file("longmemeval/fillers.json"));
    assert_eq!(fillers.len(), 300);
    for (name, count) in [("knowledge-update", 39), ("single-session", 13)] {
        let items = episodes(file(&format!("longmemeval/{name}.json")));
        assert_eq!(items.len(), count);
        let padded = [pad(&items[0], &fillers, 48, 1).unwrap()];
        assert_eq!(episodes(to_longmemeval(&padded)), padded);
        assert_eq!(episodes(to_longmemeval(&items)), items);
    }
}
