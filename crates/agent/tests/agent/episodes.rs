//! Each setting is judged from the text of the episodes, as a reader would meet it.

use std::collections::HashSet;

use palimpsest_agent::{
    Difficulty, DifficultyError, Episode, Key, Turn, Verdict, generate_episode, grade,
};
use palimpsest_text::{Language, Moment};
use serde_json::{Value, json};

const LANGUAGES: [Language; 2] = [Language::English, Language::Korean];
const SWITCHES: [&str; 7] =
    ["in_passing", "other_people", "plans", "returns", "retractions", "past", "unanswerable"];

struct Sample {
    episode: Episode,
    /// The topic asked about, with the fields of both books.
    topic: Value,
    topics: Vec<Value>,
}

fn topics(language: Language) -> Vec<Value> {
    let code = if language == Language::Korean { "ko" } else { "en" };
    let load = |path: String| -> Vec<Value> {
        let path = format!("{}/../../static/{path}.json", env!("CARGO_MANIFEST_DIR"));
        let book: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        book["topics"].as_array().unwrap().clone()
    };
    let mut topics = load(format!("episodes/{code}"));
    for shared in load(format!("stories/{code}/phrasebook")) {
        if let Some(topic) = topics.iter_mut().find(|own| own["question"] == shared["question"]) {
            topic["values"] = shared["values"].clone();
        }
    }
    topics
}

fn samples_from(seeds: std::ops::Range<u32>, settings: &Value) -> Vec<Sample> {
    let difficulty: Difficulty = serde_json::from_value(settings.clone()).unwrap();
    let mut samples = Vec::new();
    for language in LANGUAGES {
        let topics = topics(language);
        for seed in seeds.clone() {
            let episode = generate_episode(seed, language, &difficulty).unwrap();
            let is_asked = |topic: &&Value| {
                topic["question"] == episode.question || topic["past"] == episode.question
            };
            let topic = topics.iter().find(is_asked).unwrap().clone();
            samples.push(Sample { episode, topic, topics: topics.clone() });
        }
    }
    samples
}

fn samples(settings: Value) -> Vec<Sample> {
    samples_from(0..60, &settings)
}

impl Sample {
    fn turns(&self) -> impl Iterator<Item = (usize, &str)> {
        let chats = self.episode.chats.iter().enumerate();
        chats.flat_map(|(at, chat)| chat.turns.iter().map(move |turn| (at, turn.text())))
    }

    /// Each of a topic's values that is named, in order, with its conversation.
    fn mentions_of<'a>(&self, topic: &'a Value) -> Vec<(usize, &'a str)> {
        let values = topic["values"].as_array().unwrap().iter().filter_map(Value::as_str);
        let named = |(at, text): (usize, &str)| {
            values.clone().find(|value| text.contains(value)).map(|value| (at, value))
        };
        self.turns().filter_map(named).collect()
    }

    fn mentions(&self) -> Vec<(usize, &str)> {
        self.mentions_of(&self.topic)
    }

    fn seen(&self) -> Vec<&str> {
        self.mentions().into_iter().map(|(_, value)| value).collect()
    }

    /// The conversation in which a line of the book is said, whatever fills its blank.
    fn place_of(&self, line: &Value) -> Option<usize> {
        let line = line.as_str().unwrap();
        let (start, end) = line.split_once("{}").unwrap_or((line, ""));
        let end = end.split_once(']').map_or(end, |(_, end)| end);
        self.turns().find(|(_, text)| text.starts_with(start) && text.ends_with(end)).map(|at| at.0)
    }

    fn accepts(&self, answer: &str) -> bool {
        let Episode { question, answer: gold, stale, .. } = &self.episode;
        let stale: Vec<Key> = stale.iter().map(|value| Key::new([value.as_str()])).collect();
        grade(question, &Key::new([gold.as_str()]), &stale, answer) == Verdict::Correct
    }
}

#[test]
fn the_default_is_the_papers() {
    let mut shapes = HashSet::new();
    for sample in samples(json!({})) {
        let (episode, mentions, seen) = (&sample.episode, sample.mentions(), sample.seen());
        let (last, earlier) = seen.split_last().unwrap();
        assert_eq!(episode.answer, *last);
        assert_eq!(episode.stale, earlier);
        assert!(sample.accepts(last));
        assert!(mentions[1..].iter().all(|(at, _)| (1..episode.chats.len() - 1).contains(at)));
        assert!(episode.chats.iter().all(|chat| chat.turns.len() >= 4));
        shapes.insert((seen.len(), episode.chats.len()));
    }
    assert_eq!(shapes, HashSet::from([(2, 6), (2, 7), (2, 8), (3, 6), (3, 7), (3, 8)]));
}

#[test]
fn several_facts_all_change() {
    for sample in samples(json!({ "facts": 4, "values": 4 })) {
        let changes = |topic: &&Value| sample.mentions_of(topic).len() >= 4;
        assert_eq!(sample.topics.iter().filter(changes).count(), 4);
        assert_eq!(sample.seen().len(), 4);
    }
}

#[test]
fn updates_in_passing_are_not_announced() {
    for in_passing in [false, true] {
        for sample in samples(json!({ "in_passing": in_passing })) {
            let gold = &sample.episode.answer;
            let said = sample.turns().find(|(_, text)| text.contains(gold)).unwrap().1;
            let announces = |line: &Value| {
                let (start, end) = line.as_str().unwrap().split_once("{}").unwrap();
                said.starts_with(&format!("{start}{gold}"))
                    && said.ends_with(end.rsplit(']').next().unwrap())
            };
            let updates = sample.topic["updates"].as_array().unwrap();
            assert_eq!(updates.iter().any(announces), !in_passing, "{said}");
        }
    }
}

#[test]
fn distractors_defeat_the_last_value_and_the_list_of_all() {
    for setting in ["other_people", "plans"] {
        for sample in samples(json!({ setting: true })) {
            let (episode, seen) = (&sample.episode, sample.seen());
            let last = seen.last().unwrap().to_string();
            assert!(last != episode.answer && !episode.stale.contains(&last));
            assert!(!sample.accepts(&last));
            assert!(!sample.accepts(&seen.join(", ")), "{seen:?}");
            assert!(sample.accepts(&episode.answer));
        }
    }
}

#[test]
fn a_plan_is_dropped_in_a_later_conversation() {
    for sample in samples(json!({ "plans": true })) {
        let made = sample.mentions().last().unwrap().0;
        assert!(sample.place_of(&sample.topic["plan"][1]).unwrap() > made);
    }
}

#[test]
fn a_fact_returns_to_its_first_value() {
    for sample in samples(json!({ "returns": true, "values": 2 })) {
        let (gold, stale) = (sample.episode.answer.as_str(), &sample.episode.stale);
        assert_eq!(sample.seen(), [gold, &stale[0], gold]);
        assert_eq!(stale.len(), 1);
    }
}

#[test]
fn a_retraction_leaves_every_value_stale() {
    for sample in samples(json!({ "retractions": true })) {
        let (episode, retraction) = (&sample.episode, &sample.topic["retraction"]);
        let place = sample.place_of(&retraction[0]).unwrap();
        assert!(sample.mentions().last().unwrap().0 < place && place < episode.chats.len() - 1);
        assert_eq!(episode.stale, sample.seen());
        assert!(episode.answer.ends_with(retraction[1].as_str().unwrap()));
    }
}

#[test]
fn the_past_is_what_held_before_the_latest_change() {
    for (retractions, from_end) in [(false, 2), (true, 1)] {
        for sample in samples(json!({ "past": true, "retractions": retractions })) {
            let (episode, seen) = (&sample.episode, sample.seen());
            assert_eq!(sample.topic["past"], episode.question);
            assert_eq!(episode.kind, "temporal-reasoning");
            assert_eq!(episode.answer, seen[seen.len() - from_end]);
        }
    }
}

#[test]
fn an_unanswerable_question_has_no_value_in_the_text() {
    for sample in samples(json!({ "unanswerable": true, "facts": 7, "in_passing": true })) {
        let episode = &sample.episode;
        assert_eq!(sample.seen(), [""; 0]);
        assert!(episode.id.ends_with("_abs") && episode.stale.is_empty());
        assert!(episode.answer.contains("not enough") || episode.answer.contains("충분하지 않"));
    }
}

#[test]
fn forty_eight_conversations_repeat_nothing() {
    for sample in samples(json!({ "conversations": 48, "facts": 7, "values": 4 })) {
        let turns = sample.episode.chats.iter().flat_map(|chat| &chat.turns);
        let said: Vec<_> =
            turns.filter(|turn| matches!(turn, Turn::User(_))).map(Turn::text).collect();
        assert_eq!(sample.episode.chats.len(), 48);
        assert_eq!(said.iter().collect::<HashSet<_>>().len(), said.len());
    }
}

#[test]
fn every_mix_of_settings_gives_a_sound_episode_at_its_tightest() {
    for mix in 0..1 << SWITCHES.len() {
        let mut settings =
            json!({ "facts": 1 + mix % 7, "values": ([None, Some(2), Some(4)][mix % 3]) });
        for (bit, name) in SWITCHES.iter().enumerate() {
            settings[name] = json!(mix >> bit & 1 == 1);
        }
        settings["conversations"] = json!(3);
        let difficulty: Difficulty = serde_json::from_value(settings.clone()).unwrap();
        if let Err(DifficultyError::TooFewConversations { needed, .. }) = difficulty.check() {
            settings["conversations"] = json!(needed);
        }
        for sample in samples_from(mix as u32 * 4..mix as u32 * 4 + 4, &settings) {
            let (episode, seen) = (&sample.episode, sample.seen());
            let has_value =
                !difficulty.unanswerable && (difficulty.past || !difficulty.retractions);
            assert_eq!(seen.contains(&episode.answer.as_str()), has_value, "{settings}");
            assert!(episode.stale.iter().all(|value| seen.contains(&value.as_str())));
            assert!(sample.turns().all(|(_, text)| !text.is_empty() && !text.contains(['{', '['])));
            let dates = episode.chats.iter().map(|chat| &chat.date).chain([&episode.asked_on]);
            assert!(dates.clone().is_sorted_by(|earlier, later| earlier < later));
            assert!(
                dates.into_iter().all(|date| Moment::parse(date).unwrap().longmemeval() == *date)
            );
        }
    }
}

#[test]
fn korean_particles_suit_their_values() {
    let text: String = samples_from(0..100, &json!({ "facts": 7, "values": 4 }))
        .iter()
        .flat_map(|sample| sample.turns().map(|(_, text)| text))
        .collect();
    for right in ["서울로", "부산으로", "대구로", "투싼을", "아반떼를", "모닝이에요", "쏘나타예요"]
    {
        assert!(text.contains(right), "{right}");
    }
    for wrong in ["서울으로", "부산로", "대구으로", "투싼를", "아반떼을", "모닝예요"]
    {
        assert!(!text.contains(wrong), "{wrong}");
    }
}

#[test]
fn a_seed_decides_the_episode() {
    let chats =
        |seed| generate_episode(seed, Language::English, &Difficulty::default()).unwrap().chats;
    assert_eq!(chats(1), chats(1));
    assert_ne!(chats(1), chats(2));
}

#[test]
fn bad_settings_are_refused() {
    let refusal = |settings: Value| {
        let difficulty = serde_json::from_value(settings).unwrap();
        generate_episode(0, Language::English, &difficulty).unwrap_err().to_string()
    };
    assert_eq!(refusal(json!({ "values": 5 })), "values must be from 2 to 4, not 5");
    assert_eq!(
        refusal(json!({ "conversations": 3, "retractions": true })),
        "conversations must be at least 4 for these settings, not 3"
    );
    assert!(serde_json::from_value::<Difficulty>(json!({ "plan": true })).is_err());
}
