//! Calls with the replies that they should get. Several threads share each ledger, so that the model
//! has to tell their lines apart, and so that a trainer can read that ledger once for them all.

use palimpsest_agent::Message;
use palimpsest_policies::ledger_tuned::{Answer, Line, Passage, Write};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;

use crate::thread::{Fact, Question, Remark, Thread};

const MOST_LINES: usize = 9;
const MOST_THREADS: usize = 8;
/// How often a line is missing, as if it had been evicted.
const LOST: f64 = 0.15;
/// How often a question meets two lines on its matter, as if an update had been taken for a new fact.
const UNMERGED: f64 = 0.2;
/// How often a question meets none of its thread's lines.
const UNTOLD: f64 = 0.04;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Example {
    pub messages: Vec<Message>,
    pub reply: String,
    /// Stretches of the reply that other words would do for, so that a trainer may count them less.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loose: Vec<String>,
}

/// One for each passage and question. Neighbours share their first message, which is the ledger.
pub fn examples(threads: &[Thread], seed: u64) -> Vec<Example> {
    let mut dice = Pcg32::seed_from_u64(seed);
    let mut moments = Vec::new();
    for (place, thread) in threads.iter().enumerate() {
        moments.extend(
            (0..=thread.remarks.len()).map(|at| (place, Moment::new(thread, at, &mut dice))),
        );
    }
    moments.retain(|(_, moment)| moment.has_a_call());
    moments.shuffle(&mut dice);
    let mut examples = Vec::new();
    while !moments.is_empty() {
        let scene = take_scene(&mut moments, dice.random_range(1..=MOST_THREADS));
        let ledger = interleave(&scene, &mut dice);
        examples.extend(scene.iter().flat_map(|moment| moment.examples(&ledger)));
    }
    examples
}

/// A thread just before one of its messages, or before its questions.
struct Moment<'a> {
    thread: &'a Thread,
    remark: Option<&'a Remark>,
    lines: Vec<(char, Line)>,
}

impl<'a> Moment<'a> {
    fn new(thread: &'a Thread, at: usize, dice: &mut Pcg32) -> Self {
        let (remark, mut lines) = (thread.remarks.get(at), thread.lines_after(at));
        match remark {
            // An update that repeats its line's key may not be understood without that line.
            Some(remark) => lines.retain(|(_, line)| {
                remark.facts.iter().any(|fact| fact.key == line.key) || !dice.random_bool(LOST)
            }),
            None if dice.random_bool(UNTOLD) => lines.clear(),
            None if dice.random_bool(UNMERGED) => lines = unmerged(thread, lines),
            None => {}
        }
        Self { thread, remark, lines }
    }

    fn has_a_call(&self) -> bool {
        self.remark
            .map_or(!self.thread.questions.is_empty(), |it| !Passage::all_in(&it.chat).is_empty())
    }

    /// Whether the lines of another would change what is right here.
    fn is_disturbed_by(&self, other: &Self) -> bool {
        let own = || self.thread.remarks.iter().flat_map(|remark| &remark.facts);
        other
            .lines
            .iter()
            .any(|(_, line)| own().any(|fact| fact.key.eq_ignore_ascii_case(&line.key)))
    }

    fn examples(&self, ledger: &[Line]) -> Vec<Example> {
        let Some(remark) = self.remark else {
            let example = |question: &Question| Example {
                messages: Answer::call(ledger, &question.text, 0).messages,
                reply: self.answer(question).unwrap_or(Answer::NO_LINE.into()),
                loose: Vec::new(),
            };
            return self.thread.questions.iter().map(example).collect();
        };
        let passages = Passage::all_in(&remark.chat);
        let place = |fact: &Fact| {
            passages
                .iter()
                .position(|passage| fact.value == Write::ENDED || passage.says(&fact.value))
        };
        let example = |(at, passage): (usize, &Passage)| {
            let mut facts =
                Vec::from_iter(remark.facts.iter().filter(|fact| place(fact) == Some(at)));
            facts.sort_by_key(|fact| passage.text.find(&fact.value));
            let writes = Vec::from_iter(facts.into_iter().map(|fact| self.write(fact)));
            let new_keys =
                writes.iter().filter(|write| ledger.iter().all(|line| line.key != write.key));
            Example {
                messages: Write::call(ledger, passage, 0).messages,
                loose: new_keys.map(|write| format!(" {} #", write.key)).collect(),
                reply: Write::reply(&writes),
            }
        };
        passages.iter().enumerate().map(example).collect()
    }

    fn lines_on(&self, matter: char) -> impl DoubleEndedIterator<Item = &Line> {
        self.lines.iter().filter(move |(it, _)| *it == matter).map(|(_, line)| line)
    }

    fn write(&self, fact: &Fact) -> Write {
        let Fact { value, key, weight, .. } = fact.clone();
        let replaces =
            self.lines_on(fact.matter).map(|line| line.key.clone()).find(|it| *it != key);
        Write { value, key, weight, replaces }
    }

    fn answer(&self, question: &Question) -> Option<String> {
        let Some(matter) = question.matter else {
            return Answer::Unknown.reply(&self.lines.iter().min_by_key(|(matter, _)| matter)?.1);
        };
        let mut lines = self.lines_on(matter);
        match (lines.next_back()?, lines.next_back(), question.answer) {
            (_, Some(earlier), Answer::Earlier) => Answer::Current.reply(earlier),
            (line, _, answer) => answer.reply(line).or(Answer::Current.reply(line)),
        }
    }
}

/// A line whose last update had another key becomes two.
fn unmerged(thread: &Thread, lines: Vec<(char, Line)>) -> Vec<(char, Line)> {
    let split = |(matter, line): (char, Line)| {
        let last = thread.facts_on(matter).last().filter(|fact| fact.key != line.key);
        match (last, line.was.clone()) {
            (Some(last), Some(value)) => {
                vec![(matter, Line { value, was: None, ..line }), (matter, last.line())]
            }
            _ => vec![(matter, line)],
        }
    };
    lines.into_iter().flat_map(split).collect()
}

/// The last moment, with as many of those before it as go together.
fn take_scene<'a>(moments: &mut Vec<(usize, Moment<'a>)>, most: usize) -> Vec<Moment<'a>> {
    let mut scene = Vec::from_iter(moments.pop());
    for at in (moments.len().saturating_sub(4 * MOST_THREADS)..moments.len()).rev() {
        let (place, moment) = &moments[at];
        let lines = scene.iter().map(|(_, it)| it.lines.len()).sum::<usize>() + moment.lines.len();
        let goes_with = |(other_place, other): &(usize, Moment)| {
            other_place != place && !moment.is_disturbed_by(other) && !other.is_disturbed_by(moment)
        };
        if scene.len() < most && lines <= MOST_LINES && scene.iter().all(goes_with) {
            scene.push(moments.remove(at));
        }
    }
    scene.into_iter().map(|(_, moment)| moment).collect()
}

/// Each thread's lines keep their order.
fn interleave(scene: &[Moment], dice: &mut Pcg32) -> Vec<Line> {
    let mut turns = Vec::from_iter((0..scene.len()).flat_map(|at| vec![at; scene[at].lines.len()]));
    turns.shuffle(dice);
    let mut lines = Vec::from_iter(scene.iter().map(|moment| moment.lines.iter()));
    turns.into_iter().filter_map(|at| Some(lines[at].next()?.1.clone())).collect()
}
