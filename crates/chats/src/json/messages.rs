//! One message, in any of the shapes that JSON files give it.

use palimpsest_text::{Moment, Zone, read_date};

use super::value::{Object, Value};
use crate::markers::{without_citations, without_folded, without_footnotes};
use crate::speaker::Speaker;
use crate::turns::Timed;
use crate::{Cause, Problem, Shape};

/// The start of the year 5138, which a time in milliseconds passed in 1973.
const MOST_SECONDS: i64 = 100_000_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    /// As its app showed it.
    AsShown,
    /// A benchmark's text is not ours to tidy.
    Exact,
}

pub fn turns(messages: Value, wording: Wording) -> Result<Vec<Timed>, Problem> {
    let mut turns = Vec::new();
    for message in messages.list()? {
        turns.extend(turn(&message.named("each message").object()?, wording)?);
    }
    Ok(turns)
}

/// `None` for a message that the user never saw, or that has no text.
pub fn turn(message: &Object, wording: Wording) -> Result<Option<Timed>, Problem> {
    let speaker = speaker(message)?;
    if speaker == Speaker::Machinery || is_hidden(message)? {
        return Ok(None);
    }
    let mut text = text(message)?;
    if wording == Wording::AsShown {
        if speaker == Speaker::Assistant {
            text = without_folded(text);
            if message.get("sources").is_some_and(|it| it.shape() == Shape::List) {
                text = without_footnotes(&text);
            }
        }
        text = without_citations(&text);
    }
    Ok(speaker.says(&text).map(|turn| (turn, time(message))))
}

pub fn time(message: &Object) -> Option<i64> {
    let field =
        message.first_of(&["create_time", "created_at", "createdAt", "timestamp", "time", "date"]);
    seconds(&field.filter(|field| field.shape() == Shape::Text)?.text().ok()?)
}

/// A date, or Unix time in seconds or in any thousandth of one. Zero stands for none.
pub fn seconds(time: &str) -> Option<i64> {
    let Ok(number) = time.parse::<f64>() else {
        let minute = Moment::parse(time)?;
        let exact = read_date(time, Zone::UTC)
            .and_then(|(readings, _)| readings.into_iter().flatten().next());
        return Some(exact.map_or(minute.seconds(), |instant| instant.0.div_euclid(1_000_000)));
    };
    let mut scaled = std::iter::successors(Some(number as i64), |number| Some(number / 1000));
    // Smaller numbers count messages, or the seconds of a recording.
    scaled.find(|&number| number < MOST_SECONDS).filter(|&number| number >= MOST_SECONDS / 1000)
}

fn speaker(message: &Object) -> Result<Speaker, Problem> {
    let role = match (message.first_of(&["role", "sender"]), message.get("author")) {
        (Some(role), _) => role,
        (None, Some(author)) => author.object()?.require("role")?,
        (None, None) => message.require("role")?,
    };
    let name = role.text()?;
    Speaker::named(&name).ok_or_else(|| role.problem(Cause::UnknownRole(name)))
}

/// ChatGPT keeps custom instructions, reasoning and calls to tools among the messages.
fn is_hidden(message: &Object) -> Result<bool, Problem> {
    if let Some(metadata) = message.inner("metadata") {
        for flag in ["is_visually_hidden_from_conversation", "is_thinking_preamble_message"] {
            if metadata.text(flag)? == "true" {
                return Ok(true);
            }
        }
    }
    Ok(message.text("channel")? == "analysis"
        || !matches!(message.text("recipient")?.as_str(), "" | "all"))
}

fn text(message: &Object) -> Result<String, Problem> {
    // Claude gives both fields, and its `text` has thinking and tool calls mixed in.
    let parts = match message.get("content") {
        Some(content) if content.shape() == Shape::Object => content.object()?.get("parts"),
        content => content,
    };
    let parts = parts.map_or(Ok(Vec::new()), Value::one_or_many)?;
    if !["content", "text", "output", "tool_calls"].iter().any(|field| message.has(field)) {
        message.require("content")?;
    }
    let text = if parts.is_empty() { message.text("text")? } else { paragraphs(parts)? };
    // Open WebUI leaves `content` empty beside the steps of a reply.
    let steps = message.get("output").filter(|it| text.is_empty() && it.shape() == Shape::List);
    let Some(steps) = steps else { return Ok(text) };
    let mut parts = Vec::new();
    for step in steps.list()? {
        let step = step.object()?;
        if let ("message", Some(content)) = (&*step.text("type")?, step.get("content")) {
            parts.extend(content.one_or_many()?);
        }
    }
    paragraphs(parts)
}

/// Images and tool calls have no `text`; a voice message's transcript has.
fn paragraphs(parts: Vec<Value>) -> Result<String, Problem> {
    let mut paragraphs = Vec::new();
    for part in parts {
        if part.shape() != Shape::Object {
            paragraphs.push(part.text()?);
            continue;
        }
        let part = part.object()?;
        let kind = part.text("type")?;
        if !["think", "reason", "tool", "injected"].iter().any(|unseen| kind.contains(unseen)) {
            paragraphs.push(part.text("text")?);
        }
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    Ok(paragraphs.join("\n\n"))
}
