//! The class being built. The address always holds it, so a reload loses nothing.

use std::time::Duration;

use leptos::prelude::*;
use palimpsest_text::Language;
use wasm_bindgen_futures::spawn_local;

use crate::address::{Address, note_in_address};
use crate::class::{Class, Links, MOST_SCHEDULES, Schedule, Unreadable};
use crate::route::Route;

/// Safari refuses a page that changes its address too often.
const QUIET: Duration = Duration::from_millis(300);

#[derive(Clone, PartialEq)]
pub enum Link {
    Empty,
    /// This schedule, counted from 1, cannot be run.
    Faulty(usize),
    TooLarge,
    Ready(String),
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub class: RwSignal<Class>,
    pub link: RwSignal<Link>,
    /// The schedule whose script is open.
    pub editing: RwSignal<Option<usize>>,
    /// What became of the last attempt to add something.
    pub report: RwSignal<Vec<Result<String, String>>>,
    pub links: Links,
    earlier: RwSignal<Vec<Class>>,
}

impl Draft {
    pub fn follow(address: Address, links: Links) -> Self {
        let (editing, report, earlier) = Default::default();
        let (class, link) = (RwSignal::new(Class::of(Vec::new())), RwSignal::new(Link::Empty));
        let draft = Self { class, link, editing, report, links, earlier };
        let packed = RwSignal::new(None::<String>);
        Effect::new(move || {
            if let Route::Build(Some(state)) = address.route.get() {
                spawn_local(async move {
                    match links.open(&state).await {
                        Ok(class) => draft.replace(class),
                        Err(why) => {
                            report.set(vec![Err(why.explain(address.lang.get_untracked()))])
                        }
                    }
                });
            }
        });
        Effect::new(move || {
            let now = class.get();
            spawn_local(async move {
                let state = links.pack(&now).await;
                if *class.read_untracked() == now {
                    link.set(link_for(&now, state.clone()));
                    packed.set(state.filter(|_| draft.has_begun()));
                }
            });
        });
        Effect::new(move |waiting: Option<Option<TimeoutHandle>>| {
            waiting.flatten().inspect(|handle| handle.clear());
            let is_shown = matches!(*address.route.read(), Route::Build(_));
            let route = Route::Build(Some(packed.get().filter(|_| is_shown)?));
            set_timeout_with_handle(move || _ = note_in_address(&route), QUIET).ok()
        });
        draft
    }

    fn has_begun(self) -> bool {
        !self.earlier.read_untracked().is_empty()
            || *self.class.read_untracked() != Class::of(Vec::new())
    }

    /// A change that can be undone.
    pub fn change(self, change: impl FnOnce(&mut Class)) {
        self.earlier.write().push(self.class.get_untracked());
        self.class.update(change);
    }

    pub fn replace(self, class: Class) {
        if *self.class.read_untracked() != class {
            self.editing.set(None);
            self.change(|now| *now = class);
        }
    }

    /// Gives the schedule's position.
    pub fn add(self, schedule: Schedule, lang: Language) -> Result<usize, String> {
        let count = self.class.read_untracked().schedules.len();
        if count >= MOST_SCHEDULES {
            return Err(Unreadable::TooMany.explain(lang));
        }
        self.change(|class| class.schedules.push(schedule));
        Ok(count)
    }

    pub fn can_undo(self) -> bool {
        !self.earlier.read().is_empty()
    }

    pub fn undo(self) {
        let before = self.earlier.write().pop();
        self.editing.set(None);
        self.report.set(Vec::new());
        before.into_iter().for_each(|before| self.class.set(before));
    }
}

fn link_for(class: &Class, state: Option<String>) -> Link {
    match class.schedules.iter().position(|schedule| schedule.play(Language::English).is_err()) {
        _ if class.schedules.is_empty() => Link::Empty,
        Some(at) => Link::Faulty(at + 1),
        None => state.map_or(Link::TooLarge, Link::Ready),
    }
}
