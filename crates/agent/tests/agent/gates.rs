use palimpsest_agent::gates::{Gate, NeedleTask, Needles, Oracle, Output, Reader, Scan, Settings};
use palimpsest_agent::{Chat, Difficulty, Episode, Reply, Turn, Verdict, generate_episode};
use palimpsest_text::Language;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const GATED: Settings = Settings { reader: Reader::Gated, exit: true, budget: 300 };
const NO_EXIT: Settings = Settings { exit: false, ..GATED };
const RECURRENT: Settings = Settings { reader: Reader::Recurrent, ..NO_EXIT };

fn tasks() -> impl Iterator<Item = NeedleTask> {
    let of_seed = |seed: u32| {
        let language = [Language::English, Language::Korean][seed as usize % 2];
        Needles::ALL.map(|needles| NeedleTask::generate(seed, language, needles, 3 + seed).unwrap())
    };
    (0..12).flat_map(of_seed)
}

fn scan(settings: Settings, replies: &[&str]) -> Scan {
    let task = NeedleTask::generate(1, Language::English, Needles::Single, 4).unwrap();
    let mut scan = Scan::new(&task.episode, settings);
    replies
        .iter()
        .for_each(|text| scan.resume(Reply { text: text.to_string(), ..Reply::default() }));
    scan
}

fn said(updates: bool, candidate: &str, ends: bool) -> String {
    Output { thought: "hm", updates, candidate, ends }.to_string()
}

#[test]
fn each_chat_is_a_chunk_and_the_codes_say_where_the_evidence_is() {
    for task in tasks() {
        assert_eq!(Scan::new(&task.episode, GATED).chunks.len(), task.episode.chats.len());
        assert_eq!(task.evidence.len(), [1, 1, 2, 3, 2][task.needles as usize]);
        assert_eq!(NeedleTask::recover(&task.episode).as_ref(), Some(&task));
    }
    assert_eq!(NeedleTask::recover(&Episode::default()), None);
    assert!(NeedleTask::generate(1, Language::English, Needles::Single, 2).is_err());
}

#[test]
fn an_exit_without_foresight_fails_exactly_where_more_evidence_follows() {
    for (task, notes_filler) in tasks().zip([true, false].into_iter().cycle()) {
        let read =
            |has_foresight, settings| Oracle { has_foresight, notes_filler }.read(&task, settings);
        for (whole, turns) in [
            (read(false, RECURRENT), task.episode.chats.len()),
            (read(false, NO_EXIT), task.episode.chats.len()),
            (read(true, GATED), task.evidence.last().unwrap() + 1),
        ] {
            assert_eq!(
                (whole.verdict(&task.episode), whole.turns.len()),
                (Some(Verdict::Correct), turns),
                "{whole:?}"
            );
        }
        assert_eq!(read(false, NO_EXIT).right_gates(&task), task.episode.chats.len());
        assert_eq!(read(false, RECURRENT).right_gates(&task), task.evidence.len());
        let expected = match task.needles {
            Needles::Changed => Verdict::Stale,
            Needles::ManyValues => Verdict::Wrong,
            _ => Verdict::Correct,
        };
        assert_eq!(read(false, GATED).verdict(&task.episode), Some(expected), "{task:?}");
    }
}

#[test]
fn a_closed_gate_and_an_unparsable_turn_both_keep_the_memory() {
    let scan = scan(
        GATED,
        &[&said(true, "kept", false), &said(false, "dropped", false), "<next>end</next>"],
    );
    let trail = Vec::from_iter(scan.trail().iter().map(|passed| (passed.gate, passed.memory)));
    assert_eq!(trail, [(Gate::Updated, "kept"), (Gate::Kept, "kept"), (Gate::Unparsable, "kept")]);
    assert_eq!(scan.unread(), Some(scan.chunks[3].as_str()));
}

#[test]
fn the_exit_gate_is_obeyed_only_when_it_is_on() {
    let ending = said(true, "found", true);
    let answering = scan(GATED, &[&ending]).next(usize::MAX).unwrap().unwrap();
    assert_eq!(answering.grammar, None);
    assert!(answering.messages.last().unwrap().content.starts_with("Memory: found\nQuestion:"));
    assert!(
        scan(NO_EXIT, &[&ending])
            .next(usize::MAX)
            .unwrap()
            .unwrap()
            .grammar
            .unwrap()
            .contains("{0,300}")
    );
    assert_eq!(scan(GATED, &[&ending, "4821"]).next(usize::MAX), Ok(None));
}

#[test]
fn the_memory_is_cut_to_the_budget() {
    assert_eq!(scan(Settings { budget: 3, ..RECURRENT }, &[" 가나다라 "]).memory(), "가나다");
    assert_eq!(
        scan(Settings { budget: 3, ..GATED }, &[&said(true, "abcd", false)]).memory(),
        "abc"
    );
}

#[test]
fn a_long_chat_is_split_to_fit_and_nothing_is_lost() {
    let mut episode = generate_episode(1, Language::Korean, &Difficulty::default()).unwrap();
    let turns = Vec::from_iter(episode.chats.iter().flat_map(|chat| chat.turns.clone()));
    episode.chats = vec![Chat::default(), Chat { turns, ..Chat::default() }];
    let settings = Settings { budget: 40, ..RECURRENT };
    let (fresh, mut scan) = (Scan::new(&episode, settings), Scan::new(&episode, settings));
    while let Some(call) = scan.next(700).unwrap() {
        assert!(call.tokens() <= 700);
        scan.resume(Reply::default());
    }
    assert!(1 < fresh.chunks.len() && fresh.chunks.len() < scan.chunks.len());
    assert_eq!(scan.chunks.concat(), episode.chats[1].transcript());
    assert!(scan.is_attempt_at(&fresh));
    assert!(fresh.clone().next(100).is_err());
}

#[test]
fn no_label_reaches_the_model() {
    let chats = vec![Chat { turns: vec![Turn::User("Hello.".into())], ..Chat::default() }];
    let plain = Episode { question: "Why?".into(), chats, ..Episode::default() };
    let labelled = Episode {
        id: "a".into(),
        kind: "b".into(),
        answer: "c".into(),
        stale: vec!["d".into()],
        ..plain.clone()
    };
    assert_eq!(Scan::new(&labelled, GATED), Scan::new(&plain, GATED));
}

const PIECES: [&str; 14] = [
    "<think>",
    "</think>",
    "<check>",
    "</check>",
    "<update>",
    "</update>",
    "<next>",
    "</next>",
    "yes",
    "no",
    "end",
    "continue",
    "<",
    "한",
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_written_is_read_back(thought in "[^<]{0,20}", candidate in "[^<]{0,40}", updates: bool, ends: bool, gap in "[ \n]{0,2}") {
        let output = Output { thought: thought.trim(), updates, candidate: candidate.trim(), ends };
        let spaced = output.to_string().replace('<', &format!("{gap}<")) + &gap;
        prop_assert_eq!(Output::parse(&spaced), Some(output));
    }

    #[test]
    fn a_reply_that_is_cut_short_never_parses(candidate in "[^<]{0,40}", end: prop::sample::Index) {
        let whole = Vec::from_iter(said(true, &candidate, true).chars());
        let cut = String::from_iter(&whole[..end.index(whole.len())]);
        prop_assert_eq!(Output::parse(&cut), None);
    }

    #[test]
    fn a_damaged_reply_parses_only_if_the_damage_is_in_free_text(at in 0..11usize, piece in prop::sample::select(&PIECES[..])) {
        let mut pieces = vec!["<think>", "</think>", "<check>", "yes", "</check>", "<update>", "</update>", "<next>", "end", "</next>"];
        pieces.insert(at, piece);
        let is_harmless = matches!(at, 1 | 6) && piece != pieces[at + 1] || matches!(at, 0 | 5) && piece == pieces[at + 1];
        let text = pieces.concat();
        prop_assert_eq!(Output::parse(&text).is_some(), is_harmless, "{}", text);
    }
}
