use palimpsest_agent::{Call, Chat, Episode, Reply, Turn};
use palimpsest_policies::{PolicyName, Run, Settings, Tools};

/// Each conversation is a list of the user's messages. Gives the run and its calls.
fn play(chats: &[&[&str]], budget: usize, replies: &[&str]) -> (Run, Vec<Call>) {
    let chat = |texts: &&[&str]| Chat {
        turns: texts.iter().map(|&it| Turn::User(it.into())).collect(),
        ..Chat::default()
    };
    let episode = Episode {
        chats: chats.iter().map(chat).collect(),
        question: "Where do I work?".into(),
        ..Episode::default()
    };
    let (mut run, mut calls) =
        (Run::new(&[episode], Settings::new(PolicyName::LedgerTuned, budget)), Vec::new());
    while let Some(call) = run.advance(&Tools::default()).unwrap() {
        run.resume(call.purpose, Reply { text: replies[calls.len()].into(), ..Reply::default() });
        calls.push(call);
    }
    assert_eq!(calls.len(), replies.len());
    (run, calls)
}

fn answer(run: &Run) -> &str {
    &run.questions[0].reply.as_ref().unwrap().text
}

#[test]
fn the_model_says_which_line_a_value_replaces_and_answers_from_it() {
    let chats: [&[&str]; 2] = [&["I work at Google."], &["I quit, and I’m at **Spotify** now."]];
    let replies =
        ["+ Google | employer #4", "+ Spotify | new job #5 = employer", "employer = Spotify"];
    let (run, calls) = play(&chats, 300, &replies);
    assert_eq!((run.latest_notes(), answer(&run)), ("9 employer: Spotify (was Google)", "Spotify"));
    let shown = |at: usize| Vec::from_iter(calls[at].messages.iter().map(|it| &*it.content));
    assert_eq!(shown(1), ["employer: Google", "I quit, and I'm at Spotify now.\nSpotify #3"]);
    assert_eq!(shown(2), ["employer: Spotify (was Google)", "Question: Where do I work?"]);
    let written = run.steps.iter().flat_map(|step| &step.entries).map(|it| &*it.object);
    assert_eq!(Vec::from_iter(written), ["Google", "Spotify"]);
}

#[test]
fn what_the_message_does_not_say_is_never_written() {
    for reply in [
        "+ Apple | employer #4",
        "+ none | employer #4",
        "+ Google | employer #7",
        "Sure! You work at Google.",
        "none",
    ] {
        let (run, _) = play(&[&["I work at Google."]], 300, &[reply]);
        assert_eq!((run.latest_notes(), answer(&run)), ("", "I don't know."), "{reply}");
    }
}

#[test]
fn a_later_message_of_one_conversation_wins_and_a_fact_can_end() {
    let chat = ["I have a Kia.", "Sorry, a Ford.", "I sold it."];
    let replies = ["+ Kia | car #4", "+ Ford | Car #3", "+ none | car #5", "I don't know."];
    assert_eq!(play(&[&chat], 300, &replies).0.latest_notes(), "5 car: none (was Ford)");
}

#[test]
fn the_lightest_line_makes_room() {
    let replies =
        ["+ Google | employer #4\n+ jazz | music liked #1\n+ Leeds | home city #4", "none"];
    let (run, _) = play(&[&["I work at Google, like jazz and live in Leeds."]], 45, &replies);
    assert_eq!(run.latest_notes(), "6 employer: Google\n6 home city: Leeds");
}

#[test]
fn a_question_about_the_world_costs_no_call_and_a_long_message_is_read_whole() {
    let long = "The weather was fine all through the week. ".repeat(5) + "I work at Google.";
    let replies = ["none", "+ Google | employer #4", "employer = Google"];
    let (run, calls) = play(&[&["Why is the sky blue?", &long]], 300, &replies);
    let read = calls[..2].iter().filter_map(|it| it.messages[1].content.lines().next());
    assert_eq!(Vec::from_iter(read).join(" "), long);
    assert_eq!(answer(&run), "Google");
}

#[test]
fn of_a_long_ledger_the_model_sees_the_lines_that_bear_on_the_text() {
    let mut chat = vec!["I work at Google.".to_owned()];
    let mut replies = vec!["+ Google | work #4".to_owned()];
    for number in 0..20 {
        chat.push("I have 50.".into());
        replies.push(format!("+ 50 | box {number} #4"));
    }
    replies.push("work = Google".into());
    let [chat, replies] =
        [&chat, &replies].map(|all| Vec::from_iter(all.iter().map(String::as_str)));
    let (run, calls) = play(&[&chat], 3000, &replies);
    let shown = Vec::from_iter(calls[21].messages[0].content.lines());
    assert_eq!((run.latest_notes().lines().count(), shown.len()), (21, 12));
    assert_eq!([shown[0], shown[11]], ["work: Google", "box 19: 50"]);
}

#[test]
fn a_phrase_does_not_replace_a_number() {
    let chat = ["I have 4 bikes.", "My bikes live in the shed."];
    let replies =
        ["+ 4 | bikes #5", "+ the shed | bikes kept in #4 = bikes\n+ shed | bikes #4", "none"];
    assert_eq!(
        play(&[&chat], 300, &replies).0.latest_notes(),
        "7 bikes: 4\n6 bikes kept in: the shed"
    );
}

#[test]
fn the_grammar_offers_only_answers_of_the_kind_and_time_that_are_asked_for() {
    use palimpsest_policies::ledger_tuned::{Answer, Line};

    let lines = ["9 bikes: 4 (was 3)", "4 bike shed: the yard"].map(Line::parse);
    let grammar = |question| Answer::call(&lines, question, 0).grammar.unwrap();
    let offering =
        |texts| format!(r#"root ::= "I don't know." | "bikes = " ({texts} | "I don't know.")"#);
    assert_eq!(grammar("How many bikes do I have?"), offering(r#""4""#));
    assert_eq!(grammar("How many bikes did I have before?"), offering(r#""3" | "first 3, now 4""#));
    assert!(
        grammar("Do I have a bike shed?").contains(r#""bike shed = " ("the yard" | "Yes" | "No""#)
    );
}
