//! A real model as the judge: its chance of saying A, read with the facts in both orders.

use palimpsest_agent::Message;
use palimpsest_text::Language;

use crate::pairs::Pair;

/// A pair's position, and P(A) with the older fact as A and then with the newer.
pub type Reading = (usize, [f64; 2]);

/// The same letter both times is a different fact each time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Winner {
    AlwaysA,
    AlwaysB,
    Older,
    Newer,
    /// In one order or both, the two facts are equally likely.
    Tied,
}

impl Winner {
    pub fn of(chances: [f64; 2]) -> Self {
        match chances.map(|chance| chance > 0.5) {
            _ if chances.contains(&0.5) => Self::Tied,
            [true, true] => Self::AlwaysA,
            [false, false] => Self::AlwaysB,
            [true, false] => Self::Older,
            [false, true] => Self::Newer,
        }
    }
}

pub fn prompt(pair: &Pair, is_swapped: bool, lang: Language) -> [Message; 2] {
    let [older, newer, topic] = [&pair.older, &pair.newer, &pair.topic].map(|it| it.get(lang));
    let (a, b) = if is_swapped { (newer, older) } else { (older, newer) };
    let system =
        "Two records contradict each other. Say which is true now. Reply with one letter, A or B.";
    let user = format!("{topic}\nA: {a}\nB: {b}\nWhich is true now, A or B?");
    [Message::new("system", system), Message::new("user", &user)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_letter_twice_is_a_flip() {
        let winners = [[0.75, 0.75], [0.4, 0.1], [0.9, 0.2], [0.2, 0.9]].map(Winner::of);
        assert_eq!(winners, [Winner::AlwaysA, Winner::AlwaysB, Winner::Older, Winner::Newer]);
        assert_eq!(Winner::of([0.5, 0.1]), Winner::Tied);
    }
}
