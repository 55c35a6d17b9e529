//! The tuned note-taker. It is small and quick to write, so it only adds to the rules, and only from
//! clauses in which the user tells of their own present.

use palimpsest_agent::{Chat, Turn};
use palimpsest_completion::Prompt;
use palimpsest_policies::ledger_tuned::{Passage, Write};

use super::copied;
use crate::predicates::{SINGLE, canonical};
use crate::rules;
use crate::statement::{Statement, is_short_for};

/// Below this, it is a detail of something that happened once, or background.
const LIGHTEST: u8 = 3;

pub fn chat(asked: &str, text: &str) -> Chat {
    Chat { turns: vec![Turn::Assistant(asked.into()), Turn::User(text.into())], ..Chat::default() }
}

pub fn prompts(chat: &Chat) -> Vec<Prompt> {
    let prompt = |passage: &Passage| Prompt::of(&Write::call(&[], passage, 0), 0);
    Passage::all_in(chat).iter().map(prompt).collect()
}

pub fn read(chat: &Chat, replies: &[&str], mut statements: Vec<Statement>) -> Vec<Statement> {
    for (passage, reply) in Passage::all_in(chat).iter().zip(replies) {
        let writes = Write::all_in(reply, passage);
        for new in writes.iter().filter_map(|write| statement(write, passage.text)) {
            if !statements.iter().any(|known| covers(known, &new)) {
                statements.push(new);
            }
        }
    }
    statements
}

/// It names no value when it says that one has ended, so ends are left to the rules.
fn statement(write: &Write, text: &str) -> Option<Statement> {
    let predicate = canonical(&write.key).filter(|it| !it.contains("'s "))?;
    let value = copied(&write.value, text).filter(|_| write.value != Write::ENDED)?;
    let value = value.strip_prefix("a ").or(value.strip_prefix("an ")).unwrap_or(value);
    let is_weighty = write.weight >= LIGHTEST || SINGLE.contains(&predicate.as_str());
    let when = rules::when_of(value, text);
    (is_weighty && rules::is_own_present(value, text))
        .then(|| Statement { when, ..Statement::new(&predicate, value) })
}

fn covers(known: &Statement, new: &Statement) -> bool {
    let overlap = |(one, other): (&str, &str)| is_short_for(one, other) || is_short_for(other, one);
    known.predicate == new.predicate && !known.ends
        || known.value.as_deref().zip(new.value.as_deref()).is_some_and(overlap)
}
