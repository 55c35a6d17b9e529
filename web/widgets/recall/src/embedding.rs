//! Giving every text its vector, once the model is ready.

use js_sys::Float32Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_model_view::embedder::{embed, forget};
use palimpsest_recall::{Found, Id, Store};
use wasm_bindgen::prelude::*;

use crate::scenario::Ask;
use crate::state::Recall;

#[derive(Clone, Copy)]
enum Purpose {
    Query,
    Check,
    Record(Id),
}

/// One text at a time, so that a new query never waits behind a long file.
pub fn keep_up(recall: Recall) {
    let is_busy = RwSignal::new(false);
    Effect::new(move || {
        if !recall.embedder.is_ready.get() || is_busy.get() {
            return;
        }
        let Some((purpose, text)) = next_without_vector(recall) else { return };
        is_busy.set(true);
        spawn_local(async move {
            let vector = embed(&text).await.dyn_into::<Float32Array>();
            // The widget may have left the page meanwhile.
            if let (None, Ok(vector)) = (is_busy.try_set(false), vector) {
                keep(recall, purpose, text, vector.to_vec());
            }
        });
    });
}

fn next_without_vector(recall: Recall) -> Option<(Purpose, String)> {
    let scenario = recall.current.read();
    if !recall.has_vector_of(&scenario.ask.query) {
        return Some((Purpose::Query, scenario.ask.query.clone()));
    }
    let record = recall.with_search(|store, ask, outcome| next_record(store, ask, &outcome.found));
    record.map(|(id, text)| (Purpose::Record(id), text)).or_else(|| {
        let known = recall.check_vectors.read();
        let check = scenario.notes.checks.iter().find(|check| !known.contains_key(&check.query))?;
        Some((Purpose::Check, check.query.clone()))
    })
}

/// A long file takes many minutes, so the likeliest notes go first: matches, then the visible.
fn next_record(store: &Store, ask: &Ask, found: &Found) -> Option<(Id, String)> {
    let (query, matches) = (ask.to_query(), found.lists.tag.iter().chain(&found.lists.lexical));
    (matches.filter_map(|scored| Some((scored.id, store.get(scored.id)?))))
        .chain(store.records().rev().filter(|(_, record)| query.sees(record)))
        .chain(store.records())
        .find(|(_, record)| record.vector.is_none())
        .map(|(id, record)| (id, record.text.clone()))
}

fn keep(recall: Recall, purpose: Purpose, text: String, vector: Vec<f32>) {
    match purpose {
        Purpose::Query => recall.asked_vector.set(Some((text, vector))),
        Purpose::Check => _ = recall.check_vectors.write().insert(text, vector),
        // Only damaged weights give a vector that is refused, and they would do so for ever.
        Purpose::Record(id) => {
            recall.store.set_vector(id, &text, &vector).unwrap_or_else(|_| forget())
        }
    }
}
