//! Reads a file of threads.

use palimpsest_agent::{Chat, Turn};
use palimpsest_policies::ledger_tuned::{Answer, Write};

use crate::thread::{Fact, Question, Remark, Thread};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// From 1.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(
        "expected `> MESSAGE`, `< QUESTION`, a fact such as `a 4 KEY: VALUE`, or `? a QUESTION`"
    )]
    Shape,
    #[error("a fact must follow its message, with no empty line between")]
    NoMessage,
    #[error("the message does not say \"{0}\"; copy the value letter for letter")]
    NotSaid(String),
    #[error("a key may have {} characters at most, and no # or |", Write::LONGEST_KEY)]
    Key,
    #[error("no fact of this thread has the letter {0}")]
    NoFact(char),
    #[error("the fact {0} has had only one value")]
    NoEarlierValue(char),
}

/// Reports every faulty line.
pub fn parse(text: &str) -> Result<Vec<Thread>, Vec<Problem>> {
    let (mut threads, mut problems) = (Vec::new(), Vec::new());
    let mut reader = Reader::default();
    for (text, line) in text.lines().map(str::trim).chain([""]).zip(1..) {
        if text.is_empty() {
            let Reader { thread, .. } = std::mem::take(&mut reader);
            threads.extend(Some(thread).filter(|thread| !thread.remarks.is_empty()));
        } else if let Err(cause) = reader.read(text) {
            problems.push(Problem { line, cause });
        }
    }
    if problems.is_empty() { Ok(threads) } else { Err(problems) }
}

#[derive(Default)]
struct Reader {
    thread: Thread,
    asked: Option<Turn>,
}

impl Reader {
    fn read(&mut self, line: &str) -> Result<(), Cause> {
        let (mark, rest) = first_word(line)?;
        match mark {
            "<" => self.asked = Some(Turn::Assistant(rest.into())),
            ">" => {
                let turns =
                    self.asked.take().into_iter().chain([Turn::User(rest.into())]).collect();
                let chat = Chat { turns, ..Chat::default() };
                self.thread.remarks.push(Remark { chat, facts: Vec::new() });
            }
            "?" => self.thread.questions.push(question(rest, &self.thread)?),
            letter => {
                let fact = fact(letter, rest)?;
                let remark = self.thread.remarks.last_mut().ok_or(Cause::NoMessage)?;
                if fact.value != Write::ENDED && !remark.text().contains(&fact.value) {
                    return Err(Cause::NotSaid(fact.value));
                }
                remark.facts.push(fact);
            }
        }
        Ok(())
    }
}

fn first_word(text: &str) -> Result<(&str, &str), Cause> {
    let (word, rest) = text.split_once(char::is_whitespace).ok_or(Cause::Shape)?;
    Ok((word, rest.trim_start()))
}

fn matter(letter: &str) -> Result<char, Cause> {
    let letter = letter.parse().ok().filter(char::is_ascii_alphabetic).ok_or(Cause::Shape)?;
    Ok(letter.to_ascii_lowercase())
}

fn fact(letter: &str, text: &str) -> Result<Fact, Cause> {
    let (weight, text) = first_word(text)?;
    let weight = weight.parse().ok().filter(|it| (1..=5).contains(it)).ok_or(Cause::Shape)?;
    let (key, value) = text.split_once(": ").ok_or(Cause::Shape)?;
    if !Write::is_key(key.trim()) {
        return Err(Cause::Key);
    }
    Ok(Fact { matter: matter(letter)?, weight, key: key.trim().into(), value: value.trim().into() })
}

fn question(text: &str, thread: &Thread) -> Result<Question, Cause> {
    let (about, text) = first_word(text)?;
    if about == "-" {
        return Ok(Question { text: text.into(), matter: None, answer: Answer::Unknown });
    }
    let (letter, form) = about.split_at_checked(1).ok_or(Cause::Shape)?;
    let answer = match &*form.to_ascii_lowercase() {
        "" => Answer::Current,
        "<" => Answer::Earlier,
        "<>" => Answer::Both,
        "=yes" => Answer::Yes,
        "=no" => Answer::No,
        _ => return Err(Cause::Shape),
    };
    let matter = matter(letter)?;
    let lines = thread.lines_after(thread.remarks.len());
    let (_, line) = lines.iter().find(|(it, _)| *it == matter).ok_or(Cause::NoFact(matter))?;
    answer.text(line).ok_or(Cause::NoEarlierValue(matter))?;
    Ok(Question { text: text.into(), matter: Some(matter), answer })
}
