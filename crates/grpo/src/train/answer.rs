//! Answers a question by copying words out of the notes: a line, then one of its words, and perhaps again.

use super::policy::{Actor, Feature};
use super::text::{Sentence, Text, Word};

const MOST_WORDS: usize = 4;

const DECLINE: Feature = Feature::named("decline");
const ANOTHER: Feature = Feature::named("say another");
const AGE: Feature = Feature::named("use a line this old");
const SHARED: Feature = Feature::named("use a line with this much of the question");
const LINE_WORD: Feature = Feature::named("use a line with this word for this question");
const WORD: Feature = Feature::named("say this word");
const SHAPE: Feature = Feature::named("say a word of this shape");
const BEFORE: Feature = Feature::named("say the word after this");
const AFTER: Feature = Feature::named("say the word before this");

/// `notes` are oldest first, and each gives at most one word. Several words are joined by `joint`.
pub fn answer(actor: &mut Actor, text: &Text, notes: &[&Sentence], joint: &str) -> String {
    let mut unused = Vec::from_iter(notes.iter().rev().copied());
    let mut said: Vec<&str> = Vec::new();
    while let Some(line) = take_line(actor, &text.question, &mut unused, said.is_empty()) {
        said.extend(pick_word(actor, line).filter(|word| !said.contains(word)));
        let can_go_on = said.len() < MOST_WORDS && !unused.is_empty();
        if !can_go_on
            || !actor
                .agrees(&|features| features.extend([ANOTHER, ANOTHER.with(said.len() as u32)]))
        {
            break;
        }
    }
    match (said.is_empty(), text.is_korean) {
        (false, _) => said.join(joint),
        (true, false) => "I don't know".into(),
        (true, true) => "모르겠어요".into(),
    }
}

/// `lines` are newest first.
fn take_line<'a>(
    actor: &mut Actor,
    question: &Sentence,
    lines: &mut Vec<&'a Sentence>,
    may_decline: bool,
) -> Option<&'a Sentence> {
    let taken = actor.choose(lines.len() + usize::from(may_decline), &|option, features| {
        let Some(line) = lines.get(option) else { return features.push(DECLINE) };
        features.push(SHARED.with(question.shared_with(line)));
        // One feature for each newer line, so that what is learnt of one age holds for the older.
        features.extend((0..option as u32).map(|age| AGE.with(age)));
        features.extend(line.content().map(|word| LINE_WORD.with(word.id).with(question.id)));
    });
    (taken < lines.len()).then(|| lines.remove(taken))
}

fn pick_word<'a>(actor: &mut Actor, line: &'a Sentence) -> Option<&'a str> {
    let words: Vec<&Word> = line.content().collect();
    let taken = actor.choose(words.len(), &|option, features| {
        let Word { id, shape, neighbours: [before, after], .. } = *words[option];
        features.extend([WORD.with(id), SHAPE.with(shape), BEFORE.with(before), AFTER.with(after)]);
    });
    words.get(taken)?.spelling.as_deref()
}
