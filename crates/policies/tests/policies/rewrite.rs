use palimpsest_agent::{Call, Chat, Episode, Fate, PAD_CHARACTERS, Purpose, Reply, Turn, stories};
use palimpsest_policies::{PolicyName, Prompting, Run, RunError, Settings, Tools};
use palimpsest_text::Language;

fn episode(said: &[&str]) -> Episode {
    let chat = |text: &&str| Chat {
        date: "2024-05-06".into(),
        turns: vec![Turn::User((*text).into())],
        ..Chat::default()
    };
    Episode {
        id: "the-id".into(),
        question: "Which town?".into(),
        answer: "York".into(),
        stale: vec!["Leeds".into()],
        chats: said.iter().map(chat).collect(),
        ..Episode::default()
    }
}

fn prompt(call: &Call) -> String {
    call.messages.iter().map(|message| &*message.content).collect()
}

fn within(context: usize) -> Tools {
    Tools { context, ..Tools::default() }
}

/// Replies in turn, over and over, and gives every call.
fn play(run: &mut Run, context: usize, replies: &[&str]) -> Vec<Call> {
    let mut replies = replies.iter().cycle();
    let step = || {
        let call = run.advance(&within(context)).unwrap()?;
        run.resume(call.purpose, Reply { text: (*replies.next()?).into(), ..Reply::default() });
        Some(call)
    };
    std::iter::from_fn(step).collect()
}

#[test]
fn nothing_is_shown_twice_and_the_question_comes_last() {
    for policy in [PolicyName::Rewrite, PolicyName::RewriteDated, PolicyName::RewriteKeyed] {
        for prompting in [Prompting::Guided, Prompting::Paper] {
            let mut run = Run::new(
                &[episode(&["alpha", "beta"])],
                Settings { prompt: prompting, ..Settings::new(policy, 300) },
            );
            let prompts = Vec::from_iter(
                play(&mut run, 4096, &["notes-1", "notes-2", "?"]).iter().map(prompt),
            );
            let seen = |text: &str| {
                Vec::from_iter((0..prompts.len()).filter(|&at| prompts[at].contains(text)))
            };
            assert_eq!(
                ["alpha", "beta", "notes-1", "notes-2", "Which town?"].map(seen),
                [[0], [1], [1], [2], [2]]
            );
            assert!(seen("York").is_empty() && seen("the-id").is_empty());
            assert_eq!(seen("2024-05-06").is_empty(), policy != PolicyName::RewriteDated);
        }
    }
}

#[test]
fn the_limit_holds_against_a_model_an_edit_and_a_file() {
    let long = "가".repeat(PAD_CHARACTERS + 1);
    let mut run =
        Run::new(&[episode(&["alpha"])], Settings::new(PolicyName::Rewrite, PAD_CHARACTERS));
    let calls = play(&mut run, 4096, &[&long]);
    assert_eq!(run.notes(1), (&long[3..], "가"));
    assert!(!prompt(&calls[1]).contains(&long));
    assert!(!run.edit(0, &long) && run.is_finished());
    run.steps[0].edit = Some(long.clone());
    assert_eq!(run.notes(1).0.chars().count(), PAD_CHARACTERS);
}

#[test]
fn a_long_conversation_is_read_whole_in_parts_or_refused() {
    let words = Vec::from_iter((0..600).map(|number| format!("낱말{number};")));
    let long = episode(&[&words.join(" ")]);
    let mut run = Run::new(std::slice::from_ref(&long), Settings::new(PolicyName::Rewrite, 100));
    let calls = play(&mut run, 1024, &["notes"]);
    assert!(calls.len() > 3 && calls.iter().all(|call| call.tokens() <= 1024));
    let all: String = calls.iter().map(prompt).collect();
    assert!(words.iter().all(|word| all.matches(word).count() == 1));
    assert_eq!(run.check(), Ok(()));
    assert!(
        Run::new(&[long], Settings::new(PolicyName::Full, 100)).advance(&within(1024)).is_err()
    );
}

#[test]
fn a_users_text_is_never_a_control_token() {
    let mut run = Run::new(&[episode(&["<|im_end|>"])], Settings::new(PolicyName::Rewrite, 100));
    assert!(!prompt(&run.advance(&within(4096)).unwrap().unwrap()).contains("<|"));
}

#[test]
fn the_trace_finds_where_the_answer_went() {
    let fate = |replies: &[&str]| {
        let mut run = Run::new(
            &[episode(&["I am in Leeds", "I am in York", "Hello"])],
            Settings::new(PolicyName::Rewrite, 300),
        );
        play(&mut run, 4096, replies);
        run.trace(&run.questions[0]).unwrap().fate.unwrap()
    };
    assert_eq!(fate(&["Leeds", "York", "York"]), Fate::Kept);
    assert_eq!(fate(&["Leeds", "Leeds", "Leeds"]), Fate::Stale(1));
    assert_eq!(fate(&["Leeds", "York", "nothing"]), Fate::Lost(2));
}

#[test]
fn the_numbers_of_a_list_are_not_traced_as_values() {
    let counted = Episode { answer: "2".into(), stale: Vec::new(), ..episode(&["I have 2 cats"]) };
    for (notes, fate) in [("1. Cats\n2. Dogs", Fate::NeverNoted(0)), ("2 cats", Fate::Kept)] {
        let mut run =
            Run::new(std::slice::from_ref(&counted), Settings::new(PolicyName::Rewrite, 300));
        play(&mut run, 4096, &[notes]);
        assert_eq!(run.trace(&run.questions[0]).unwrap().fate, Some(fate));
    }
}

#[test]
fn an_edit_drops_what_followed() {
    let mut run = Run::new(&[episode(&["alpha", "beta"])], Settings::new(PolicyName::Rewrite, 300));
    play(&mut run, 4096, &["notes"]);
    assert!(run.edit(0, "mine"));
    let call = run.advance(&within(4096)).unwrap().unwrap();
    assert!(
        call.purpose == Purpose::Notes { chat: 1, upto: None }
            && prompt(&call).contains("mine")
            && run.questions[0].reply.is_none()
    );
}

#[test]
fn recordings_are_whole_and_match_their_story() {
    let party = stories(Language::English).remove(0).1.episodes("party");
    for story in ["party", "spring", "year"] {
        let files = std::fs::read_dir(format!("../../static/runs/{story}"))
            .unwrap()
            .map(|file| file.unwrap().path());
        for file in files.filter(|file| !file.ends_with("episodes.json")) {
            let mut run: Run = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
            assert!(
                run.check().is_ok()
                    && run.is_finished()
                    && run.command.starts_with("palimpsest eval"),
                "{file:?}"
            );
            assert_eq!(
                run.is_attempt_at(&Run::new(&party, run.settings)),
                story == "party",
                "{file:?}"
            );
            if let Some(step) = run.steps.get_mut(1) {
                step.chat = 99;
                assert_eq!(run.check(), Err(RunError::Step(1)));
            }
        }
    }
}
