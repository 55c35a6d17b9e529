//! One message, in any of the shapes that JSON files give it.

use palimpsest_agent::Turn;

use crate::json::{Object, Value};
use crate::speaker::Speaker;
use crate::{Cause, Problem, Shape};

pub fn turns(messages: Value) -> Result<Vec<Turn>, Problem> {
    let mut turns = Vec::new();
    for message in messages.list()? {
        turns.extend(turn(&message.named("each message").object()?)?);
    }
    Ok(turns)
}

/// `None` for a message that the user never saw, or that has no text.
pub fn turn(message: &Object) -> Result<Option<Turn>, Problem> {
    let role = match (message.first_of(&["role", "sender"]), message.get("author")) {
        (Some(role), _) => role,
        (None, Some(author)) => author.object()?.require("role")?,
        (None, None) => message.require("role")?,
    };
    let name = role.text()?;
    let speaker = Speaker::named(&name).ok_or_else(|| role.problem(Cause::UnknownRole(name)))?;
    if speaker == Speaker::Machinery || is_hidden(message)? {
        return Ok(None);
    }
    Ok(speaker.says(&text(message)?))
}

/// ChatGPT keeps custom instructions and calls to tools among the messages.
fn is_hidden(message: &Object) -> Result<bool, Problem> {
    let flag = match message.get("metadata") {
        Some(metadata) => metadata.object()?.text("is_visually_hidden_from_conversation")?,
        None => String::new(),
    };
    Ok(flag == "true" || !matches!(message.text("recipient")?.as_str(), "" | "all"))
}

fn text(message: &Object) -> Result<String, Problem> {
    // Claude gives both fields, and its `text` has thinking and tool calls mixed in.
    let parts = match message.get("content") {
        Some(content) if content.shape() == Shape::Object => content.object()?.get("parts"),
        content => content,
    };
    let parts = parts.map_or(Ok(Vec::new()), Value::one_or_many)?;
    if parts.is_empty() {
        let names_text = |(key, _): (&str, Value)| matches!(key, "content" | "text");
        if !message.fields().any(names_text) {
            message.require("content")?;
        }
        return message.text("text");
    }
    let mut paragraphs = Vec::new();
    for part in parts {
        // Images, thinking and tool calls have no `text`; a voice message's transcript has.
        let is_object = part.shape() == Shape::Object;
        paragraphs.push(if is_object { part.object()?.text("text")? } else { part.text()? });
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    Ok(paragraphs.join("\n\n"))
}
