//! One or two runs on the same conversations, and where the reader is looking.

use leptos::prelude::*;
use palimpsest_agent::{Fate, Purpose};
use palimpsest_model_view::Model;
use palimpsest_model_view::embedder::Embedder;
use palimpsest_policies::{Asked, Run, Settings};

use crate::consent::Consent;
use crate::library;

#[derive(Clone, Copy)]
pub struct Scribe {
    pub model: Model,
    pub embedder: Embedder,
    /// Until then, the reader's own conversations get the policy that measures best.
    pub has_chosen_policy: StoredValue<bool>,
    pub runs: [RwSignal<Run>; 2],
    pub compares: RwSignal<bool>,
    /// The conversation on show. One past the last is the questions.
    pub page: RwSignal<usize>,
    /// The question that the sentence is about.
    pub focus: RwSignal<usize>,
    /// The reply that a run is getting now.
    pub stream: RwSignal<Option<(usize, Purpose, String)>>,
    /// How many characters of a recorded reply are showing, while it is played back.
    pub playback: RwSignal<Option<usize>>,
    /// The recordings, and each run of the reader's that has been left, so that going back loses nothing.
    shelf: StoredValue<Vec<Run>>,
    /// Changes whenever other runs are put on show.
    pub slot: RwSignal<u32>,
    /// Counts changes to the runs.
    pub revision: Memo<u32>,
    /// Whether the conversations are the reader's own.
    pub is_private: RwSignal<bool>,
    pub consent: RwSignal<Consent>,
}

impl Scribe {
    pub fn new(runs: Vec<Run>) -> Self {
        let (compares, page, focus, stream, playback, slot) = Default::default();
        let both = [0, 1].map(|_| RwSignal::new(runs[0].clone()));
        let scribe = Self {
            model: Model::watch(),
            embedder: Embedder::watch(),
            has_chosen_policy: StoredValue::new(false),
            runs: both,
            compares,
            page,
            focus,
            stream,
            playback,
            shelf: StoredValue::new(library::recordings()),
            slot,
            revision: Memo::new(move |last: Option<&u32>| {
                both.iter().for_each(|run| run.track());
                last.map_or(0, |last| last + 1)
            }),
            is_private: RwSignal::new(false),
            consent: RwSignal::default(),
        };
        untrack(|| scribe.show(runs));
        scribe
    }

    /// Call when other conversations are put on show. What was agreed for the last does not carry over.
    pub fn own(self, is_private: bool) {
        self.is_private.set(is_private);
        self.consent.set(Consent::default());
    }

    pub fn sides(self) -> std::ops::Range<usize> {
        0..1 + usize::from(self.compares.get())
    }

    pub fn shown(self) -> Vec<Run> {
        self.sides().map(|side| self.runs[side].get()).collect()
    }

    pub fn length(self) -> usize {
        self.runs[0].read().chats.len()
    }

    pub fn to_json(self) -> String {
        match &self.shown()[..] {
            [only] => serde_json::to_string(only),
            both => serde_json::to_string(both),
        }
        .unwrap_or_default()
    }

    /// Opens on the first thing that went wrong, if anything did.
    pub fn show(self, runs: Vec<Run>) {
        self.halt();
        self.shelve();
        let fault =
            |(at, asked): (usize, &Asked)| Some((at, turning_point(runs[0].trace(asked)?.fate?)?));
        let start =
            if !runs[0].settings.policy.profile().keeps_notes() { runs[0].chats.len() } else { 0 };
        let (focus, page) =
            runs[0].questions.iter().enumerate().find_map(fault).unwrap_or((0, start));
        self.focus.set(focus);
        self.page.set(page);
        self.compares.set(runs.len() > 1);
        self.runs.iter().zip(runs).for_each(|(signal, run)| signal.set(run));
        self.slot.update(|slot| *slot += 1);
    }

    /// Shows the conversations and questions of `like` under each of these settings, as far as they have been run.
    pub fn attempt(self, like: &Run, settings: &[Settings]) {
        self.shelve();
        let find = |&settings: &Settings| {
            let mut fresh = like.clone();
            fresh.restart();
            fresh.settings = settings;
            self.shelf
                .read_value()
                .iter()
                .rfind(|run| run.is_attempt_at(&fresh))
                .cloned()
                .unwrap_or(fresh)
        };
        self.show(settings.iter().map(find).collect());
    }

    pub fn settings(self) -> Vec<Settings> {
        self.sides().map(|side| self.runs[side].read().settings).collect()
    }

    pub fn change(self, change: impl Fn(&mut Vec<Settings>)) {
        untrack(|| {
            let mut settings = self.settings();
            change(&mut settings);
            self.attempt(&self.runs[0].get(), &settings);
        });
    }

    /// Goes back to the recording, if the runs on show have one.
    pub fn recorded(self) -> Option<Vec<Run>> {
        let shelf = self.shelf.read_value();
        let find = |run: &Run| {
            shelf
                .iter()
                .find(|other| !other.command.is_empty() && other.is_attempt_at(run))
                .cloned()
        };
        let shown = self.shown();
        shown.iter().map(find).collect::<Option<Vec<Run>>>().filter(|recorded| *recorded != shown)
    }

    pub fn halt(self) {
        self.model.stop();
        self.stream.set(None);
        self.playback.set(None);
    }

    fn shelve(self) {
        for run in untrack(|| self.shown()).into_iter().filter(Run::has_begun) {
            self.shelf.update_value(|shelf| {
                shelf.retain(|other| {
                    *other != run
                        && !(other.command.is_empty()
                            && run.command.is_empty()
                            && other.is_attempt_at(&run))
                });
                shelf.push(run);
            });
        }
    }
}

pub fn turning_point(fate: Fate) -> Option<usize> {
    match fate {
        Fate::Stale(at) | Fate::Lost(at) | Fate::NeverNoted(at) => Some(at),
        Fate::Kept => None,
    }
}
