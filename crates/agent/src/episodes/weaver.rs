//! Spreads facts, distractors and small talk over the conversations.

use std::ops::Range;

use super::Difficulty;
use super::book::Topic;
use super::dice::Dice;
use super::phrasebook::Exchange;

/// What a fact's question needs to know of it.
pub struct Fact {
    /// Each value that it took, in order. Empty if the user never gave one.
    pub history: Vec<String>,
    /// How to say that it ended, if it did.
    pub ending: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Course {
    Untold,
    Lasting,
    Retracted,
}

pub struct Weaver<'a> {
    pub difficulty: &'a Difficulty,
    pub dice: Dice,
    /// The exchanges of each conversation.
    pub scenes: Vec<Vec<Exchange>>,
}

impl Weaver<'_> {
    pub fn weave(&mut self, mut topic: Topic, course: Course) -> Fact {
        let Difficulty { in_passing, returns, .. } = *self.difficulty;
        let (mut told, mut history) = (Vec::new(), Vec::<String>::new());
        if course != Course::Untold {
            let updates = if in_passing { &mut topic.asides } else { &mut topic.updates };
            for _ in 0..self.count_values() {
                let lines = if history.is_empty() { &mut topic.openings } else { &mut *updates };
                let value = self.dice.draw(&mut topic.values);
                told.push(self.dice.draw(lines).with(&value));
                history.push(value);
            }
            if returns {
                let line = if in_passing { topic.returns.1 } else { topic.returns.0 };
                told.push(line.with(&history[0]));
                history.push(history[0].clone());
            }
        }
        let (retraction, ending) = topic.retraction;
        let ending = (course == Course::Retracted).then_some(ending);
        told.extend(ending.is_some().then_some(retraction.0));
        let settled = self.tell_in_order(told);

        // Distractors after the last update defeat "say the last value seen".
        let end = self.scenes.len();
        if self.difficulty.other_people {
            let value = self.dice.draw(&mut topic.values);
            let exchange = self.dice.draw(&mut topic.others).with(&value);
            self.tell(exchange, settled..end);
        }
        if self.difficulty.plans {
            let value = self.dice.draw(&mut topic.values);
            let made = self.tell(topic.plan.0.with(&value), settled..end - 1);
            self.tell(topic.plan.1.0, made + 1..end);
        }
        // Sometimes there is one more, so that counting back from the end fails too.
        let has_more = !topic.others.is_empty() && !topic.values.is_empty();
        if self.difficulty.other_people && has_more && self.dice.within(0..2) == 0 {
            let value = self.dice.draw(&mut topic.values);
            let exchange = self.dice.draw(&mut topic.others).with(&value);
            self.tell(exchange, 0..end);
        }
        Fact { history, ending }
    }

    /// Gives each conversation one exchange of small talk, and a second while they last.
    pub fn bury(&mut self, small_talk: Vec<Exchange>) {
        let places: Vec<usize> = self.dice.shuffled((0..self.scenes.len()).collect());
        let small_talk = self.dice.shuffled(small_talk);
        for (&place, exchange) in places.iter().chain(&places).zip(small_talk) {
            self.tell(exchange, place..place + 1);
        }
    }

    fn count_values(&mut self) -> usize {
        let has_room = self.scenes.len() > self.difficulty.fewest_conversations() as usize;
        match self.difficulty.values {
            Some(values) => values as usize,
            None => self.dice.within(2..3 + usize::from(has_room)),
        }
    }

    /// One to a conversation, so that only the first can fall in the first. Gives the
    /// conversation after the last of them.
    fn tell_in_order(&mut self, mut told: Vec<Exchange>) -> usize {
        let open = self.scenes.len() - self.difficulty.closing_conversations() as usize;
        let mut settled = 0;
        for place in 0..open {
            // Selection sampling: every choice of places is as likely as any other.
            if self.dice.within(place..open) < place + told.len() {
                settled = 1 + self.tell(told.remove(0), place..place + 1);
            }
        }
        settled
    }

    /// Puts an exchange anywhere in one of these conversations, and gives the one.
    fn tell(&mut self, exchange: Exchange, places: Range<usize>) -> usize {
        let place = self.dice.within(places);
        let scene = &mut self.scenes[place];
        scene.insert(self.dice.within(0..scene.len() + 1), exchange);
        place
    }
}
