use leptos::prelude::*;
use palimpsest_text::Language;

use super::history::History;
use super::{Scenario, read_given, write_scenario};

/// The scenario on show, and every way of changing it.
pub struct Current<S: 'static> {
    now: RwSignal<S>,
    /// Stays the same through edits, and changes when other work takes the scenario's place.
    slot: RwSignal<u32>,
    slots_used: StoredValue<u32>,
    /// A saved scenario does not say whose it is, so this remembers it of work that was resumed.
    private_slot: StoredValue<Option<u32>>,
    history: RwSignal<History<(S, u32)>>,
    opening: StoredValue<S>,
    lang: RwSignal<Language>,
    on_replaced: StoredValue<Vec<Callback<()>>>,
}

impl<S> Clone for Current<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Current<S> {}

impl<S: Scenario> Current<S> {
    pub fn new(opening: S, lang: Language) -> Self {
        Self {
            now: RwSignal::new(opening.clone()),
            slot: RwSignal::new(0),
            slots_used: StoredValue::new(0),
            private_slot: StoredValue::new(None),
            history: RwSignal::new(History::new()),
            opening: StoredValue::new(opening),
            lang: RwSignal::new(lang),
            on_replaced: StoredValue::new(Vec::new()),
        }
    }

    pub fn read(self) -> <RwSignal<S> as Read>::Value {
        self.now.read()
    }

    pub fn read_untracked(self) -> <RwSignal<S> as Read>::Value {
        self.now.read_untracked()
    }

    /// A part of the scenario, which wakes its readers only when that part changes.
    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&S) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| part(&self.read()))
    }

    pub fn lang(self) -> Signal<Language> {
        self.lang.into()
    }

    /// What the element was opened on, in the reader's language.
    pub fn opening(self) -> S {
        self.opening.get_value()
    }

    /// Makes a change that can be undone.
    pub fn edit(self, change: impl FnOnce(&mut S)) {
        self.commit(self.changed(change), None);
    }

    /// Like [`Self::edit`], for typing or dragging. Changes under one name are one step of undo,
    /// until the reader presses something or moves the focus.
    pub fn edit_as(self, gesture: &'static str, change: impl FnOnce(&mut S)) {
        self.commit(self.changed(change), Some(gesture));
    }

    /// Makes a change that is saved but is no step of undo, such as moving a cursor.
    pub fn adjust(self, change: impl FnOnce(&mut S)) {
        if let Some(next) = self.changed(change) {
            self.now.set(next);
        }
    }

    /// Like [`Self::adjust`], for what is worth saving as work at once, such as a model's reply.
    pub fn progress(self, change: impl FnOnce(&mut S)) {
        self.adjust(change);
        self.history.notify();
    }

    /// Puts other work in the scenario's place. It can be undone.
    pub fn load(self, scenario: S) {
        if self.now.try_with_untracked(|now| *now != scenario) == Some(true) {
            self.history.write().record(self.step(), None);
            self.slots_used.update_value(|used| *used += 1);
            self.slot.set(self.slots_used.get_value());
        }
        self.replace(scenario);
    }

    /// Loads a saved scenario, or leaves all as it is and says what is wrong.
    pub fn load_bytes(self, bytes: &[u8]) -> Result<(), String> {
        read_given(bytes, self.lang.get_untracked()).map(|scenario| self.load(scenario))
    }

    /// Loads an author's case, to which Reset then returns. Undo does not lead back from the first.
    pub fn start_from(self, bytes: &[u8], is_first: bool) -> Result<(), String> {
        self.load_bytes(bytes)?;
        self.opening.set_value(self.now.get_untracked());
        if is_first {
            self.history.set(History::new());
        }
        Ok(())
    }

    /// Loads what may be the reader's work: from before a reload, or with some fields changed.
    pub fn resume(self, bytes: &[u8], is_private: bool) -> Result<(), String> {
        self.load_bytes(bytes)?;
        self.private_slot.set_value(is_private.then(|| self.slot.get_untracked()));
        Ok(())
    }

    pub fn is_private(self) -> bool {
        self.read().is_private() || self.private_slot.get_value() == Some(self.slot.get())
    }

    /// By its position in [`Scenario::PRESETS`].
    pub fn load_preset(self, at: usize) {
        self.load(S::preset(at, self.lang.get_untracked()).expect("the tests open every preset"));
    }

    pub fn reset(self) {
        self.load(self.opening());
    }

    pub fn can_undo(self) -> bool {
        self.history.read().can_undo()
    }

    pub fn can_redo(self) -> bool {
        self.history.read().can_redo()
    }

    pub fn undo(self) {
        self.travel(History::undo);
    }

    pub fn redo(self) {
        self.travel(History::redo);
    }

    /// `forget` runs before each load, reset, undo and redo: to drop a draft, or stop a model.
    pub fn on_replaced(self, forget: impl Fn() + Send + Sync + 'static) {
        self.on_replaced.write_value().push(Callback::new(move |()| forget()));
    }

    /// The JSON of files and links.
    pub fn saved(self) -> String {
        write_scenario(&*self.read_untracked(), self.lang.get_untracked())
    }

    /// Puts every untouched example in another language, those behind Undo and Reset too.
    pub fn translate(self, to: Language) {
        let from = self.lang.get_untracked();
        if from != to {
            self.opening.write_value().translate(from, to);
            self.history.write_untracked().iter_mut().for_each(|(it, _)| it.translate(from, to));
            self.adjust(|now| now.translate(from, to));
            self.lang.set(to);
        }
    }

    /// The next change is a step of its own. A mounted widget has this done for it.
    pub fn end_gesture(self) {
        self.history.try_update_untracked(History::end_gesture);
    }

    /// The slot and title of the reader's own work. It is read anew at each edit, but not at each
    /// move of a cursor, which would save a large table many times a second.
    pub(crate) fn work(self) -> Option<(u32, String)> {
        self.history.track();
        let now = self.read_untracked();
        Some((
            now.work_slot().unwrap_or(self.slot.get()),
            now.work_title(self.lang.get_untracked())?,
        ))
    }

    /// `None` if nothing changes, or if the widget has gone while a task of its own was waiting.
    fn changed(self, change: impl FnOnce(&mut S)) -> Option<S> {
        let mut next = self.now.try_get_untracked()?;
        untrack(|| change(&mut next));
        (next != *self.read_untracked()).then_some(next)
    }

    fn commit(self, next: Option<S>, gesture: Option<&'static str>) {
        if let Some(next) = next {
            self.history.write().record(self.step(), gesture);
            self.now.set(next);
        }
    }

    fn step(self) -> (S, u32) {
        (self.now.get_untracked(), self.slot.get_untracked())
    }

    fn travel(self, go: impl FnOnce(&mut History<(S, u32)>, (S, u32)) -> Option<(S, u32)>) {
        let found = go(&mut self.history.write(), self.step());
        if let Some((scenario, slot)) = found {
            self.slot.set(slot);
            self.replace(scenario);
        }
    }

    fn replace(self, scenario: S) {
        for forget in self.on_replaced.try_get_value().unwrap_or_default() {
            forget.run(());
        }
        self.now.try_set(scenario);
    }
}
