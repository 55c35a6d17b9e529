//! Each check, on its sample files and on seeded damage to them.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/samples");
/// What an edit may put in, with a bar between each and the next.
const PIECES: &str = "\n|\r| |#|---|```|**|:|：|,|;|.|-|[|]|{|}|(|)|\"|'|<|^|0|1|7|null|\\ud83d|2024-03-01|9999999999999999|+09:00|나|é|İ|\0|\u{1b}[|\u{a0}";

#[derive(Clone, Debug)]
enum Edit {
    Byte(u8),
    Insert(&'static str),
    Overwrite(&'static str),
    Delete(usize),
    /// The next digit becomes this one, which keeps JSON well formed.
    Digit(u8),
    /// A stretch from elsewhere in the file.
    Copy(Index, usize),
}

fn edit() -> impl Strategy<Value = Edit> {
    let piece = || select(Vec::from_iter(PIECES.split('|')));
    prop_oneof![
        any::<u8>().prop_map(Edit::Byte),
        piece().prop_map(Edit::Insert),
        piece().prop_map(Edit::Overwrite),
        (1..12usize).prop_map(Edit::Delete),
        (b'0'..=b'9').prop_map(Edit::Digit),
        (any::<Index>(), 1..40usize).prop_map(|(from, length)| Edit::Copy(from, length)),
    ]
}

fn apply(mut bytes: Vec<u8>, (at, edit): (Index, Edit)) -> Vec<u8> {
    let size = bytes.len();
    let span =
        |at: &Index, length: usize| at.index(size + 1)..size.min(at.index(size + 1) + length);
    let (gone, new) = match edit {
        Edit::Byte(byte) => (span(&at, 1), vec![byte]),
        Edit::Insert(piece) => (span(&at, 0), piece.into()),
        Edit::Overwrite(piece) => (span(&at, piece.len()), piece.into()),
        Edit::Delete(length) => (span(&at, length), Vec::new()),
        Edit::Copy(from, length) => (span(&at, 0), bytes[span(&from, length)].to_vec()),
        Edit::Digit(digit) => {
            let found = span(&at, size).find(|&at| bytes[at].is_ascii_digit());
            (found.map_or(0..0, |at| at..at + 1), vec![digit])
        }
    };
    bytes.splice(gone, new);
    bytes
}

fn survives_damage(name: &str, check: fn(&[u8]) -> bool) {
    let folder = fs::read_dir(format!("{SAMPLES}/{name}")).unwrap();
    let mut paths = Vec::from_iter(folder.map(|entry| entry.unwrap().path()));
    paths.sort();
    let samples = Vec::from_iter(paths.iter().map(|path| fs::read(path).unwrap()));
    for (path, sample) in paths.iter().zip(&samples) {
        assert!(check(sample), "{} is refused", path.display());
    }
    let damaged = (select(samples), prop::collection::vec((any::<Index>(), edit()), 1..4))
        .prop_map(|(sample, edits)| edits.into_iter().fold(sample, apply));
    let config = ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let accepted = std::cell::Cell::new(0);
    let outcome = TestRunner::new(config).run(&damaged, |bytes| {
        accepted.set(accepted.get() + usize::from(check(&bytes)));
        Ok(())
    });
    if let Err(proptest::test_runner::TestError::Fail(why, bytes)) = &outcome {
        panic!("{why}\n{}", String::from_utf8_lossy(bytes));
    }
    assert!(accepted.get() >= 15, "only {} damaged files got past the parser", accepted.get());
}

macro_rules! tests {
    ($($check:ident)*) => {$(
        #[test]
        fn $check() {
            survives_damage(stringify!($check), palimpsest_parser_checks::$check);
        }
    )*};
}

tests!(answers chats dates exports gates ledger polynomials runs scripts tables);
