//! The notes, the question, and what the engine makes of them.

use leptos::prelude::*;
use palimpsest_memory::Instant;
use palimpsest_recall::{Found, Id, Query, Record, Settings, Store};
use palimpsest_text::Language;
use palimpsest_ui::spelling as words;

use crate::scenario::{self, Origin, Scene};
use palimpsest_model_view::embedder::Embedder;

/// Counted from 1970-01-01. The widget asks about the whole of a day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    pub fn of(micros: i64) -> Self {
        Self(micros.div_euclid(Instant::DAY))
    }

    pub fn start(self) -> Instant {
        Instant::from_days(self.0)
    }

    pub fn end(self) -> i64 {
        self.start().0 + (Instant::DAY - 1)
    }

    pub fn spelt(self, lang: Language) -> String {
        words::date(self.start(), lang)
    }
}

/// A note's date, with its time of day if it has one, since its day in UTC may not be its writer's.
pub fn dated(record: &Record, lang: Language) -> String {
    let day = Day::of(record.occurred_at);
    if record.occurred_at == day.end() {
        day.spelt(lang)
    } else {
        words::date(Instant(record.occurred_at), lang)
    }
}

#[derive(Clone, PartialEq)]
pub struct Ask {
    pub query: String,
    pub as_of: Day,
    pub known: Option<Day>,
    pub weights: [u8; 3],
    pub k: u8,
    pub recent: u8,
}

impl Ask {
    pub fn query<'a>(&self, text: &'a str, as_of: Day, vector: Option<&'a [f32]>) -> Query<'a> {
        let weights = self.weights.map(f64::from).into();
        let (k, recent) = (self.k.into(), self.recent.into());
        Query {
            vector,
            as_of: Some(as_of.end()),
            known_at: self.known.map(Day::end),
            settings: Settings { weights, k, recent, ..Settings::default() },
            ..Query::new(text)
        }
    }
}

/// A question whose answer is known.
#[derive(Clone)]
pub struct Check {
    pub query: String,
    pub as_of: Day,
    pub answer: String,
    pub vector: Option<Vec<f32>>,
}

#[derive(Clone, Default)]
pub struct Notes {
    pub store: Store,
    pub checks: Vec<Check>,
    pub suggestions: Vec<String>,
    pub example: Option<Example>,
    /// Whether any were imported or written by the reader.
    pub is_private: bool,
}

/// The preset that the first notes are from.
#[derive(Clone, Copy)]
pub struct Example {
    pub preset: usize,
    pub lang: Language,
    pub records: usize,
}

#[derive(Clone, Copy)]
pub struct Recall {
    pub notes: RwSignal<Notes>,
    pub ask: RwSignal<Ask>,
    /// The last query to be embedded. It stands in while the next is, so that the list does not blink.
    pub asked_vector: RwSignal<Option<(String, Vec<f32>)>>,
    pub embedder: Embedder,
    pub found: Memo<Found>,
    pub answer: Memo<Option<Id>>,
    /// Changes whenever other notes take the place of these.
    pub slot: RwSignal<u32>,
    /// The preset on show, if it is one.
    pub preset: RwSignal<Option<usize>>,
    origin: StoredValue<Origin>,
    lang: StoredValue<Language>,
    /// As it was opened: the question, and how many notes there were.
    opened: RwSignal<(Ask, usize)>,
}

impl Recall {
    pub fn new(scene: Scene, lang: Language) -> Self {
        let (origin, first) = match scene.notes.example {
            Some(example) => {
                (Origin::Preset(example.preset), scenario::preset(example.preset, example.lang))
            }
            None => (Origin::Own(scene.clone().into()), scene.clone()),
        };
        let opened = RwSignal::new((first.ask, first.notes.store.records().count()));
        let Scene { notes, ask } = scene;
        let (notes, ask, embedder) = (RwSignal::new(notes), RwSignal::new(ask), Embedder::watch());
        let asked_vector = RwSignal::new(None::<(String, Vec<f32>)>);
        let found = Memo::new(move |_| {
            let (ask, asked) = (ask.read(), asked_vector.read());
            let asked =
                asked.as_ref().filter(|_| embedder.is_ready.get() && !ask.query.trim().is_empty());
            let mut query = ask.query(&ask.query, ask.as_of, asked.map(|(_, vector)| &vector[..]));
            // The engine refuses weights that are all 0, but the three lists are still worth showing.
            if ask.weights == [0; 3] {
                query.settings = Settings { k: 0, ..Settings::default() };
            }
            notes.read().store.search(&query).unwrap_or_default()
        });
        Self {
            notes,
            ask,
            asked_vector,
            embedder,
            found,
            answer: Memo::new(move |_| {
                found.with(|found| notes.read().store.newest_close_match(found))
            }),
            slot: RwSignal::new(0),
            preset: RwSignal::new(origin.preset()),
            origin: StoredValue::new(origin),
            lang: StoredValue::new(lang),
            opened,
        }
    }

    pub fn show(self, origin: Origin) {
        self.preset.set(origin.preset());
        self.origin.set_value(origin);
        self.slot.update(|slot| *slot += 1);
        self.reset();
    }

    pub fn reset(self) {
        // What was kept of the notes that go must not be saved over.
        if untrack(|| self.has_added()) {
            self.slot.update(|slot| *slot += 1);
        }
        let Scene { notes, ask } = self.origin.read_value().scene(self.lang.get_value());
        self.opened.set((ask.clone(), notes.store.records().count()));
        self.notes.set(notes);
        self.ask.set(ask);
    }

    /// An example changes language, and keeps its date and weights, unless the reader has written in it.
    pub fn translate(self, lang: Language) {
        self.lang.set_value(lang);
        let ask = self.ask.get();
        let suggested = self.notes.read().suggestions.iter().position(|text| *text == ask.query);
        if let Some(at) = suggested.filter(|_| self.preset.get().is_some() && !self.has_added()) {
            self.reset();
            let query = self.notes.read().suggestions.get(at).cloned();
            self.ask.update(|now| *now = Ask { query: query.unwrap_or(now.query.clone()), ..ask });
        }
    }

    fn has_added(self) -> bool {
        self.opened.read().1 != self.notes.read().store.records().count()
    }

    pub fn is_edited(self) -> bool {
        self.opened.read().0 != *self.ask.read() || self.has_added()
    }

    pub fn is_own(self) -> bool {
        self.preset.get().is_none() || self.has_added()
    }

    /// Whether the reader has brought notes, or typed a question that was not on offer.
    pub fn holds_own_text(self) -> bool {
        let (notes, query) = (self.notes.read(), &self.ask.read().query);
        let is_offered = query.is_empty()
            || *query == self.opened.read().0.query
            || notes.suggestions.contains(query);
        notes.is_private || !is_offered
    }

    pub fn lang(self) -> Language {
        self.lang.get_value()
    }

    pub fn with_record<T: Default>(self, id: Id, read: impl FnOnce(&Record) -> T) -> T {
        self.notes.read().store.get(id).map(read).unwrap_or_default()
    }
}
