//! GRU-Mem's task: with the question known, read chunk by chunk, and set two gates at each.

use palimpsest_agent::gates::Output;
use palimpsest_text::estimate_tokens;

use super::answer::answer;
use super::notes::size;
use super::policy::{Actor, Feature};
use super::record::{Act, Move};
use super::text::{Sentence, Text};
use crate::Gate;

const UPDATE: Feature = Feature::named("update");
const COPY: Feature = Feature::named("copy a sentence with this much of the question");
const COPY_SHAPE: Feature = Feature::named("copy a sentence with a word of this shape");
const END: Feature = Feature::named("end");
const END_AFTER: Feature = Feature::named("end when the memory has this much of the question");
const END_ON_WORD: Feature = Feature::named("end after noting this word");
const CLOSE_TAG: Feature = Feature::named("close the last tag");

pub struct Reading {
    pub answer: String,
    pub turns: Vec<Gate>,
    /// Estimated: the question, the memory and the chunk in, and the output out, at each turn.
    pub tokens: usize,
}

/// With `exits` off, the exit gate is sampled and ignored.
pub fn play(
    actor: &mut Actor,
    text: &Text,
    budget: usize,
    exits: bool,
    mut watch: Option<&mut Vec<Move>>,
) -> Reading {
    let question = &text.question;
    let (mut memory, mut turns, mut tokens) = (Vec::<&Sentence>::new(), Vec::new(), 0);
    for (chat, chunk) in text.chats.iter().enumerate() {
        actor.turn = chat;
        let closest =
            chunk.iter().map(|sentence| question.shared_with(sentence)).max().unwrap_or(0);
        let updates = actor.agrees(&|features| features.extend([UPDATE, UPDATE.with(closest)]));
        let copied = chunk[actor.choose(chunk.len(), &|option, features| {
            features.push(COPY.with(question.shared_with(&chunk[option])));
            features.extend(
                chunk[option]
                    .content()
                    .filter(|word| word.shape != 0)
                    .map(|word| COPY_SHAPE.with(word.shape)),
            );
        })..]
            .first();
        let mut candidate = memory.clone();
        candidate.extend(copied);
        while size(&candidate) > budget {
            candidate.remove(0);
        }
        let ends = actor.agrees(&|features| {
            let held = if updates { &candidate } else { &memory };
            let known = question.content().filter(|word| {
                held.iter().any(|line| line.words.iter().any(|it| it.id == word.id))
            });
            features.extend([END, END.with(closest), END_AFTER.with(known.count() as u32)]);
            let noted = copied.filter(|_| updates).into_iter().flat_map(Sentence::content);
            features
                .extend(noted.filter(|word| word.shape == 0).map(|word| END_ON_WORD.with(word.id)));
        });

        // The turn goes through the parser that a language model's would, so it can lose the format reward.
        let mut written =
            Output { thought: "", updates, candidate: &joined(&candidate), ends }.to_string();
        if !actor.agrees(&|features| features.push(CLOSE_TAG)) {
            written.truncate(written.len() - "</next>".len());
        }
        let read = chunk.iter().chain(memory.iter().copied()).chain([question]);
        tokens += read.map(|sentence| estimate_tokens(&sentence.text)).sum::<usize>()
            + estimate_tokens(&written);
        let output = Output::parse(&written);
        let (gate, ends) = (Gate::of(output), exits && output.is_some_and(|output| output.ends));
        turns.push(gate);
        if gate == Gate::Updated {
            memory = candidate;
        }
        if let Some(moves) = &mut watch {
            let act = match gate {
                Gate::Updated => Act::Add,
                Gate::Kept => Act::Ignore,
                Gate::Unparsable => Act::Unparsable,
            };
            let (read, notes) = (
                copied.map_or(String::new(), |it| it.text.clone()),
                memory.iter().map(|line| line.text.clone()).collect(),
            );
            moves.push(Move { chat, read, act, ends, notes });
        }
        if ends {
            break;
        }
    }
    Reading { answer: answer(actor, text, &memory, ", "), turns, tokens }
}

fn joined(lines: &[&Sentence]) -> String {
    Vec::from_iter(lines.iter().map(|line| line.text.as_str())).join("\n")
}
