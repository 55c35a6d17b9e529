mod models;
mod order;
mod repeats;
mod rules;

use palimpsest_memory::{Instant, Memory};
use palimpsest_remember::{Chat, Halt, Help, Message, Written};

/// 1 June 2024.
const TODAY: Instant = Instant(19_875 * Instant::DAY);

fn chat(messages: Vec<Message>) -> Chat<'static> {
    let placed = messages.into_iter().enumerate().map(|(place, it)| Message { place, ..it });
    Chat { subject: "mina", source: "chat", messages: placed.collect() }
}

fn remember_with(memory: &mut Memory, texts: &[&str], help: &Help) -> Result<Vec<Written>, Halt> {
    chat(texts.iter().map(|text| Message::new(text)).collect()).remember(memory, help, TODAY, TODAY)
}

fn remember(memory: &mut Memory, texts: &[&str]) -> Vec<Written> {
    remember_with(memory, texts, &Help::default()).unwrap()
}

/// `home: York; likes: jazz`
fn believed(memory: &Memory, valid: Instant) -> String {
    let facts = memory.facts(Instant::FOREVER).into_iter().filter(|it| it.valid.contains(valid));
    Vec::from_iter(facts.map(|it| format!("{}: {}", it.predicate, it.object))).join("; ")
}
