//! The class being built, and every way of changing it.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Current;
use wasm_bindgen_futures::spawn_local;

use super::desk::Desk;
use crate::class::{Class, Links, MOST_SCHEDULES, Schedule, Unreadable};

#[derive(Clone, PartialEq)]
pub enum Link {
    Empty,
    /// This schedule, counted from 1, cannot be run.
    Faulty(usize),
    TooLarge,
    Ready(String),
}

/// A place to type. Those of a schedule have its position.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    ClassTitle,
    Title(usize),
    Story(usize),
    Script(usize),
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub desk: Current<Desk>,
    pub link: RwSignal<Link>,
    /// The open class as the address holds it, faults and all.
    pub packed: RwSignal<Option<String>>,
    /// The schedule whose script is open.
    pub editing: RwSignal<Option<usize>>,
    /// What became of the last attempt to add something.
    pub report: RwSignal<Vec<Result<String, String>>>,
    pub links: Links,
    last_typed_in: StoredValue<Option<Field>>,
}

impl Draft {
    pub fn new(desk: Desk, links: Links, lang: Language) -> Self {
        let desk = Current::new(desk, lang);
        let (packed, editing, report, last_typed_in) = Default::default();
        let link = RwSignal::new(Link::Empty);
        let draft = Self { desk, link, packed, editing, report, links, last_typed_in };
        desk.on_replaced(move || report.set(Vec::new()));
        let class = desk.part(|desk| desk.class.clone());
        Effect::new(move || {
            let now = class.get();
            spawn_local(async move {
                let state = links.pack(&now).await;
                if *class.read_untracked() == now {
                    link.set(link_for(&now, state.clone()));
                    packed.set(state.filter(|_| !now.is_blank()));
                }
            });
        });
        draft
    }

    pub fn edit(self, change: impl FnOnce(&mut Class)) {
        self.desk.edit(|desk| change(&mut desk.class));
    }

    /// What is typed in one field is one step of undo, even if no move of the focus is reported.
    pub fn type_in(self, field: Field, change: impl FnOnce(&mut Class)) {
        if self.last_typed_in.write_value().replace(field) != Some(field) {
            self.desk.end_gesture();
        }
        self.desk.edit_as("typing", |desk| change(&mut desk.class));
    }

    /// Puts another draft in front.
    pub fn turn(self, change: impl FnOnce(&mut Desk)) {
        self.editing.set(None);
        self.report.set(Vec::new());
        self.desk.edit(change);
    }

    /// Shows what the address names. With nothing to undo, that is where Undo will stop.
    pub fn arrive_at(self, desk: Desk) {
        if *self.desk.read_untracked() == desk {
            return;
        }
        if untrack(|| self.desk.can_undo() || self.desk.can_redo()) {
            self.turn(|now| *now = desk);
        } else {
            self.desk.adjust(|now| *now = desk);
        }
    }

    /// Gives the position of the first.
    pub fn add(self, schedules: Vec<Schedule>, lang: Language) -> Result<usize, String> {
        let count = self.desk.read_untracked().class.schedules.len();
        if count + schedules.len() > MOST_SCHEDULES {
            return Err(Unreadable::TooMany.explain(lang));
        }
        self.edit(|class| class.schedules.extend(schedules));
        Ok(count)
    }
}

fn link_for(class: &Class, state: Option<String>) -> Link {
    match class.schedules.iter().position(|schedule| schedule.check(Language::English).is_err()) {
        _ if class.schedules.is_empty() => Link::Empty,
        Some(at) => Link::Faulty(at + 1),
        None => state.map_or(Link::TooLarge, Link::Ready),
    }
}
