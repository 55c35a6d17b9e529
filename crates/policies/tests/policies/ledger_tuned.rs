use palimpsest_agent::{Call, Chat, Episode, Reply, Turn};
use palimpsest_policies::ledger_tuned::{Answer, Line, Spelt};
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

/// Without their tags.
fn lines(run: &Run) -> String {
    let bare = |text| Line { tags: Vec::new(), ..Line::parse(text) }.to_string();
    Vec::from_iter(run.latest_notes().lines().map(bare)).join("\n")
}

/// The lines that the model may answer from, and whether it may also say that it does not know.
fn offered(lines: &[&str], question: &str) -> (Vec<String>, bool) {
    let lines = Vec::from_iter(lines.iter().copied().map(Line::parse));
    let grammar = Answer::call(&lines, question, 0).grammar.unwrap();
    let keys = lines.into_iter().map(|line| line.key);
    let keys = keys.filter(|key| grammar.contains(&format!("\"{key} = ")));
    (keys.collect(), grammar.contains("I don't know."))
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
    assert_eq!((&*lines(&run), answer(&run)), ("9 employer: Spotify (was Google)", "Spotify"));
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
    assert_eq!(lines(&play(&[&chat], 300, &replies).0), "5 car: none (was Ford)");
}

#[test]
fn the_lightest_line_makes_room() {
    let replies =
        ["+ Google | employer #4\n+ jazz | music liked #1\n+ Leeds | home city #4", "none"];
    let (run, _) = play(&[&["I work at Google, like jazz and live in Leeds."]], 45, &replies);
    assert_eq!(lines(&run), "6 employer: Google\n6 home city: Leeds");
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

/// Makes a message long, at the cost of one more call.
const CHATTER: &str = "That was a really useful list, and I will go through it all slowly over the weekend with a pot \
    of tea and see what comes of it, when there is some peace.";

#[test]
fn a_value_of_another_sort_destroys_no_line_and_is_named_afresh() {
    for (first, second, [old, mistaken, new], expected) in [
        (
            "I have 4 bikes.",
            "They live in the shed.",
            ["+ 4 | bikes #5", "+ the shed | bikes #4", "+ the shed | store #4"],
            ["bikes: 4", "store: the shed"],
        ),
        (
            "We booked the barn.",
            "The choir is on at 7.",
            ["+ the barn | venue #4", "+ 7 | venue #5", "+ 7 | choir time #4"],
            ["venue: the barn", "choir time: 7"],
        ),
        (
            "I own six kites.",
            "String was $12.",
            ["+ six | kites #5", "+ $12 | cost #2 = kites", "+ $12 | cost #2"],
            ["kites: six", "cost: $12"],
        ),
    ] {
        let (run, calls) = play(&[&[first], &[second]], 300, &[old, mistaken, new, "none"]);
        let told = run.latest_notes().lines().map(|text| Line::parse(text).told());
        assert_eq!(Vec::from_iter(told), expected);
        assert_eq!(calls[2].messages[0].content, "empty");
    }
}

#[test]
fn in_a_long_message_the_model_sees_only_earlier_lines_that_it_bears_on() {
    let kites = format!("{CHATTER} With the red one, my kites come to nine.");
    let string = format!("{CHATTER} Two of my kites need string.");
    let chats: [&[&str]; 2] = [
        &[
            "I own six kites.",
            "Also, I drive a Kia to the office, which is on the far side of town, past the old mill and the canal.",
        ],
        &[&kites, &string],
    ];
    let replies =
        ["+ six | kites #5", "+ Kia | car #4", "none", "+ nine | kites #5", "none", "none", "none"];
    let (_, calls) = play(&chats, 300, &replies);
    let shown = calls[2..6].iter().map(|call| &*call.messages[0].content);
    assert_eq!(Vec::from_iter(shown), ["empty", "kites: six", "empty", "empty"]);
}

#[test]
fn one_count_under_two_keys_is_one_line() {
    let chats: [&[&str]; 2] =
        [&["I am on page 80 of my atlas."], &["My atlas is slow going: page 95 tonight."]];
    let replies = ["+ 80 | atlas page #5", "+ 95 | page of atlas reached #5", "none"];
    assert_eq!(lines(&play(&chats, 300, &replies).0), "9 atlas page: 95 (was 80)");
}

#[test]
fn a_line_with_a_poor_key_is_found_by_its_tags_and_tags_give_way_first() {
    let chat = ["My dentist is Dr. Russo.", "I drive a Kia."];
    let replies = ["+ Dr. Russo | car #4", "+ Kia | ride #4", "none"];
    let roomy = play(&[&chat], 300, &replies).0;
    let notes = Vec::from_iter(roomy.latest_notes().lines());
    assert_eq!(offered(&notes, "Who is my dentist?"), (vec!["car".into()], false));
    let bare = lines(&roomy);
    assert_eq!(play(&[&chat], bare.len(), &replies).0.latest_notes(), bare);
}

#[test]
fn a_pinned_line_does_not_outbid_the_one_that_is_asked_for() {
    let lines = ["6 home city: Porto", "9 employer: Airbus (was Siemens) [work live]"];
    assert_eq!(offered(&lines, "Where do I live?").0, ["home city"]);
}

#[test]
fn of_two_numbers_on_one_matter_the_time_asked_for_decides() {
    let lines = ["7 kites owned: six", "4 kite day: Sunday", "7 kites in all: about nine"];
    assert_eq!(offered(&lines, "How many kites do I have?").0, ["kites in all"]);
    assert_eq!(offered(&lines, "How many kites did I have before?").0, ["kites owned"]);
    assert!(offered(&lines, "How many drums do I have?").1);
}

#[test]
fn the_grammar_offers_only_answers_of_the_kind_and_time_that_are_asked_for() {
    let lines = ["9 bikes: 4 (was 3)", "4 bike shed: the yard"].map(Line::parse);
    let grammar = |question| Answer::call(&lines, question, 0).grammar.unwrap();
    let offering = |texts| format!(r#"root ::= "bikes = " ({texts})"#);
    assert_eq!(grammar("How many bikes do I have?"), offering(r#""4""#));
    assert_eq!(grammar("How many bikes did I have before?"), offering(r#""3" | "first 3, now 4""#));
    assert!(
        grammar("Do I have a bike shed?").contains(r#""bike shed = " ("the yard" | "Yes" | "No""#)
    );
}

#[test]
fn brackets_are_tags_only_after_a_value_and_at_the_end() {
    for [weight, told, tags] in [
        ["9 ", "도시: 포르투 (was Leeds)", " [Siemens live]"],
        ["", "size: [large] shirt", " [blue]"],
        ["4 ", "size: [large]", ""],
        ["", "12 eggs [free range]", ""],
    ] {
        assert_eq!(Spelt::new(&[weight, told, tags].concat()), Spelt { weight, told, tags });
    }
}
