//! All that a model is shown. Both readers get the same worked examples, since a small model echoes bare instructions.

use super::{Output, Reader, Settings};
use crate::Message;

const QUESTION: &str = "Which platform does the night train leave from?";
const FOUND: &str = "The night train leaves from platform 6.";
/// A chunk without evidence, and one with it.
const EXAMPLES: [(&str, Output); 2] = [
    (
        "The kiosk was shut.\nPigeons walked along the rails.",
        Output {
            thought: "Nothing about the night train.",
            updates: false,
            candidate: "(empty)",
            ends: false,
        },
    ),
    (
        "A porter yawned.\nThe night train leaves from platform 6.\nIt began to snow.",
        Output { thought: "It gives the platform.", updates: true, candidate: FOUND, ends: true },
    ),
];

pub fn to_read(settings: Settings, question: &str, memory: &str, chunk: &str) -> Vec<Message> {
    let (budget, is_gated) = (settings.budget, settings.reader == Reader::Gated);
    let form = if is_gated {
        "Reply in four tags: <think> a short thought, <check> yes if the section helps to answer the question and no if not, \
         <update> the new memory, and <next> end if the memory now answers the question and continue if not."
    } else {
        "Reply with the new memory only."
    };
    let instructions = format!(
        "You read a long text one section at a time, to answer a question. Keep what helps to answer it in a memory of at most {budget} characters. {form}"
    );
    let turn = |question: &str, memory: &str, chunk: &str| {
        Message::new(
            "user",
            &format!("Question: {question}\nMemory: {}\nSection:\n{chunk}", or_empty(memory)),
        )
    };
    let mut messages = vec![Message::new("system", &instructions)];
    for (chunk, output) in EXAMPLES {
        let reply = if is_gated { output.to_string() } else { output.candidate.to_owned() };
        messages.extend([turn(QUESTION, "", chunk), Message::new("assistant", &reply)]);
    }
    messages.push(turn(question, memory, chunk));
    messages
}

pub fn to_answer(question: &str, memory: &str) -> Vec<Message> {
    let turn = |question: &str, memory: &str| {
        Message::new("user", &format!("Memory: {}\nQuestion: {question}", or_empty(memory)))
    };
    vec![
        Message::new(
            "system",
            "Answer from the memory alone, in a few words. If it does not say, reply: I don't know.",
        ),
        turn(QUESTION, FOUND),
        Message::new("assistant", "Platform 6."),
        turn(question, memory),
    ]
}

fn or_empty(memory: &str) -> &str {
    if memory.is_empty() { "(empty)" } else { memory }
}
