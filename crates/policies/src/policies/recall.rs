//! Mem++ as a policy. Every message of the user's is kept, and recall picks the one that answers.

use std::collections::BTreeMap;

use palimpsest_agent::{Call, Chat, TooLong, timeline};
use palimpsest_reading::{Question, Tense};
use palimpsest_recall::{Query, Record, Store};
use palimpsest_text::Moment;

use crate::answering::from_evidence::{self, Evidence};
use crate::{Asked, Backlog, Keeps, Policy, Profile, Tools, Work, said};

type Vectors = BTreeMap<String, Vec<f32>>;

/// Unbounded: everything is kept, and searched when the question comes.
pub struct Recall;

impl Policy for Recall {
    const PROFILE: Profile =
        Profile { uses_embeddings: true, ..Profile::new("recall", Keeps::Nothing) };

    fn advance(work: &mut Work, tools: &Tools) -> Result<Option<Call>, TooLong> {
        let chats = work.chats;
        let store = std::cell::LazyCell::new(|| store_of(chats, &tools.vectors));
        Ok(from_evidence::next_call(work, |asked, question| {
            evidence(&store, asked, question, &tools.vectors)
        }))
    }

    fn tokens_left(backlog: &Backlog) -> (usize, usize) {
        backlog.short_calls(0)
    }

    fn searched_texts(chats: &[Chat]) -> Vec<&str> {
        chats.iter().flat_map(said::turns).map(|(_, text)| text).collect()
    }
}

/// Its times are in seconds.
fn store_of(chats: &[Chat], vectors: &Vectors) -> Store {
    let mut store = Store::default();
    for (chat, times) in chats.iter().zip(timeline(chats)) {
        for (turn, text) in said::turns(chat) {
            // A blank message is left out, and a message whose vector is unusable goes by its words.
            let Ok(id) = store.append(Record::new(text, times[turn])) else { continue };
            _ = vectors.get(text).map(|vector| store.set_vector(id, vector));
        }
    }
    store
}

fn evidence(store: &Store, asked: &Asked, question: &Question, vectors: &Vectors) -> Evidence {
    let end_of_day =
        |Moment(minutes)| Moment((minutes.div_euclid(Moment::DAY) + 1) * Moment::DAY).seconds() - 1;
    let by_words = Query {
        as_of: Moment::parse(&asked.asked_on).map(end_of_day),
        ..Query::new(&asked.question)
    };
    let query = Query { vector: vectors.get(&asked.question).map(Vec::as_slice), ..by_words };
    let Ok(Some(answer)) = store.answer(&query).or_else(|_| store.answer(&by_words)) else {
        return Evidence::default();
    };
    let rival = answer.rival().map(|rival| rival.text.clone()).unwrap_or_default();
    let earlier = answer.replaces.map(|earlier| earlier.text);
    let shown = earlier.clone().filter(|_| question.tense == Tense::Both);
    Evidence {
        texts: shown.into_iter().chain([answer.quote.text]).collect(),
        replaced: earlier.unwrap_or_default(),
        rival,
    }
}
