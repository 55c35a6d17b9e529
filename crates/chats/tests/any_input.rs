mod support;

use palimpsest_chats::{Contents, pad, read};
use palimpsest_formats::UnicodeTables;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use support::{CHATGPT, CLAUDE, ITEM, PASTED, chats, zip};

const PIECES: &[&str] = &[
    "\n",
    "\r",
    " ",
    "#",
    "## ",
    "---",
    "```",
    "**",
    ":",
    "：",
    "User",
    "AI",
    "나",
    "[",
    "]",
    "{",
    "}",
    "\"",
    ",",
    "null",
    "\\ud83d",
    "2024-03-01",
    "9999999999999999",
    "-",
    "+09:00",
    "é",
    "\0",
    "\u{1b}[",
    "\u{a0}",
];

fn samples() -> Vec<Vec<u8>> {
    let archives = [false, true].map(|deflate| zip(&[("conversations.json", CLAUDE)], deflate));
    [ITEM, CHATGPT, CLAUDE, PASTED].map(Vec::from).into_iter().chain(archives).collect()
}

fn is_read_or_refused(bytes: &[u8]) -> bool {
    match read(bytes, &UnicodeTables) {
        Ok(Contents::Chats(chats)) => chats.iter().all(|chat| !chat.turns.is_empty()),
        Ok(Contents::Episodes(all)) => all.iter().all(|e| pad(e, &chats(PASTED), 2, 0).is_some()),
        Err(problem) => problem.line > 0 && problem.korean() != problem.to_string(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_damage_to_a_file_panics(
        mut bytes in select(samples()),
        edits in prop::collection::vec((any::<Index>(), select(PIECES), any::<u8>(), 0..3), 1..4),
    ) {
        for (at, piece, byte, kind) in edits {
            let at = at.index(bytes.len());
            match kind {
                0 => bytes[at] = byte,
                1 => drop(bytes.splice(at..at, piece.bytes())),
                _ => drop(bytes.splice(at..bytes.len().min(at + piece.len()), piece.bytes())),
            }
        }
        prop_assert!(is_read_or_refused(&bytes));
    }

    #[test]
    fn no_text_panics(pieces in prop::collection::vec(select(PIECES), 0..30)) {
        prop_assert!(is_read_or_refused(pieces.concat().as_bytes()));
    }
}
