//! Mem++ as a policy. Every sentence of the user's is kept, and code picks the one that answers.

use std::collections::BTreeMap;

use palimpsest_agent::{Call, Chat, TooLong};
use palimpsest_recall::{Query, Record, Store};
use palimpsest_text::Moment;

use crate::answering::from_evidence;
use crate::said;
use crate::{Backlog, Keeps, Policy, Profile, Tools, Work};
use palimpsest_reading::{Question, Sentence, Tense};

/// What a term counts for when it is not in the sentence, but in its turn or its conversation.
const IN_TURN: f64 = 0.6;
const IN_CHAT: f64 = 0.3;
/// What a sentence keeps of its score without a value of the kind that is asked for.
const WITHOUT_VALUE: f64 = 0.4;
/// The least score that is a match at all, and the share of the best that makes a good one.
const LEAST: f64 = 0.25;
const GOOD: f64 = 0.6;

type Vectors = BTreeMap<String, Vec<f32>>;

struct Said<'a> {
    chat: usize,
    sentence: Sentence<'a>,
}

/// Unbounded: everything is kept, and searched when the question comes.
pub struct Recall;

impl Policy for Recall {
    const PROFILE: Profile =
        Profile { uses_embeddings: true, ..Profile::new("recall", Keeps::Nothing) };

    fn advance(work: &mut Work, tools: &Tools) -> Result<Option<Call>, TooLong> {
        let chats = work.chats;
        Ok(from_evidence::next_call(work, |asked, question| {
            evidence(chats, question, &asked.asked_on, &tools.vectors)
        }))
    }

    fn tokens_left(backlog: &Backlog) -> (usize, usize) {
        backlog.short_calls(0)
    }

    fn searched_texts(chats: &[Chat]) -> Vec<&str> {
        chats.iter().flat_map(said::sentences).map(|sentence| sentence.text).collect()
    }
}

fn evidence(chats: &[Chat], question: &Question, asked_on: &str, vectors: &Vectors) -> Vec<String> {
    let said = chats.iter().enumerate().flat_map(|(chat, told)| {
        said::sentences(told).into_iter().map(move |sentence| Said { chat, sentence })
    });
    let said = Vec::from_iter(said);
    let scored = Vec::from_iter(search(chats, &said, question, asked_on, vectors));
    let top = scored.iter().map(|&(_, score)| score).fold(0.0, f64::max);
    // The best sentence of each conversation that has a good one, oldest first.
    let mut good: BTreeMap<usize, (usize, f64)> = BTreeMap::new();
    for (id, score) in scored.into_iter().filter(|&(_, score)| score >= LEAST.max(top * GOOD)) {
        let best = good.entry(said[id].chat).or_insert((id, score));
        *best = if score > best.1 { (id, score) } else { *best };
    }
    let is_known = |term: &String| {
        said.iter()
            .filter(|it| good.contains_key(&it.chat))
            .any(|it| it.sentence.terms().any(|known| known == term))
    };
    let ids = Vec::from_iter(good.values().map(|&(id, _)| id));
    if question.names_a_stranger(is_known)
        || ids.iter().any(|&id| question.names_another(&said[id].sentence, is_known))
    {
        return Vec::new();
    }
    let last_two = &ids[ids.len().saturating_sub(2)..];
    let chosen = match question.tense {
        Tense::Now => &ids[ids.len().saturating_sub(1)..],
        Tense::Before => &last_two[..last_two.len().min(1)],
        Tense::Both => last_two,
    };
    // A sentence that names the topic and no value often leads up to the one that does.
    let spell = |&id: &usize| {
        let Said { chat, sentence } = &said[id];
        let next = said.get(id + 1).filter(|next| {
            sentence.values.is_empty() && (next.chat, next.sentence.turn) == (*chat, sentence.turn)
        });
        next.map_or(sentence.text.to_owned(), |next| {
            format!("{} {}", sentence.text, next.sentence.text)
        })
    };
    chosen.iter().map(spell).collect()
}

/// Fused ranks say which records are nearest, but not whether any is near. So the hits, and the
/// sentences of their turns, are scored by how much of the question they cover.
fn search(
    chats: &[Chat],
    said: &[Said],
    question: &Question,
    asked_on: &str,
    vectors: &Vectors,
) -> Vec<(usize, f64)> {
    let day = |date: &str| Moment::parse(date).map(|moment| moment.0.div_euclid(Moment::DAY));
    let mut store = Store::default();
    for Said { chat, sentence } in said {
        let record = Record {
            vector: vectors.get(sentence.text).cloned(),
            ..Record::new(sentence.text, day(&chats[*chat].date).unwrap_or(i64::MIN))
        };
        // Without its vector if that is unusable, so that ids stay in step.
        _ = store
            .append(record.clone())
            .or_else(|_| store.append(Record { vector: None, ..record }));
    }
    let text = question.sentence.text;
    let found = store
        .search(&Query {
            vector: vectors.get(text).map(Vec::as_slice),
            as_of: day(asked_on),
            ..Query::new(text)
        })
        .unwrap_or_default();
    let has = |it: &Said, term: &String| it.sentence.terms().any(|own| own == term);
    let holders = |term| Vec::from_iter(said.iter().filter(|it| has(it, term)));
    let weigh = |(term, importance)| {
        let holders = holders(term);
        let chats = holders.chunk_by(|a, b| a.chat == b.chat).count() as f64;
        // A word that was never used may be a paraphrase, so it counts for little.
        let rarity = if holders.is_empty() { 0.5 } else { 1.0 + 4.0 / (4.0 + chats) };
        (importance * rarity, holders)
    };
    let topic: Vec<(f64, _)> = question.topic().into_iter().map(weigh).collect();
    let is_same_turn = |a: &Said, b: &Said| (a.chat, a.sentence.turn) == (b.chat, b.sentence.turn);
    let score = |id: usize| {
        let it = &said[id];
        let nearness = |other: &&Said| match () {
            () if std::ptr::eq(*other, it) => 1.0,
            () if is_same_turn(other, it) => IN_TURN,
            () => IN_CHAT * f64::from(other.chat == it.chat),
        };
        let covered: f64 = topic
            .iter()
            .map(|(weight, holders)| weight * holders.iter().map(nearness).fold(0.0, f64::max))
            .sum();
        let words = covered / topic.iter().map(|(weight, _)| weight).sum::<f64>().max(1.0);
        let cosine = found
            .lists
            .vector
            .iter()
            .find(|scored| scored.id == id)
            .map_or(0.0, |scored| scored.score);
        let likeness = if found.used_vectors() { (words + cosine) / 2.0 } else { words };
        likeness * fitness(&it.sentence, question)
    };
    (0..said.len())
        .filter(|&id| found.hits.iter().any(|hit| is_same_turn(&said[hit.id], &said[id])))
        .map(|id| (id, score(id)))
        .collect()
}

/// Whether it has the form of an answer.
fn fitness(sentence: &Sentence, question: &Question) -> f64 {
    let floor = if question.wants.is_empty() && !sentence.text.ends_with('?') {
        0.7
    } else {
        WITHOUT_VALUE
    };
    sentence.values.iter().map(|value| question.fit(sentence, value)).fold(floor, f64::max)
}
