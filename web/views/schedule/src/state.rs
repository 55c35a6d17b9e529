//! A script, an order, a level and a cursor. Going back is running the script again, less far.

use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Run, Script, Session};
use palimpsest_text::Language;

use crate::draft::{Draft, Edits};
use crate::predict::Guesses;
use crate::scenario::Scenario;

const ORDERS_KEPT: usize = 5;

/// An order that the reader has tried.
#[derive(Clone, PartialEq)]
pub struct Order {
    pub number: usize,
    pub turns: Vec<Session>,
}

#[derive(Clone, Copy)]
pub struct Stepper {
    pub scenarios: StoredValue<Vec<Arc<Scenario>>>,
    pub chosen: RwSignal<usize>,
    pub lang: RwSignal<Language>,
    pub isolation: RwSignal<Isolation>,
    pub retries: RwSignal<bool>,
    pub is_defended: RwSignal<bool>,
    pub predicts: RwSignal<bool>,
    pub is_presenting: RwSignal<bool>,
    pub is_editing: RwSignal<bool>,
    pub guesses: RwSignal<Guesses>,
    /// Which of the run's anomalies is drawn. `None` is the one that the story is about.
    pub finding: RwSignal<Option<usize>>,
    /// One for each scenario, so that looking at another loses nothing.
    edits: RwSignal<Vec<Edits>>,
    /// How many drafts have been begun.
    drafts: StoredValue<u32>,
    pub orders: RwSignal<Vec<Order>>,
    /// `None` is the order as written.
    pub turns: RwSignal<Option<Vec<Session>>>,
    /// How many events are wanted. It may be more than there are.
    cursor: RwSignal<usize>,
    pub written: Memo<Script>,
    /// The written script in the chosen order.
    pub script: Memo<Script>,
    /// The run up to the cursor.
    pub run: Memo<Run>,
    /// The run to its end, which shows what is still to come.
    pub whole_run: Memo<Run>,
    pub at_end: Memo<bool>,
}

impl Stepper {
    pub fn new(scenarios: Vec<Arc<Scenario>>, chosen: usize, lang: Language) -> Self {
        let first = &scenarios[chosen];
        let [retries, predicts, is_editing, is_defended, is_presenting] =
            [first.retry == Some(true), false, false, false, false].map(RwSignal::new);
        let (isolation, cursor) = (RwSignal::new(first.isolation()), RwSignal::new(0));
        let edits = RwSignal::new(vec![Edits::default(); scenarios.len()]);
        let scenarios = StoredValue::new(scenarios);
        let (chosen, lang) = (RwSignal::new(chosen), RwSignal::new(lang));
        let turns = RwSignal::new(None::<Vec<Session>>);
        let written = Memo::new(move |_| match &edits.read()[chosen.get()].draft {
            Some(draft) => draft.script.clone(),
            None => scenarios.read_value()[chosen.get()].script(is_defended.get(), lang.get()),
        });
        let script =
            Memo::new(move |_| written.read().with_turns(&turns.get().unwrap_or_default()));
        let run_for = move |events: Signal<usize>| {
            let replay = move |_: Option<&Run>| {
                let (mut run, events) =
                    (Run::new(script.get(), isolation.get()).retrying(retries.get()), events.get());
                while run.events().len() < events && run.advance().is_some() {}
                run
            };
            Memo::new_with_compare(replay, |_, _| true)
        };
        let (run, whole_run) = (run_for(cursor.into()), run_for(usize::MAX.into()));
        let at_end = Memo::new(move |_| cursor.get() >= whole_run.read().events().len());
        let (guesses, finding, orders) = Default::default();
        Self {
            scenarios,
            chosen,
            lang,
            isolation,
            retries,
            is_defended,
            predicts,
            is_presenting,
            is_editing,
            guesses,
            finding,
            edits,
            drafts: StoredValue::new(0),
            orders,
            turns,
            cursor,
            written,
            script,
            run,
            whole_run,
            at_end,
        }
    }

    pub fn scenario(self) -> Arc<Scenario> {
        self.scenarios.read_value()[self.chosen.get()].clone()
    }

    /// The scenario, for as long as its words still describe the script.
    pub fn story(self) -> Option<Arc<Scenario>> {
        self.edits.read()[self.chosen.get()].draft.is_none().then(|| self.scenario())
    }

    /// Another script or level, run to its end with the same settings.
    pub fn finish(self, script: Script, level: Isolation) -> Run {
        Run::new(script, level).retrying(self.retries.get()).finish()
    }

    /// The same order and level, with the defence the other way.
    pub fn with_other_defence(self) -> Option<Run> {
        let story = self.story().filter(|story| story.defence.is_some())?;
        let script = story.script(!self.is_defended.get(), self.lang.get());
        Some(self.finish(script.with_turns(&self.script.read().turns()), self.isolation.get()))
    }

    /// How many events have happened.
    pub fn position(self) -> usize {
        self.run.read().events().len()
    }

    pub fn length(self) -> usize {
        self.whole_run.read().events().len()
    }

    /// Whether the reader has yet to predict the end. Until then, nothing may show how the run goes.
    pub fn is_sealed(self) -> bool {
        self.predicts.get() && self.guesses.read().is_sound.is_none()
    }

    pub fn go_to(self, position: usize) {
        if untrack(|| self.is_sealed()) {
            return self.cursor.set(0);
        }
        // A reader at the end stays there under a level that has more events.
        self.cursor.set(if position >= untrack(|| self.length()) { usize::MAX } else { position });
    }

    pub fn move_by(self, events: isize) {
        self.go_to(untrack(|| self.position()).saturating_add_signed(events));
    }

    /// Changes what is run. A reader who is predicting starts again, or the end would be given away.
    pub fn set<T: Send + Sync + 'static>(self, setting: RwSignal<T>, value: T) {
        setting.set(value);
        self.guesses.set(Guesses::default());
        self.finding.set(None);
        if self.predicts.get_untracked() {
            self.cursor.set(0);
        }
    }

    pub fn choose(self, at: usize) {
        let scenario = self.scenarios.read_value()[at].clone();
        self.set(self.chosen, at);
        self.isolation.set(scenario.isolation());
        self.retries.set(scenario.retry == Some(true));
        self.is_defended.set(false);
        self.is_editing.update(|is_editing| *is_editing |= scenario.edit == Some(true));
        self.forget_orders();
        self.cursor.set(0);
    }

    /// Runs the steps in another order, and keeps it among those tried.
    pub fn reorder(self, turns: Vec<Session>) {
        let is_new = turns != self.written.read_untracked().turns();
        self.orders.update(|orders| {
            if is_new && orders.iter().all(|order| order.turns != turns) {
                let number = orders.last().map_or(2, |last| last.number + 1);
                orders.push(Order { number, turns: turns.clone() });
                orders.drain(..orders.len().saturating_sub(ORDERS_KEPT));
            }
        });
        self.set(self.turns, is_new.then_some(turns));
    }

    pub fn edits(self) -> Edits {
        self.edits.read()[self.chosen.get()].clone()
    }

    /// The script as the editor shows it.
    pub fn text(self) -> String {
        match self.edits().draft {
            Some(draft) if !draft.problems.is_empty() || self.turns.read().is_none() => draft.text,
            _ if self.turns.read().is_some() => {
                self.script.read().to_string().trim_end().to_owned()
            }
            _ => self.scenario().text(self.is_defended.get(), self.lang.get()),
        }
    }

    pub fn type_over(self, text: String) {
        let (previous, Edits { draft, shelved }) = untrack(|| (self.script.get(), self.edits()));
        let slot = draft.map_or_else(|| self.new_slot(), |draft| draft.slot);
        self.set_edits(Edits { draft: Some(Draft::new(text, previous, slot)), shelved });
    }

    /// Begins another draft, so that the present one is neither lost nor saved over.
    pub fn open_draft(self, text: String) {
        self.replace_draft(Some(Draft::new(text, self.script.get_untracked(), self.new_slot())));
    }

    fn new_slot(self) -> u32 {
        self.drafts.update_value(|drafts| *drafts += 1);
        self.drafts.get_value()
    }

    /// Whether the script is one that the reader has typed or opened.
    pub fn is_private(self) -> bool {
        self.edits().draft.is_some() || self.scenario().private
    }

    /// Puts the present draft aside, from where it can be had back. `None` is the original.
    pub fn replace_draft(self, draft: Option<Draft>) {
        let Edits { draft: present, shelved } = untrack(|| self.edits());
        self.set_edits(Edits {
            shelved: present
                .or(shelved)
                .filter(|aside| draft.as_ref().is_none_or(|it| it.text != aside.text)),
            draft,
        });
    }

    fn set_edits(self, edits: Edits) {
        self.edits.write()[self.chosen.get_untracked()] = edits;
        self.forget_orders();
    }

    fn forget_orders(self) {
        self.orders.set(Vec::new());
        self.set(self.turns, None);
    }
}
