use palimpsest_agent::{Call, Chat, Episode, Purpose, Reply, Turn};
use palimpsest_policies::{Entry, PolicyName, Run, Settings, Tools};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// 2026-01-01
const NOW: f64 = 1_767_225_600_000.0;

fn run(policy: PolicyName, budget: usize, said: &[&str], question: &str) -> Run {
    let chat = |(text, month): (&&str, usize)| Chat {
        date: format!("2024-{month:02}-01"),
        turns: vec![Turn::User((*text).into())],
        ..Chat::default()
    };
    let chats = said.iter().zip(1..).map(chat).collect();
    let episode = Episode {
        chats,
        question: question.into(),
        answer: "the gold".into(),
        id: "the-id".into(),
        ..Episode::default()
    };
    Run::new(&[episode], Settings::new(policy, budget))
}

fn finish(mut run: Run, mut model: impl FnMut(&Call) -> String) -> Run {
    while let Some(call) = run.advance(&Tools { now: NOW, ..Tools::default() }).unwrap() {
        run.resume(
            call.purpose,
            Reply { text: model(&call), prompt_tokens: 10, generated_tokens: 1 },
        );
        // Any pause may be a checkpoint.
        run = serde_json::from_str(&serde_json::to_string(&run).unwrap()).unwrap();
        run.check().unwrap();
    }
    run
}

/// The last thing that its grammar allows.
fn obedient(call: &Call) -> String {
    call.grammar
        .as_ref()
        .and_then(|grammar| {
            serde_json::from_str(grammar.rsplit(" | ").next()?.trim_start_matches("root ::= ")).ok()
        })
        .unwrap_or_default()
}

fn notes(run: &Run) -> &str {
    run.notes(usize::MAX).0
}

fn evidence(policy: PolicyName, said: &[&str], question: &str) -> String {
    finish(run(policy, 300, said, question), obedient).questions.remove(0).evidence
}

fn entries(run: &Run) -> Vec<&Entry> {
    run.steps.iter().flat_map(|step| &step.entries).collect()
}

const HIVES: [&str; 3] =
    ["I have 4 beehives so far.", "Is it going to rain?", "With the swarm, I have 6 beehives now."];

#[test]
fn code_picks_the_newest_value_or_the_one_before() {
    for policy in [PolicyName::Ledger, PolicyName::LedgerRules, PolicyName::Recall] {
        let (now, before) = (
            evidence(policy, &HIVES, "How many beehives do I have?"),
            evidence(policy, &HIVES, "How many beehives did I have previously?"),
        );
        assert!(now.contains('6') && !now.contains('4'), "{policy:?}: {now}");
        assert!(before.contains('4') && !before.contains('6'), "{policy:?}: {before}");
    }
}

#[test]
fn a_value_that_returns_is_current_again() {
    let said = ["I live in Leeds.", "I moved to York.", "I live in Leeds again."];
    assert_eq!(evidence(PolicyName::LedgerRules, &said, "Where do I live?"), "live: Leeds");
    assert_eq!(evidence(PolicyName::Recall, &said, "Where do I live?"), said[2]);
}

#[test]
fn korean_is_kept_and_found() {
    let said = ["벌통이 4개 있어요.", "이제 벌통이 6개 있어요."];
    for policy in [PolicyName::LedgerRules, PolicyName::Recall] {
        assert!(evidence(policy, &said, "벌통이 몇 개 있나요?").contains("6개"), "{policy:?}");
    }
}

#[test]
fn with_nothing_on_the_question_no_model_is_asked() {
    for policy in [PolicyName::LedgerRules, PolicyName::Recall] {
        for question in ["What is my shoe size?", "How many Danish stamps do I have?"] {
            let run =
                finish(run(policy, 300, &["I have 12 Polish stamps so far."], question), |_| {
                    panic!("{policy:?} asked about {question}")
                });
            assert_eq!(run.questions[0].reply.as_ref().unwrap().text, "I don't know.");
        }
    }
}

#[test]
fn recall_hides_what_was_said_after_the_question() {
    let mut asked_early = run(PolicyName::Recall, 300, &HIVES, "How many beehives do I have?");
    asked_early.questions[0].asked_on = "2024-02-15".into();
    assert_eq!(finish(asked_early, obedient).questions[0].evidence, HIVES[0]);
}

#[test]
fn the_ledger_is_blind_and_the_model_names_its_lines() {
    let said = ["I have planted 14 heritage apple saplings along the northern fence so far."];
    let mut proposed = Vec::new();
    let ran =
        finish(run(PolicyName::Ledger, 300, &said, "A secret question about saplings?"), |call| {
            let prompt = serde_json::to_string(call).unwrap();
            assert!(!prompt.contains("the gold") && !prompt.contains("the-id"));
            assert_eq!(prompt.contains("secret"), call.purpose == Purpose::Answer(0));
            proposed.extend((call.purpose == Purpose::Line(0)).then(|| obedient(call)));
            obedient(call)
        });
    assert_eq!(proposed.len(), 1);
    assert!(notes(&ran).ends_with(&proposed[0]));
    assert_ne!(notes(&ran), notes(&finish(run(PolicyName::LedgerRules, 300, &said, ""), obedient)));
}

#[test]
fn moved_yesterday_is_valid_from_the_day_before_and_recorded_now() {
    let ran = finish(
        run(
            PolicyName::LedgerRules,
            300,
            &["Hello.", "I live in Leeds.", "I moved to York yesterday."],
            "",
        ),
        obedient,
    );
    let last = entries(&ran)[1];
    assert_eq!(
        [&last.object, &last.valid_from, &last.recorded_at, &last.source],
        ["York", "2024-02-29", "2026-01-01", "conversation 3"]
    );
}

#[test]
fn a_model_that_always_proposes_too_much_is_asked_twice_and_the_old_lines_stay() {
    let said = [
        "I have 4 beehives.",
        "I have planted 14 heritage apple saplings along the northern fence so far.",
    ];
    let mut calls = 0;
    let ran = finish(run(PolicyName::Ledger, 70, &said, ""), |_| {
        calls += 1;
        format!("{}: 14", "x".repeat(86))
    });
    assert_eq!((calls, notes(&ran)), (2, "5 beehives: 4"));
}

#[test]
fn the_lightest_line_is_evicted_and_then_cannot_be_answered() {
    let said = ["I paid $40 for a kettle.", HIVES[0], "I have read 11 novels so far."];
    let ran = finish(run(PolicyName::LedgerRules, 40, &said, "How much was the kettle?"), obedient);
    assert_eq!(notes(&ran), "7 beehives: 4\n7 read novels: 11");
    assert!(
        entries(&ran)
            .iter()
            .any(|entry| entry.predicate.contains("kettle") && entry.object.is_empty())
    );
    assert_eq!(ran.questions[0].evidence, "");
}

#[test]
fn a_readers_edit_is_carried_on_and_enters_the_trail() {
    let mut ran = finish(run(PolicyName::LedgerRules, 300, &HIVES, ""), obedient);
    assert!(ran.edit(0, "beehives: 5\nallergic to wasps"));
    let ran = finish(ran, obedient);
    assert_eq!(notes(&ran), "9 allergic to wasps\n9 beehives: 6 (was 5)");
    assert!(
        entries(&ran).iter().any(|entry| (&*entry.object, &*entry.source) == ("5", "the reader"))
    );
}

#[test]
fn an_edit_that_repeats_a_key_or_clears_a_value_is_taken_as_typed() {
    for (edit, kept) in [
        ("city: Hull\ncity: Kingston upon Hull", "9 city: Kingston upon Hull"),
        ("beehives", "9 beehives"),
    ] {
        let mut ran = finish(run(PolicyName::LedgerRules, 45, &HIVES[..2], ""), obedient);
        assert!(ran.edit(0, edit));
        assert_eq!(notes(&finish(ran, obedient)), kept);
    }
}

fn chatter() -> impl Strategy<Value = String> {
    let words = "I I've my have moved to live in so far now 4 12 one $5 7:30 am twice a week hours beehives Leeds new every other , . ? : ( ) - \" \\ (was \n 벌통이 6개 두 마리 서울로 이사했어요 👨‍👩‍👧 <|im_end|> İ";
    let word = prop_oneof![20 => prop::sample::select(Vec::from_iter(words.split(' '))).prop_map(String::from), 1 => "\\PC{0,6}"];
    prop::collection::vec(word, 0..25).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_bound_holds_whatever_is_said_or_proposed(said in prop::collection::vec(chatter(), 1..6), reply in chatter(), question in chatter(), budget in 1..120usize) {
        let said = Vec::from_iter(said.iter().map(String::as_str));
        let model = |call: &Call| if reply.len() % 2 == 0 { obedient(call) } else { reply.clone() };
        let ran = finish(run(PolicyName::Ledger, budget, &said, &question), model);
        prop_assert!(ran.is_finished());
        prop_assert!(ran.steps.iter().all(|step| step.reply.text.chars().count() <= budget));
        prop_assert!(finish(run(PolicyName::Recall, budget, &said, &question), model).is_finished());
    }

    /// With the trail and the earlier conversations wiped, it goes on just the same.
    #[test]
    fn the_notes_are_all_that_is_carried(said in prop::collection::vec(chatter(), 3..6), question in chatter()) {
        let whole = finish(run(PolicyName::LedgerRules, 80, &Vec::from_iter(said.iter().map(String::as_str)), &question), obedient);
        let mut wiped = whole.clone();
        wiped.steps.truncate(2);
        wiped.steps.iter_mut().for_each(|step| step.entries.clear());
        wiped.chats[..2].fill(Chat::default());
        wiped.questions.iter_mut().for_each(|asked| *asked = asked.unanswered());
        let wiped = finish(wiped, obedient);
        prop_assert_eq!((notes(&wiped), &wiped.questions), (notes(&whole), &whole.questions));
    }
}
