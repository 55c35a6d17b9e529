use palimpsest_agent::*;
use palimpsest_text::Language;

fn every_story() -> impl Iterator<Item = Story> {
    [Language::English, Language::Korean].into_iter().flat_map(|language| {
        let written = stories(language).into_iter().map(|(_, story)| story);
        written.chain((0..100).map(move |seed| generate(seed, language)))
    })
}

/// Plays with whichever value `choose` picks from those told so far.
fn play(story: &Story, choose: fn(&[Mention]) -> Option<&Mention>) -> Vec<Review> {
    let values = |conversation: usize| -> Vec<String> {
        let value = |question: &Question| {
            let told = story.places(question).partition_point(|&place| place <= conversation);
            choose(&question.history[..told]).map(|mention| mention.value.clone())
        };
        story.questions.iter().filter_map(value).collect()
    };
    let mut game = Game::new(story.clone());
    while let Stage::Reading(conversation) = game.stage() {
        game.write_pad(&values(conversation).join(", ")).unwrap();
    }
    game.answer(values(usize::MAX)).unwrap();
    game.review()
}

#[test]
fn every_story_can_be_won_within_the_pad() {
    for story in every_story() {
        assert_eq!(story.check(), Ok(()), "{}", story.title);
        for review in play(&story, <[_]>::last) {
            assert_eq!((review.verdict, review.fate), (Verdict::Correct, Fate::Kept), "{review:?}");
        }
    }
}

#[test]
fn never_updating_goes_stale_where_the_fact_last_changed() {
    for story in every_story() {
        let mut reviews = play(&story, <[_]>::first);
        reviews.retain(|review| review.history[0].1.value != review.gold());
        assert!(reviews.len() >= 2, "{}", story.title);
        for review in reviews {
            let changed = review.history.last().unwrap().0;
            assert_eq!(
                (review.verdict, review.fate),
                (Verdict::Stale, Fate::Stale(changed)),
                "{review:?}"
            );
        }
    }
}

#[test]
fn every_quote_gives_its_value() {
    for story in every_story() {
        for mention in story.questions.iter().flat_map(|question| &question.history) {
            assert!(mention.key().is_noted_in(&mention.quote, &|_| false), "{mention:?}");
        }
    }
}

#[test]
fn generated_stories_repeat_by_seed_and_bury_their_updates() {
    assert_eq!(generate(5, Language::Korean), generate(5, Language::Korean));
    assert_ne!(generate(5, Language::Korean).questions, generate(6, Language::Korean).questions);
    for story in (0..100)
        .flat_map(|seed| [generate(seed, Language::English), generate(seed, Language::Korean)])
    {
        let middle = 1..story.conversations.len() - 1;
        assert!(
            story
                .questions
                .iter()
                .all(|q| story.places(q)[1..].iter().all(|place| middle.contains(place)))
        );
        let mut turns = story.conversations.iter().flat_map(|conversation| &conversation.turns);
        assert!(turns.all(|turn| !turn.text().contains(['{', '['])), "{}", story.title);
    }
}

fn tiny_story() -> Story {
    let says = |text: &str| format!(r#"{{"turns": [{{"user": "{text}"}}]}}"#);
    let conversations = ["hello", "I like tea", "coffee now", "bye"].map(says).join(",");
    let history = r#"[{"value": "tea", "quote": "tea"}, {"value": "coffee", "quote": "coffee"}]"#;
    let json = format!(
        r#"{{"title": "", "conversations": [{conversations}], "questions": [{{"question": "?", "history": {history}}}]}}"#
    );
    serde_json::from_str(&json).unwrap()
}

#[test]
fn the_review_names_the_moment() {
    for (pads, fate) in [
        (["", "tea", "cof", "cof"], Fate::Kept),
        (["", "tea", "tea", "tea"], Fate::Stale(2)),
        (["", "tea", "coffee", ""], Fate::Lost(3)),
        (["", "tea", "", ""], Fate::NeverNoted(2)),
    ] {
        let mut game = Game::new(tiny_story());
        pads.iter().for_each(|pad| game.write_pad(pad).unwrap());
        assert_eq!(game.write_pad(""), Err(GameError::OutOfTurn));
        game.answer(vec![String::new()]).unwrap();
        let review = &game.review()[0];
        assert_eq!(
            (review.fate, &review.holdings[..2]),
            (fate, &[Holding::NotYetTold, Holding::Current][..])
        );
    }
}

#[test]
fn a_word_of_the_story_is_no_shorthand_for_a_name() {
    let fate = |value: &str, pad: &str| {
        let mut story = tiny_story();
        story.questions[0].history[1].value = value.into();
        let mut game = Game::new(story);
        (0..4).for_each(|_| game.write_pad(pad).unwrap());
        game.answer(vec![String::new()]).unwrap();
        game.review()[0].fate
    };
    assert_eq!(fate("Likeston", "like"), Fate::NeverNoted(2));
    assert_eq!(fate("Likeston", "lik"), Fate::Kept);
}

#[test]
fn a_story_whose_quotes_are_out_of_order_is_refused() {
    let mut story = tiny_story();
    story.questions[0].history.reverse();
    assert_eq!(story.check(), Err(StoryError::QuoteNotFound { question: 1, quote: "tea".into() }));
}

#[test]
fn the_pad_counts_what_a_reader_sees_and_caps_bytes() {
    assert_eq!(count_characters("👨‍👩‍👧‍👦"), 1);
    assert_eq!(count_characters("\u{1112}\u{1161}\u{11ab}\u{1100}\u{1173}\u{11af}"), 2);
    assert!(Pad::new(&"👨‍👩‍👧‍👦".repeat(70)).is_ok());
    assert!(matches!(
        Pad::new(&format!("a{}", "\u{301}".repeat(2000))),
        Err(PadError::TooManyBytes(_))
    ));
    let mut game = Game::new(tiny_story());
    assert_eq!(game.write_pad(&"한".repeat(71)), Err(PadError::TooManyCharacters(71).into()));
    assert_eq!(game.stage(), Stage::Reading(0));
}

#[test]
fn a_slip_of_one_letter_is_forgiven_unless_it_makes_another_value() {
    for (old, gold, answer, is_forgiven) in [
        ("Rosa", "Marcus", "Markus", true),
        ("Rosa", "Marcus", "marucs, since Rosa fell", true),
        ("Bath", "Cardiff", "cardif", true),
        ("Monday", "Wednesday", "wendesday", true),
        ("장군", "누룽지", "누릉지요", true),
        ("수빈", "태오", "테오", true),
        ("Rosa", "Marcus", "Markos", false),
        ("Rosa", "Marcus", "not Markus", false),
        ("Maria", "Marta", "Maria", false),
        ("Maria", "Marta", "Marla", false),
        ("Monday", "Thursday", "Thuesday", false),
        ("Bath", "York", "Cork", false),
        ("Peru", "Iran", "Iraq", false),
        ("Bath", "Hella", "hello", false),
        ("대전", "전주", "진주", false),
        ("18", "sixty", "sixth", false),
        ("18", "4417", "4418", false),
        ("Bath", "BA249X", "BA249Y", false),
    ] {
        let mut story = tiny_story();
        let history = &mut story.questions[0].history;
        (history[0].value, history[1].value) = (old.into(), gold.into());
        let mut game = Game::new(story);
        (0..4).for_each(|_| game.write_pad("").unwrap());
        game.answer(vec![answer.into()]).unwrap();
        let review = &game.review()[0];
        assert_eq!(
            (review.is_right(), review.slip.is_some()),
            (is_forgiven, is_forgiven),
            "{answer}"
        );
    }
}
