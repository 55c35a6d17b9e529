use std::collections::HashMap;
use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_agent::{Episode, Purpose};
use palimpsest_model_view::embedder::Embedder;
use palimpsest_model_view::{Model, Skill};
use palimpsest_policies::{Run, Settings};
use palimpsest_text::Language;
use palimpsest_ui::{Current, Rows};

use crate::consent::{Consent, claim_resumed};
use crate::importing::OwnForm;
use crate::late;
use crate::scenario::{AgentScenario, Origin, Recipe, check_size};
use crate::shelf::Shelf;

#[derive(Clone, Copy)]
pub struct Agent {
    pub current: Current<AgentScenario>,
    pub runs: Memo<Rows<Run>>,
    /// The scenario with all that rules find by themselves. It is shown, and never saved.
    pub seen: Memo<AgentScenario>,
    pub page: Memo<usize>,
    pub model: Model,
    pub embedder: Embedder,
    /// Recall's embeddings, kept from one question to the next.
    pub vectors: StoredValue<HashMap<String, Vec<f32>>>,
    /// Why the policies could not be loaded.
    pub failure: RwSignal<Option<String>>,
    pub consent: RwSignal<Consent>,
    pub shelf: StoredValue<Shelf>,
    pub stream: RwSignal<Option<Stream>>,
    /// How many characters of a recorded reply are showing, while it is played back.
    pub playback: RwSignal<Option<usize>>,
    /// Until then, the reader's own conversations get the policy that measures best.
    pub has_chosen_policy: StoredValue<bool>,
    /// The form that the reader has opened, which may not have given any conversations yet.
    pub form: RwSignal<Option<Origin>>,
    /// Why that form's conversations could not be used.
    pub refusal: RwSignal<Option<String>>,
    /// The form for the reader's own conversations, once it has been opened.
    pub own_form: StoredValue<Option<OwnForm>, LocalStorage>,
    /// The notes being edited, for each side.
    pub drafts: [RwSignal<Option<Draft>>; 2],
    /// The edit that was typed last and neither used nor cancelled. It returns with the same notes.
    pub left_draft: StoredValue<Option<Draft>>,
    pub typed_question: RwSignal<String>,
    /// The reader has asked a question while a run had no model to answer it.
    pub is_question_waiting: StoredValue<bool>,
    pub typed_sentence: RwSignal<String>,
    /// The reader has asked to talk, and has not yet said anything.
    pub wants_to_talk: RwSignal<bool>,
    pub is_history_open: RwSignal<bool>,
}

/// The reply that a run is getting now.
#[derive(Clone, PartialEq)]
pub struct Stream {
    pub side: usize,
    pub purpose: Purpose,
    pub text: String,
}

#[derive(Clone)]
pub struct Draft {
    pub chat: usize,
    /// The notes before the edit.
    pub original: String,
    pub notes: String,
}

impl Agent {
    pub fn new(current: Current<AgentScenario>) -> Self {
        untrack(|| claim_resumed(current));
        let (runs, model) = (current.part(|it| it.runs.clone()), Model::watch());
        let found = Memo::new(move |_| {
            let mut runs = runs.get();
            if !model.is_busy.get() {
                runs.to_mut().iter_mut().for_each(late::let_rules_work);
            }
            runs
        });
        let agent = Self {
            current,
            runs,
            seen: current.part(move |it| AgentScenario { runs: found.get(), ..it.clone() }),
            page: current.part(|it| it.page),
            model,
            embedder: Embedder::watch(),
            vectors: StoredValue::default(),
            failure: RwSignal::default(),
            consent: RwSignal::default(),
            shelf: StoredValue::new(Shelf::new()),
            stream: RwSignal::default(),
            playback: RwSignal::default(),
            has_chosen_policy: StoredValue::default(),
            form: RwSignal::default(),
            refusal: RwSignal::default(),
            own_form: StoredValue::new_local(None),
            drafts: Default::default(),
            left_draft: StoredValue::default(),
            typed_question: RwSignal::default(),
            // Work that was resumed may hold one. A link's question is not the reader's.
            is_question_waiting: StoredValue::new(untrack(|| current.can_undo())),
            typed_sentence: RwSignal::default(),
            wants_to_talk: RwSignal::default(),
            is_history_open: RwSignal::default(),
        };
        current.on_replaced(move || {
            agent.halt();
            agent.shelve();
            agent.consent.write().drop_question();
            agent.drafts.iter().for_each(|draft| draft.set(None));
            agent.form.set(None);
            agent.wants_to_talk.set(false);
            agent.refusal.set(None);
        });
        agent
    }

    /// The reply under way, while the model is at work.
    pub fn live_stream(self) -> Option<Stream> {
        self.stream.get().filter(|_| self.model.is_busy.get())
    }

    /// The sides whose runs the page's model could work on: all of them, unless it is known not to.
    pub fn sides(self) -> Vec<usize> {
        let (runs, status) = (self.runs.read(), self.model.status.read());
        (0..runs.len())
            .filter(|&side| !status.lacks(Skill::needed_by(runs[side].settings.policy)))
            .collect()
    }

    pub fn can_run_all(self) -> bool {
        self.model.is_ready() && self.sides().len() == self.runs.read().len()
    }

    pub fn runs_to_work_on(self) -> Vec<Arc<Run>> {
        self.sides().into_iter().map(|side| self.runs.read()[side].clone()).collect()
    }

    /// Whether the page has this kind of model, or none yet.
    pub fn may_use(self, skill: Skill) -> bool {
        !self.model.is_ready() || self.model.status.read().skill == Some(skill)
    }

    pub fn is_talking(self) -> bool {
        self.wants_to_talk.get() || self.current.read().is_talk && self.form.read().is_none()
    }

    /// The form on show: the one that was opened, or else the one that gave the conversations.
    pub fn origin_on_show(self) -> Origin {
        self.form.get().unwrap_or_else(|| self.current.read().origin.clone())
    }

    pub fn recipe(self) -> Recipe {
        match self.origin_on_show() {
            Origin::Generated(recipe) => recipe,
            _ => Recipe::default(),
        }
    }

    pub fn turn_to(self, page: usize) {
        self.playback.set(None);
        self.current.adjust(|scenario| scenario.page = page.min(scenario.answers_page()));
    }

    pub fn halt(self) {
        self.model.stop();
        self.failure.set(None);
        self.stream.set(None);
        self.playback.set(None);
    }

    /// Puts other conversations on show, under these settings.
    pub fn take(
        self,
        episodes: &[Episode],
        settings: &[Settings],
        origin: Origin,
        lang: Language,
    ) -> Result<(), String> {
        let like = Run::new(episodes, settings[0]);
        check_size(&like, lang)?;
        self.vectors.write_value().clear();
        self.current.load(AgentScenario::new(self.attempts(&like, settings), origin));
        Ok(())
    }

    pub fn settings(self) -> Vec<Settings> {
        self.current.read_untracked().settings()
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Vec<Settings>)) {
        let (mut settings, like) = (self.settings(), self.current.read_untracked().runs[0].clone());
        change(&mut settings);
        self.show(self.attempts(&like, &settings));
    }

    /// Puts other runs of the same conversations on show. An open form stays as it is.
    pub fn show(self, runs: Vec<Arc<Run>>) {
        let (form, refusal) = (self.form.get_untracked(), self.refusal.get_untracked());
        let wants_to_talk = self.wants_to_talk.get_untracked();
        let AgentScenario { origin, is_talk, .. } = self.current.read_untracked().clone();
        self.current.load(AgentScenario { is_talk, ..AgentScenario::new(runs, origin) });
        self.wants_to_talk.set(wants_to_talk);
        self.form.set(form);
        self.refusal.set(refusal);
    }

    fn attempts(self, like: &Run, settings: &[Settings]) -> Vec<Arc<Run>> {
        self.shelve();
        let mut runs =
            Vec::from_iter(settings.iter().map(|&it| self.shelf.read_value().attempt(like, it)));
        // One from the shelf may bring questions of its own.
        if let [first, second] = &mut runs[..] {
            *first = self.shelf.read_value().attempt(second, first.settings);
            *second = self.shelf.read_value().attempt(first, second.settings);
        }
        runs
    }

    fn shelve(self) {
        self.shelf.write_value().keep(&self.current.read_untracked());
    }
}
