//! Follows one fact through the pads, to find the moment at which it was lost or went stale.

use crate::{Key, Mention, Pad, Question, Story, Verdict, grade};

/// What the pad held of one fact after one conversation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    /// The story had not brought the fact up.
    NotYetTold,
    /// The value that held then.
    Current,
    /// Only a value that no longer held.
    Stale,
    /// No value of it.
    Absent,
}

/// How the fact stood on the last pad. Each number is the position of the deciding conversation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The right value is there.
    Kept,
    /// The pad has had only an old value since then.
    Stale(usize),
    /// The right value was on the pad until this conversation's rewrite.
    Lost(usize),
    /// The right value was given then, and never reached the pad.
    NeverNoted(usize),
}

impl Fate {
    /// From one holding for each conversation. `last_change` is the one that gave the right value.
    pub fn of(holdings: &[Holding], last_change: usize) -> Self {
        let since_change = &holdings[last_change..];
        let last_right = since_change.iter().rposition(|&holding| holding == Holding::Current);
        let wrong_since = last_change + last_right.map_or(0, |at| at + 1);
        match (holdings.last(), last_right) {
            (Some(Holding::Current), _) => Self::Kept,
            (Some(Holding::Stale), _) => Self::Stale(wrong_since),
            (_, Some(_)) => Self::Lost(wrong_since),
            (_, None) => Self::NeverNoted(last_change),
        }
    }
}

/// One question of a finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// As it was put.
    pub question: String,
    /// What the player said.
    pub answer: String,
    /// The strict grader's.
    pub verdict: Verdict,
    /// The fact's values in order, each with its conversation. Never empty.
    pub history: Vec<(usize, Mention)>,
    /// One for each conversation.
    pub holdings: Vec<Holding>,
    /// How the fact ended up on the pad.
    pub fate: Fate,
}

impl Review {
    pub(crate) fn new(
        story: &Story,
        question: &Question,
        pads: &[Pad],
        answer: &str,
    ) -> Option<Self> {
        let places = story.places(question);
        let keys: Vec<Key> = question.history.iter().take(places.len()).map(Mention::key).collect();
        let (gold, stale) = keys.split_last()?;
        let holding = |(at, pad): (usize, &Pad)| match keys
            [..places.partition_point(|&place| place <= at)]
            .split_last()
        {
            None => Holding::NotYetTold,
            Some((now, _)) if now.is_noted_in(pad.text()) => Holding::Current,
            Some((_, old)) if old.iter().any(|key| key.is_noted_in(pad.text())) => Holding::Stale,
            Some(_) => Holding::Absent,
        };
        let holdings: Vec<Holding> = pads.iter().enumerate().map(holding).collect();
        Some(Self {
            question: question.question.clone(),
            answer: answer.to_owned(),
            verdict: grade(&question.question, gold, stale, answer),
            fate: Fate::of(&holdings, *places.last()?),
            history: places.into_iter().zip(question.history.iter().cloned()).collect(),
            holdings,
        })
    }

    /// The right answer.
    pub fn gold(&self) -> &str {
        self.history.last().map_or("", |(_, mention)| &mention.value)
    }
}
