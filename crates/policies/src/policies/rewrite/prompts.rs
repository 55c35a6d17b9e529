//! What a model is shown while it reads. Nothing here reads a gold, an id or a question.
//!
//! No prompt has a worked example: a 360M model copies the example's facts into its notes.

use palimpsest_agent::Message;

use crate::{Prompting, Work};

/// How the variants of rewriting differ.
#[derive(Clone, Copy)]
pub struct Form {
    /// Added to the instructions, with a space before it.
    pub request: &'static str,
    /// Whether the model is told the date of each conversation, and of the question.
    pub shows_dates: bool,
}

pub fn to_rewrite(work: &Work, form: Form, date: &str, transcript: &str) -> Vec<Message> {
    let conversation = if form.shows_dates && !date.is_empty() {
        format!("Date: {date}\n{transcript}")
    } else {
        transcript.to_owned()
    };
    match work.prompt {
        Prompting::Guided => guided(work.notes(), &conversation, form.request),
        Prompting::Paper => instructed(work.notes(), &conversation, form.request, work.budget),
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
