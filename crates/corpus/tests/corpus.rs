use std::collections::BTreeSet;

use palimpsest_agent::{Turn, stories};
use palimpsest_corpus::{Cause, Problem, episodes, examples, parse};
use palimpsest_text::Language;

const BREAD: &str = "> I've baked 14 loaves since January.
a 5 sourdough loaves: 14
> What makes bread rise?
> Rye again today, which makes 19.
a 5 loaves baked: 19
? a How many loaves have I baked?
? a< How many had I baked before?
? - How many bagels have I baked?";

#[test]
fn an_update_names_the_line_that_it_replaces_when_that_is_on_show() {
    let threads = parse(BREAD).unwrap();
    let all = (0..400).flat_map(|seed| examples(&threads, seed));
    let seen =
        BTreeSet::from_iter(all.map(|it| format!("{} / {}", it.messages[0].content, it.reply)));
    let expected = [
        "empty / + 14 | sourdough loaves #5",
        "empty / + 19 | loaves baked #5",
        "empty / I don't know.",
        "sourdough loaves: 14\nloaves baked: 19 / loaves baked = 19",
        "sourdough loaves: 14\nloaves baked: 19 / sourdough loaves = 14",
        "sourdough loaves: 14\nloaves baked: 19 / sourdough loaves = I don't know.",
        "sourdough loaves: 14 / + 19 | loaves baked #5 = sourdough loaves",
        "sourdough loaves: 19 (was 14) / sourdough loaves = 14",
        "sourdough loaves: 19 (was 14) / sourdough loaves = 19",
        "sourdough loaves: 19 (was 14) / sourdough loaves = I don't know.",
    ];
    assert_eq!(Vec::from_iter(seen), expected);
}

#[test]
fn an_episode_has_the_value_that_is_asked_for_and_the_other_as_stale() {
    let threads = parse(BREAD).unwrap();
    let golds = episodes(&threads, 2, 1).take(20).map(|it| (it.answer, it.stale, it.chats.len()));
    let gold = |answer: &str, stale: &str| (answer.to_owned(), vec![stale.to_owned()], 3);
    assert_eq!(BTreeSet::from_iter(golds), BTreeSet::from([gold("14", "19"), gold("19", "14")]));
    assert_eq!(episodes(&parse("> Hello").unwrap(), 2, 1).count(), 0);
}

#[test]
fn every_faulty_line_is_reported() {
    let text = "a 4 car: Kia\n> I drive a Kia.\na 4 car: Ford\na 4 car: Kia\na 9 car: Kia\n? b What?\n? a< Before?\nb 3 car #2: Kia";
    let causes = [
        (1, Cause::NoMessage),
        (3, Cause::NotSaid("Ford".into())),
        (5, Cause::Shape),
        (6, Cause::NoFact('b')),
        (7, Cause::NoEarlierValue('a')),
        (8, Cause::Key),
    ];
    assert_eq!(parse(text), Err(causes.map(|(line, cause)| Problem { line, cause }).into()));
}

#[test]
fn the_corpus_is_sound_and_holds_no_message_of_the_stories() {
    let told = stories(Language::English).into_iter().flat_map(|(_, story)| story.conversations);
    let turns = Vec::from_iter(
        told.flat_map(|it| it.turns)
            .filter(|turn| matches!(turn, Turn::User(text) if text.len() > 30)),
    );
    let folder =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../training/corpus")).unwrap();
    let files = folder
        .map(|entry| entry.unwrap().path())
        .filter(|it| it.extension().is_some_and(|it| it == "txt"));
    let mut threads = 0;
    for text in files.map(|path| std::fs::read_to_string(path).unwrap()) {
        threads += parse(&text).unwrap().len();
        assert!(turns.iter().all(|turn| !text.contains(turn.text())));
    }
    assert!(threads > 1000, "{threads}");
}
