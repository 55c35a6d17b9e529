//! The model reads all that there is, and works the answer out.

use palimpsest_agent::{Call, Message, Purpose};

use crate::Work;

const MOST_TOKENS: usize = 48;

/// Whether the model learns the question's date, which is of use only beside other dates.
#[derive(Clone, Copy)]
pub enum Today {
    Told,
    Untold,
}

/// For the first question that is still open.
pub fn next_call(work: &Work, text: &str, today: Today) -> Option<Call> {
    let at = work.open_question()?;
    let asked = &work.questions[at];
    let today = match today {
        Today::Told if !asked.asked_on.is_empty() => format!("Today is {}. ", asked.asked_on),
        _ => String::new(),
    };
    let request = format!(
        "{text}\n\n{today}Using the latest facts above, answer briefly: {}",
        asked.question
    );
    Some(Call {
        messages: vec![
            Message::new(
                "system",
                "You read carefully. If the text does not say, reply: I don't know.",
            ),
            Message::new("user", &request),
        ],
        max_tokens: MOST_TOKENS,
        grammar: None,
        purpose: Purpose::Answer(at),
    })
}
