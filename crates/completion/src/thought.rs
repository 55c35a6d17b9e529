//! Keeps a model's thinking out of its reply. Servers leave it in the text, move it out, or drop it.

use palimpsest_agent::Reply;
use palimpsest_agent::gates::Output;

use crate::Prompt;

const OPEN: &str = "<think>";
const CLOSE: &str = "</think>";
/// A model that has nothing to say still spends a token or two on saying so.
const TOKENS_OF_SILENCE: u32 = 4;

/// The last thought that a text begins with, and the rest.
pub(crate) fn split(text: &str) -> (&str, &str) {
    // A chat template may have opened the block in the prompt.
    let opened = text.split_once(CLOSE).filter(|(before, _)| !before.contains(OPEN));
    let (mut thought, mut rest) = opened.unwrap_or(("", text));
    while let Some(inside) = rest.trim_start().strip_prefix(OPEN) {
        (thought, rest) = inside.split_once(CLOSE).unwrap_or((inside, ""));
    }
    (thought.trim(), if rest.len() < text.len() { rest.trim_start() } else { text })
}

/// Whether the tokens of a reply went on thinking, shown or not, and left no text.
pub(crate) fn is_all_thought(reply: &Reply) -> bool {
    let (thought, text) = split(&reply.text);
    text.is_empty() && (!thought.is_empty() || reply.generated_tokens > TOKENS_OF_SILENCE)
}

/// For a reply that was kept just as a server sent it: whether thinking took its place or got into it,
/// or a gated reader's thought was taken out.
pub fn is_spoilt(reply: &Reply, is_gated: bool) -> bool {
    let text = &*reply.text;
    match is_gated {
        true => text.is_empty() && is_all_thought(reply) || restore(text, "") != text,
        false => is_all_thought(reply) || split(text).1 != text,
    }
}

/// Whether the prompt's own examples begin with a thought, as a gated reader's do.
pub(crate) fn is_asked_for(prompt: &Prompt) -> bool {
    prompt.messages.iter().any(|it| it.role == "assistant" && it.content.starts_with(OPEN))
}

/// A gated reply with one thought in front, wherever the server put that.
pub(crate) fn restore(text: &str, reasoning: &str) -> String {
    let (thought, rest) = split(text);
    let thought = if thought.is_empty() { reasoning.trim() } else { thought };
    let whole = format!("{OPEN}{}{CLOSE}{rest}", thought.replace(OPEN, "").replace(CLOSE, ""));
    if Output::parse(text).is_none() && Output::parse(&whole).is_some() {
        whole
    } else {
        text.into()
    }
}
