//! Follows one fact through the pads, to find the moment at which it was lost or went stale.

use crate::grading::find_slip;
use crate::{Key, Mention, Pad, Question, Slip, Story, Verdict, grade};

/// What the pad held of one fact after one conversation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// The strict grader's, once any slip is mended.
    pub verdict: Verdict,
    /// The slip of one letter that was forgiven.
    pub slip: Option<Slip>,
    /// Whether the player has reversed the grader's mark.
    pub is_overruled: bool,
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
        own_mark: Option<bool>,
    ) -> Option<Self> {
        let places = story.places(question);
        let keys: Vec<Key> = question.history.iter().take(places.len()).map(Mention::key).collect();
        let (gold, stale) = keys.split_last()?;
        let is_noted = |key: &Key, pad: &Pad| {
            key.is_noted_in(pad.text(), &|noted| {
                words(story).any(|it| it.eq_ignore_ascii_case(noted))
            })
        };
        let holding = |(at, pad): (usize, &Pad)| match keys
            [..places.partition_point(|&place| place <= at)]
            .split_last()
        {
            None => Holding::NotYetTold,
            Some((now, _)) if is_noted(now, pad) => Holding::Current,
            Some((_, old)) if old.iter().any(|key| is_noted(key, pad)) => Holding::Stale,
            Some(_) => Holding::Absent,
        };
        let holdings: Vec<Holding> = pads.iter().enumerate().map(holding).collect();
        let verdict_on = |answer: &str| grade(&question.question, gold, stale, answer);
        let as_typed = verdict_on(answer);
        let slip = slip_in(story, question, answer).filter(|slip| {
            as_typed != Verdict::Correct
                && verdict_on(&answer.replace(&slip.typed, &slip.meant)) == Verdict::Correct
        });
        let verdict = if slip.is_some() { Verdict::Correct } else { as_typed };
        Some(Self {
            question: question.question.clone(),
            answer: answer.to_owned(),
            verdict,
            slip,
            is_overruled: own_mark == Some(verdict != Verdict::Correct),
            fate: Fate::of(&holdings, *places.last()?),
            history: places.into_iter().zip(question.history.iter().cloned()).collect(),
            holdings,
        })
    }

    /// Whether it scores.
    pub fn is_right(&self) -> bool {
        (self.verdict == Verdict::Correct) != self.is_overruled
    }

    /// The right answer.
    pub fn gold(&self) -> &str {
        self.history.last().map_or("", |(_, mention)| &mention.value)
    }
}

fn words(story: &Story) -> impl Iterator<Item = &str> {
    let turns = story.conversations.iter().flat_map(|conversation| &conversation.turns);
    turns.flat_map(|turn| turn.text().split(|c: char| !c.is_alphanumeric()))
}

/// A word that the story itself uses is no slip.
fn slip_in(story: &Story, question: &Question, answer: &str) -> Option<Slip> {
    fn spellings(mention: &Mention) -> impl Iterator<Item = &str> {
        std::iter::once(&mention.value).chain(&mention.also).map(String::as_str)
    }
    let (right, old) = question.history.split_last()?;
    let is_used = |typed: &str| {
        words(story).any(|word| {
            word.eq_ignore_ascii_case(typed) || !typed.is_ascii() && word.starts_with(typed)
        })
    };
    let (right, old) =
        (Vec::from_iter(spellings(right)), Vec::from_iter(old.iter().flat_map(spellings)));
    find_slip(answer, &right, &old, &is_used)
}
