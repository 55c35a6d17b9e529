//! Endless stories, assembled from written exchanges.

use palimpsest_text::Language;

use super::dice::Dice;
use super::phrasebook::{Exchange, Phrasebook, Topic, fill};
use super::story::{Conversation, Mention, Question, Story, Turn};

const CONVERSATIONS: u32 = 7;
/// How often each fact changes. The last is told but never asked, so not all can be worth keeping.
const CHANGES: [usize; 5] = [2, 1, 1, 0, 1];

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
    if dice.toss() {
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
