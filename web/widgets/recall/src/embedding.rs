//! Giving every text its vector, once the model is ready.

use js_sys::Float32Array;
use leptos::prelude::*;
use palimpsest_model_view::embedder::{embed, forget};
use palimpsest_recall::Id;
use wasm_bindgen::prelude::*;

use crate::state::Recall;

#[derive(Clone, Copy)]
enum Owner {
    Query,
    Checks,
    Record(Id),
}

/// One text at a time, so that a new query never waits behind a long file.
pub fn keep_up(recall: Recall) {
    let is_busy = RwSignal::new(false);
    Effect::new(move || {
        if !recall.embedder.is_ready.get() || is_busy.get() {
            return;
        }
        let Some((owner, text)) = next_without_vector(recall) else { return };
        is_busy.set(true);
        wasm_bindgen_futures::spawn_local(async move {
            let vector = embed(&text).await.dyn_into::<Float32Array>();
            // The widget may have left the page meanwhile.
            if let (None, Ok(vector)) = (is_busy.try_set(false), vector) {
                store(recall, owner, text, vector.to_vec());
            }
        });
    });
}

fn next_without_vector(recall: Recall) -> Option<(Owner, String)> {
    let (notes, query) = (recall.notes.read(), recall.ask.read().query.clone());
    if recall.asked_vector.read().as_ref().is_none_or(|(asked, _)| *asked != query) {
        return Some((Owner::Query, query));
    }
    // A long file takes many minutes, so the likeliest notes go first: matches, then the visible.
    let (found, ask) = (recall.found.get(), recall.ask.read());
    let filter = ask.query("", ask.as_of, None);
    let matches = found.lists.tag.iter().chain(&found.lists.lexical);
    let record = (matches.filter_map(|scored| Some((scored.id, notes.store.get(scored.id)?))))
        .chain(notes.store.records().rev().filter(|(_, record)| filter.sees(record)))
        .chain(notes.store.records())
        .find(|(_, record)| record.vector.is_none());
    let check = || notes.checks.iter().find(|check| check.vector.is_none());
    (record.map(|(id, record)| (Owner::Record(id), record.text.clone())))
        .or_else(|| Some((Owner::Checks, check()?.query.clone())))
}

/// Other notes may have been opened meanwhile, so a vector goes only to the text that it is of.
fn store(recall: Recall, owner: Owner, text: String, vector: Vec<f32>) {
    match owner {
        Owner::Query => recall.asked_vector.set(Some((text, vector))),
        Owner::Checks => recall.notes.update(|notes| {
            for check in notes.checks.iter_mut().filter(|check| check.query == text) {
                check.vector = Some(vector.clone());
            }
        }),
        Owner::Record(id) => recall.notes.update(|notes| {
            let is_same = notes.store.get(id).is_some_and(|record| record.text == text);
            // Only damaged weights give a vector that is refused, and they would do so for ever.
            if is_same && notes.store.set_vector(id, &vector).is_err() {
                forget();
            }
        }),
    }
}
