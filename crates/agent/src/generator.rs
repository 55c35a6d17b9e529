//! Endless stories, assembled from written exchanges.

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

use crate::{Conversation, Mention, Question, Story, Turn};
use palimpsest_text::Language;

const CONVERSATIONS: u32 = 7;
/// How often each fact changes. The last is told but never asked, so not all can be worth keeping.
const CHANGES: [usize; 5] = [2, 1, 1, 0, 1];

/// What the user says, with `{}` for a value, and what the assistant replies.
pub(crate) type Exchange = (String, String);

#[derive(Deserialize)]
pub(crate) struct Phrasebook {
    title: String,
    headings: Vec<String>,
    pub small_talk: Vec<Exchange>,
    pub topics: Vec<Topic>,
}

#[derive(Deserialize)]
pub(crate) struct Topic {
    pub question: String,
    pub values: Vec<String>,
    pub openings: Vec<Exchange>,
    /// Each gives a new value in passing.
    pub updates: Vec<Exchange>,
    /// Each gives a value that is somebody else's, or only a plan.
    pub decoys: Vec<Exchange>,
}

impl Phrasebook {
    pub(crate) fn load(language: Language) -> Self {
        let json = match language {
            Language::English => include_str!("../../../static/stories/en/phrasebook.json"),
            Language::Korean => include_str!("../../../static/stories/ko/phrasebook.json"),
        };
        serde_json::from_str(json).expect("the tests parse both phrasebooks")
    }
}

/// A story with four questions. A seed gives the same story on every platform.
pub fn generate(seed: u32, language: Language) -> Story {
    let mut book = Phrasebook::load(language);
    let mut dice = Dice::new(seed);
    let mut scenes: Vec<Vec<Exchange>> = vec![Vec::new(); CONVERSATIONS as usize];
    let mut questions: Vec<Question> = CHANGES
        .iter()
        .map(|&changes| weave(dice.draw(&mut book.topics), changes, &mut scenes, &mut dice))
        .collect();
    questions.pop();

    let conversation = |(mut exchanges, when): (Vec<Exchange>, String)| {
        while exchanges.len() < 2 {
            exchanges.push(dice.draw(&mut book.small_talk));
        }
        let turns = dice.shuffled(exchanges).into_iter();
        let turns =
            turns.flat_map(|(user, assistant)| [Turn::User(user), Turn::Assistant(assistant)]);
        Conversation { when, turns: turns.collect() }
    };
    let conversations = scenes.into_iter().zip(book.headings).map(conversation).collect();
    let title = book.title.replace("{}", &seed.to_string());
    Story { title, conversations, questions: dice.shuffled(questions) }
}

/// Spreads one fact over the scenes. No update falls in the first or the last.
fn weave(
    mut topic: Topic,
    changes: usize,
    scenes: &mut [Vec<Exchange>],
    dice: &mut Dice,
) -> Question {
    let mut free: Vec<usize> = (0..scenes.len() - 1).collect();
    let mut places: Vec<usize> =
        (0..=changes).map(|_| take_quietest(&mut free, scenes, dice)).collect();
    places.sort();
    let mut history = Vec::new();
    for &place in &places {
        let templates = if history.is_empty() { &mut topic.openings } else { &mut topic.updates };
        let value = dice.draw(&mut topic.values);
        let exchange = fill(dice.draw(templates), &value);
        history.push(Mention { value, also: Vec::new(), quote: exchange.0.clone() });
        scenes[place].push(exchange);
    }
    // A decoy after the last change defeats "keep the last value that you saw".
    if dice.0.random_ratio(1, 2) {
        let mut later: Vec<usize> = (places[changes] + 1..scenes.len()).collect();
        let place = take_quietest(&mut later, scenes, dice);
        scenes[place].push(fill(dice.draw(&mut topic.decoys), &dice.draw(&mut topic.values)));
    }
    Question { question: topic.question, history }
}

fn take_quietest(places: &mut Vec<usize>, scenes: &[Vec<Exchange>], dice: &mut Dice) -> usize {
    *places = dice.shuffled(std::mem::take(places));
    places.sort_by_key(|&place| scenes[place].len());
    places.remove(0)
}

/// Puts in the value, and the Korean particle that suits it where the text has `{}[이/가]`.
pub(crate) fn fill((user, assistant): Exchange, value: &str) -> Exchange {
    let last_consonant = value
        .chars()
        .last()
        .and_then(|c| (c as u32).checked_sub('가' as u32))
        .map_or(0, |n| n % 28);
    let Some((before, after)) = user.split_once("{}") else { return (user, assistant) };
    let choice = after.strip_prefix('[').and_then(|after| after.split_once(']'));
    let (particle, after) = match choice
        .and_then(|(pair, after)| Some((pair.split_once('/')?, after)))
    {
        // 로 also follows ㄹ, the eighth final consonant.
        Some((("으로", open), after)) if last_consonant == 8 => (open, after),
        Some(((closed, open), after)) => (if last_consonant == 0 { open } else { closed }, after),
        None => ("", after),
    };
    (format!("{before}{value}{particle}{after}"), assistant)
}

pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(seed: u32) -> Self {
        Self(Pcg32::seed_from_u64(seed.into()))
    }

    /// Samples a `u32`, since `usize` differs between platforms.
    pub(crate) fn within(&mut self, range: Range<usize>) -> usize {
        self.0.random_range(range.start as u32..range.end as u32) as usize
    }

    /// Removes one item at random.
    pub(crate) fn draw<T>(&mut self, items: &mut Vec<T>) -> T {
        items.swap_remove(self.within(0..items.len()))
    }

    pub(crate) fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (0..items.len()).map(|_| self.draw(&mut items)).collect()
    }
}
