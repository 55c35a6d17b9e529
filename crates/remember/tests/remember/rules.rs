use palimpsest_memory::Memory;
use palimpsest_text::calendar::midnight;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{TODAY, believed, remember};

/// Each line of a file is messages with ` | ` between them, then ` => `, then what is believed after them.
fn misread(cases: &str) -> Vec<String> {
    let check = |line: &str| {
        let (said, expected) = line.split_once(" =>").expect("an arrow");
        let mut memory = Memory::new();
        for text in said.split(" | ") {
            remember(&mut memory, &[&text.replace("\\n", "\n")]);
        }
        let found = believed(&memory, TODAY);
        (found != expected.trim()).then(|| format!("{line}\n    but: {found}"))
    };
    cases.lines().filter(|line| !line.is_empty()).filter_map(check).collect()
}

#[test]
fn english_is_read() {
    let wrong = misread(include_str!("english.txt"));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn korean_is_read() {
    let wrong = misread(include_str!("korean.txt"));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_date_in_the_text_is_the_start() {
    for (text, (year, month, day)) in [
        ("I moved to York in March 2021.", (2021, 3, 1)),
        ("In 2019, we moved to York.", (2019, 1, 1)),
        ("I moved to York on 3 March 2021.", (2021, 3, 3)),
        ("I moved to York on March 3rd, 2021.", (2021, 3, 3)),
        ("I moved to York in October.", (2023, 10, 1)),
        ("I moved to York last year.", (2023, 1, 1)),
        ("I moved to York two weeks ago.", (2024, 5, 18)),
        ("I've lived in York since 2015.", (2015, 1, 1)),
        ("2021년 3월에 부산으로 이사했어요.", (2021, 3, 1)),
    ] {
        let written = remember(&mut Memory::new(), &[text]);
        let start = written.first().map(|it| it.claim.valid_from);
        assert_eq!(start, midnight(year, month, day), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..ProptestConfig::with_cases(1500) })]

    #[test]
    fn any_jumble_of_words_gives_only_values_that_are_in_it(
        picks in prop::collection::vec(any::<prop::sample::Index>(), 1..5),
        cuts in prop::collection::vec((0..6usize, 1..7usize), 5),
        junk in "[ \"'‘’“(),.:?…İß😀0-9가-갛-]{0,4}",
    ) {
        let lines = Vec::from_iter([include_str!("english.txt"), include_str!("korean.txt")].map(str::lines).into_iter().flatten());
        let piece = |(pick, &(skip, take)): (&prop::sample::Index, &(usize, usize))| {
            Vec::from_iter(pick.get(&lines).split(' ').skip(skip / 3).take(take)).join(" ")
        };
        let text = Vec::from_iter(picks.iter().zip(&cuts).map(piece)).join(&format!("{junk} "));
        for written in remember(&mut Memory::new(), &[&text]) {
            let (predicate, value) = (written.claim.predicate, written.claim.object.unwrap_or_default());
            let is_copied = value.split(' ').all(|word| text.contains(word));
            prop_assert!(predicate == "pet" || is_copied, "{value} from {text}");
        }
    }
}
