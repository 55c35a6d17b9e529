//! Supersede's task: keep bounded notes, blind to the question, then answer from them alone.

use super::answer::answer;
use super::policy::{Actor, Feature};
use super::record::{Act, Move};
use super::text::{Sentence, Text};

const WRITE: Feature = Feature::named("write");
const WRITE_WORD: Feature = Feature::named("write a sentence with this word");
const WRITE_SHAPE: Feature = Feature::named("write a sentence with a word of this shape");
const ADD: Feature = Feature::named("add to this many lines");
const OVERWRITE: Feature = Feature::named("overwrite a line this old");
const OVERWRITE_SHARED: Feature = Feature::named("overwrite a line with this much in common");
const DROP_WORD: Feature = Feature::named("drop a line with this word");
const EVICT: Feature = Feature::named("evict a line this old");

/// Gives the answer. `watch` is told each move, if anybody is watching.
pub fn play(
    actor: &mut Actor,
    text: &Text,
    budget: usize,
    mut watch: Option<&mut Vec<Move>>,
) -> String {
    let mut notes: Vec<&Sentence> = Vec::new();
    for (chat, sentences) in text.chats.iter().enumerate() {
        for sentence in sentences {
            let act = write(actor, sentence, &mut notes);
            evict(actor, &mut notes, budget);
            if let Some(moves) = &mut watch {
                let notes = notes.iter().map(|line| line.text.clone()).collect();
                moves.push(Move { chat, read: sentence.text.clone(), act, ends: false, notes });
            }
        }
    }
    answer(actor, text, &notes, if text.is_korean { " 또는 " } else { " or " })
}

fn write<'a>(actor: &mut Actor, sentence: &'a Sentence, notes: &mut Vec<&'a Sentence>) -> Act {
    let writes = actor.agrees(&|features| {
        features.push(WRITE);
        features.extend(sentence.content().map(|word| WRITE_WORD.with(word.id)));
        features.extend(
            sentence
                .content()
                .filter(|word| word.shape != 0)
                .map(|word| WRITE_SHAPE.with(word.shape)),
        );
    });
    if !writes {
        return Act::Ignore;
    }
    let taken = actor.choose(notes.len() + 1, &|option, features| match notes.get(option) {
        None => features.extend([ADD, ADD.with(notes.len() as u32)]),
        Some(line) => {
            features.extend([
                OVERWRITE.with(age(notes, option)),
                OVERWRITE_SHARED.with(sentence.shared_with(line)),
            ]);
            features.extend(line.content().map(|word| DROP_WORD.with(word.id)));
        }
    });
    let replaced = (taken < notes.len()).then(|| notes.remove(taken));
    notes.push(sentence);
    if replaced.is_some() { Act::Overwrite } else { Act::Add }
}

fn evict(actor: &mut Actor, notes: &mut Vec<&Sentence>, budget: usize) {
    while size(notes) > budget {
        let taken = actor.choose(notes.len(), &|option, features| {
            features.push(EVICT.with(age(notes, option)));
            features.extend(notes[option].content().map(|word| DROP_WORD.with(word.id)));
        });
        notes.remove(taken);
    }
}

/// In characters, with the breaks between the lines.
pub fn size(notes: &[&Sentence]) -> usize {
    notes.iter().map(|line| line.characters + 1).sum::<usize>().saturating_sub(1)
}

fn age(notes: &[&Sentence], line: usize) -> u32 {
    (notes.len() - 1 - line) as u32
}
