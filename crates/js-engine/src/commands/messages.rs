//! Messages as agents keep them. Only what the user wrote has to be well formed.

use palimpsest_memory::Instant;
use palimpsest_remember::Message;
use serde_json::Value;

use crate::failure::Failure;
use crate::input::Time;

const USERS: [&str; 2] = ["user", "human"];
const ASSISTANTS: [&str; 3] = ["assistant", "model", "ai"];
const OTHERS: [&str; 4] = ["system", "developer", "tool", "function"];
/// Ours, and then those of other libraries. `js/messages.ts` lets the same through.
const DATES: [&str; 5] = ["at", "createdAt", "created_at", "timestamp", "date"];
/// As milliseconds, a smaller number would be before March 1973.
const MOST_SECONDS: f64 = 1e11;

/// The user's. `at` is for those that have no date of their own.
pub fn read(given: &Value, at: Option<Instant>) -> Result<Vec<Message>, Failure> {
    let why = "messages must be an array of { role, content }";
    let (mut messages, mut asked) = (Vec::new(), String::new());
    for (place, given) in given.as_array().ok_or(Failure::input(why))?.iter().enumerate() {
        let within = |failure: Failure| failure.within(&format!("messages[{place}]"));
        let role = role(given).map_err(within)?;
        if ASSISTANTS.contains(&role) {
            asked = text(given).unwrap_or_default();
        } else if USERS.contains(&role) {
            messages.push(Message {
                place,
                text: text(given).map_err(within)?,
                asked: std::mem::take(&mut asked),
                at: date(given).map_err(within)?.or(at),
                id: id(&given["id"]),
            });
        }
    }
    Ok(messages)
}

/// A misspelt role must not pass for somebody who is not the user.
fn role(message: &Value) -> Result<&'static str, Failure> {
    if !message.is_object() {
        return Err(Failure::input("expected { role, content }"));
    }
    let given = message["role"].as_str().unwrap_or_default();
    let mut known = USERS.into_iter().chain(ASSISTANTS).chain(OTHERS);
    let why = "role must be user, assistant, system, developer or tool";
    known.find(|role| role.eq_ignore_ascii_case(given)).ok_or(Failure::input(why))
}

fn text(message: &Value) -> Result<String, Failure> {
    let why = "content must be a string, an array of parts or null";
    let content = message.get("parts").filter(|_| message["content"].is_null());
    match content.or(message.get("content")) {
        Some(Value::Null) => Ok(String::new()),
        Some(Value::String(text)) => Ok(text.clone()),
        Some(Value::Array(parts)) => {
            let of = |(at, part)| {
                text_of_part(part).map_err(|failure| failure.within(&format!("content[{at}]")))
            };
            let texts: Vec<_> = parts.iter().enumerate().map(of).collect::<Result<_, _>>()?;
            Ok(Vec::from_iter(texts.into_iter().flatten()).join("\n"))
        }
        _ => Err(Failure::input(why)),
    }
}

/// `None` for an image, a file or a tool's result.
fn text_of_part(part: &Value) -> Result<Option<&str>, Failure> {
    match (part, part["type"].as_str()) {
        (Value::String(text), _) => Ok(Some(text)),
        (Value::Object(_), Some("text" | "input_text" | "output_text")) => {
            part["text"].as_str().map(Some).ok_or(Failure::input("text must be a string"))
        }
        (Value::Object(_), kind) => Ok(part["text"].as_str().filter(|_| kind.is_none())),
        _ => Err(Failure::input("expected a string, or a part such as { type: \"text\", text }")),
    }
}

fn date(message: &Value) -> Result<Option<Instant>, Failure> {
    let field = DATES.into_iter().find(|&field| !message[field].is_null());
    let read = |field: &str| {
        let seconds = message[field].as_f64().filter(|it| field != "at" && it.abs() < MOST_SECONDS);
        Time(seconds.map_or(message[field].clone(), |it| (it * 1000.0).into())).instant(field)
    };
    field.map(read).transpose()
}

fn id(given: &Value) -> Option<String> {
    match given {
        Value::String(id) if !id.is_empty() => Some(id.clone()),
        Value::Number(id) => Some(id.to_string()),
        _ => None,
    }
}
