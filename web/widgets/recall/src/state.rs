use leptos::prelude::*;
use palimpsest_model_view::embedder::Embedder;
use palimpsest_recall::{Id, Store};
use palimpsest_ui::Current;

use crate::comparison::Vectors;
use crate::day::Day;
use crate::import::Import;
use crate::index::Indexes;
use crate::scenario::{Ask, Notes, RecallScenario};
use crate::search::{Outcome, search};
use crate::steps::steps;

#[derive(Clone, Copy)]
pub struct Recall {
    pub current: Current<RecallScenario>,
    pub notes: Memo<Notes>,
    pub store: LiveStore,
    outcome: Memo<Outcome>,
    /// The outcome on each day with a note. Moving the date does not work them out again.
    pub steps: Memo<Vec<Outcome>>,
    pub embedder: Embedder,
    /// The last query to be embedded. It stands in while the next is, so that the list does not blink.
    pub asked_vector: RwSignal<Option<(String, Vec<f32>)>>,
    pub check_vectors: RwSignal<Vectors>,
    pub import: Import,
    /// The text and the tags of a note that is being written.
    pub draft: [RwSignal<String>; 2],
    pub is_more_open: RwSignal<bool>,
    pub is_adding_open: RwSignal<bool>,
    pub is_reported_open: RwSignal<bool>,
}

/// The engine's store of the notes on show.
#[derive(Clone, Copy)]
pub struct LiveStore {
    indexes: StoredValue<Indexes>,
    in_step: Memo<()>,
    has_new_vector: Trigger,
}

impl Recall {
    pub fn new(current: Current<RecallScenario>) -> Self {
        let notes = current.part(|it| it.notes.clone());
        let (store, embedder) = (LiveStore::new(notes), Embedder::watch());
        let asked_vector = RwSignal::new(None::<(String, Vec<f32>)>);
        let vector = move || asked_vector.get().filter(|_| embedder.is_ready.get()).map(|it| it.1);
        let ask = move |_: Option<&_>| {
            store.with(|store| search(store, &current.read().ask, vector().as_deref()))
        };
        let outcome = Memo::new_with_compare(ask, |_, _| true);
        let undated = current.part(|it| Ask { as_of: Day::default(), ..it.ask.clone() });
        let ask_daily = move |_: Option<&_>| {
            store.with(|store| steps(store, &undated.read(), vector().as_deref()))
        };
        let steps = Memo::new_with_compare(ask_daily, |_, _| true);
        let (is_more_open, is_adding_open, is_reported_open) = Default::default();
        Self {
            current,
            notes,
            store,
            outcome,
            steps,
            embedder,
            asked_vector,
            check_vectors: RwSignal::default(),
            import: Import::new(current, store.indexes),
            draft: Default::default(),
            is_more_open,
            is_adding_open,
            is_reported_open,
        }
    }

    pub fn with_search<T>(self, read: impl FnOnce(&Store, &Ask, &Outcome) -> T) -> T {
        self.store.with(|store| read(store, &self.current.read().ask, &self.outcome.read()))
    }

    pub fn has_vector_of(self, query: &str) -> bool {
        self.asked_vector.read().as_ref().is_some_and(|(asked, _)| asked == query)
    }
}

impl LiveStore {
    fn new(notes: Memo<Notes>) -> Self {
        let indexes = StoredValue::new(Indexes::default());
        let follow = move |_: Option<&()>| indexes.write_value().show(&notes.read().records);
        let in_step = Memo::new_with_compare(follow, |_, _| true);
        Self { indexes, in_step, has_new_vector: Trigger::new() }
    }

    pub fn with<T>(self, read: impl FnOnce(&Store) -> T) -> T {
        self.in_step.get();
        self.has_new_vector.track();
        read(self.indexes.read_value().store())
    }

    /// Other notes may have been opened meanwhile, so a vector goes only to the text that it is of.
    pub fn set_vector(
        self,
        id: Id,
        text: &str,
        vector: &[f32],
    ) -> Result<(), palimpsest_recall::Error> {
        self.has_new_vector.notify();
        let mut indexes = self.indexes.write_value();
        match indexes.store().get(id).is_some_and(|record| record.text == text) {
            true => indexes.store_mut().set_vector(id, vector),
            false => Ok(()),
        }
    }
}
