//! A scenario, a level and a cursor. Going back is running the script again, less far.

use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Run, Script, Session};
use palimpsest_ui::Lang;

use crate::scenario::Scenario;

#[derive(Clone, Copy)]
pub struct Stepper {
    pub scenarios: StoredValue<Vec<Arc<Scenario>>>,
    pub chosen: RwSignal<usize>,
    pub isolation: RwSignal<Isolation>,
    pub lang: RwSignal<Lang>,
    /// How many events are wanted. It may be more than there are.
    cursor: RwSignal<usize>,
    pub script: Memo<Script>,
    /// The run up to the cursor.
    pub run: Memo<Run>,
    /// The run to its end, which shows what is still to come.
    pub whole_run: Memo<Run>,
}

impl Stepper {
    pub fn new(scenarios: Vec<Scenario>, chosen: usize, lang: Lang) -> Self {
        let (isolation, cursor) =
            (RwSignal::new(scenarios[chosen].isolation), RwSignal::new(scenarios[chosen].step));
        let scenarios = StoredValue::new(scenarios.into_iter().map(Arc::new).collect::<Vec<_>>());
        let (chosen, lang) = (RwSignal::new(chosen), RwSignal::new(lang));
        let script =
            Memo::new(move |_| scenarios.read_value()[chosen.get()].script.get(lang.get()).clone());
        let run_for = move |events: Signal<usize>| {
            let replay = move |_: Option<&Run>| {
                let mut run = Run::new(script.get(), isolation.get());
                while run.events().len() < events.get() && run.advance().is_some() {}
                run
            };
            Memo::new_with_compare(replay, |_, _| true)
        };
        let (run, whole_run) = (run_for(cursor.into()), run_for(usize::MAX.into()));
        Self { scenarios, chosen, isolation, lang, cursor, script, run, whole_run }
    }

    pub fn scenario(self) -> Arc<Scenario> {
        self.scenarios.read_value()[self.chosen.get()].clone()
    }

    pub fn agent(self, session: Session, lang: Lang) -> Option<String> {
        self.scenario().agents.get(lang).get(usize::from(session.0) - 1).cloned()
    }

    /// How many events have happened.
    pub fn position(self) -> usize {
        self.run.read().events().len()
    }

    pub fn length(self) -> usize {
        self.whole_run.read().events().len()
    }

    pub fn is_at_end(self) -> bool {
        self.position() == self.length()
    }

    pub fn go_to(self, position: usize) {
        // A reader at the end stays there under a level that has more events.
        self.cursor.set(if position >= untrack(|| self.length()) { usize::MAX } else { position });
    }

    pub fn move_by(self, events: isize) {
        self.go_to(untrack(|| self.position()).saturating_add_signed(events));
    }

    pub fn choose(self, scenario: usize) {
        self.chosen.set(scenario);
        self.cursor.set(0);
    }
}
