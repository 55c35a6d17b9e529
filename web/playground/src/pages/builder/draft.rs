//! The class being built. The address always holds it, so a reload loses nothing.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Current;
use wasm_bindgen_futures::spawn_local;

use crate::address::{Address, note_in_address};
use crate::class::{Class, Links, MOST_SCHEDULES, Schedule, Unreadable};
use crate::route::Route;

/// In milliseconds. Safari refuses a page that changes its address too often.
const QUIET: u32 = 300;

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
    pub class: Current<Class>,
    pub link: RwSignal<Link>,
    /// The schedule whose script is open.
    pub editing: RwSignal<Option<usize>>,
    /// What became of the last attempt to add something.
    pub report: RwSignal<Vec<Result<String, String>>>,
    pub links: Links,
}

impl Draft {
    pub fn follow(address: Address, links: Links) -> Self {
        let class = Current::new(Class::of(Vec::new()), address.lang.get_untracked());
        let (editing, report) = Default::default();
        let link = RwSignal::new(Link::Empty);
        let draft = Self { class, link, editing, report, links };
        class.on_replaced(move || {
            editing.set(None);
            report.set(Vec::new());
        });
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
            let now = class.read().clone();
            spawn_local(async move {
                let state = links.pack(&now).await;
                if *class.read_untracked() == now {
                    link.set(link_for(&now, state.clone()));
                    packed.set(state.filter(|_| draft.has_begun()));
                }
            });
        });
        // Dropping the timeout of the run before cancels it.
        Effect::new(move |_: Option<Option<Timeout>>| {
            let is_shown = matches!(*address.route.read(), Route::Build(_));
            let route = Route::Build(Some(packed.get().filter(|_| is_shown)?));
            Some(Timeout::new(QUIET, move || _ = note_in_address(&route)))
        });
        draft
    }

    fn has_begun(self) -> bool {
        untrack(|| self.class.can_undo() || self.class.can_redo())
    }

    pub fn replace(self, class: Class) {
        if *self.class.read_untracked() != class {
            self.class.load(class);
        }
    }

    /// Gives the schedule's position.
    pub fn add(self, schedule: Schedule, lang: Language) -> Result<usize, String> {
        let count = self.class.read_untracked().schedules.len();
        if count >= MOST_SCHEDULES {
            return Err(Unreadable::TooMany.explain(lang));
        }
        self.class.edit(|class| class.schedules.push(schedule));
        Ok(count)
    }
}

fn link_for(class: &Class, state: Option<String>) -> Link {
    match class.schedules.iter().position(|schedule| schedule.play(Language::English).is_err()) {
        _ if class.schedules.is_empty() => Link::Empty,
        Some(at) => Link::Faulty(at + 1),
        None => state.map_or(Link::TooLarge, Link::Ready),
    }
}
