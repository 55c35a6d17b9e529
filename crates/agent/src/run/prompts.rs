//! All that a model is shown. Nothing here reads a gold, an id or, before the end, a question.
//!
//! No prompt has a worked example: a 360M model copies the example's facts into its notes.

use super::{Asked, Message, Policy, Prompting, Run, parts};
use crate::Chat;

pub fn to_rewrite(run: &Run, chat: &Chat, transcript: &str) -> Vec<Message> {
    let (policy, notes) = (run.settings.policy, run.notes(run.steps.len()).0);
    let form = match policy {
        Policy::RewriteDated => " Put the date after each fact.",
        Policy::RewriteKeyed => " Write one line for each fact, as topic: value.",
        _ => "",
    };
    let conversation = match policy {
        Policy::RewriteDated if !chat.date.is_empty() => {
            format!("Date: {}\n{transcript}", chat.date)
        }
        _ => transcript.to_owned(),
    };
    match run.settings.prompt {
        Prompting::Guided => guided(notes, &conversation, form),
        Prompting::Paper => instructed(notes, &conversation, form, run.settings.budget),
    }
}

/// The notes come as the model's own last turn and the request comes last, so it has nothing to echo.
fn guided(notes: &str, conversation: &str, form: &str) -> Vec<Message> {
    let mut messages = vec![Message::new("system", "You extract facts.")];
    let request = if notes.is_empty() {
        "List the facts that the user states above, with every name and number, in a few short sentences."
    } else {
        messages.push(Message::new("user", "List the facts that the user has stated so far."));
        messages.push(Message::new("assistant", notes));
        "Write the list again with the new facts that the user states above. Replace any fact that has changed. Keep it short."
    };
    messages.push(Message::new("user", &format!("{conversation}\n\n{request}{form}")));
    messages
}

fn instructed(notes: &str, conversation: &str, form: &str, budget: usize) -> Vec<Message> {
    let instructions = format!(
        "You keep notes about the user. After each conversation, write the notes again in full: keep the facts that still hold, \
         overwrite those that are out of date, and add new ones.{form} Use at most {budget} characters. Reply with the notes only."
    );
    let notes = if notes.is_empty() { "(none yet)" } else { notes };
    let request =
        format!("Notes:\n{notes}\n\nConversation:\n{conversation}\n\nWrite the updated notes.");
    vec![Message::new("system", &instructions), Message::new("user", &request)]
}

pub fn to_answer(run: &Run, asked: &Asked) -> Vec<Message> {
    let dated = |chat: &Chat| format!("{}\n{}", chat.date, parts::transcript(chat));
    let evidence = match run.settings.policy {
        Policy::Full => run.chats.iter().map(dated).collect::<Vec<_>>().join("\n\n"),
        _ => format!("Notes:\n{}", run.notes(run.steps.len()).0),
    };
    let knows_dates = matches!(run.settings.policy, Policy::Full | Policy::RewriteDated)
        && !asked.asked_on.is_empty();
    let today = if knows_dates { format!("Today is {}. ", asked.asked_on) } else { String::new() };
    let request = format!(
        "{evidence}\n\n{today}Using the latest facts above, answer briefly: {}",
        asked.question
    );
    vec![
        Message::new(
            "system",
            "You read carefully. If the text does not say, reply: I don't know.",
        ),
        Message::new("user", &request),
    ]
}
