//! Keeps the drafts in the tab's storage, and the open one in the address.
//!
//! An older entry of the history holds an older form of a draft. So each entry is marked with its
//! draft's id, and Back or a reload turns to that draft as it is now.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::desk::Desk;
use super::draft::Draft;
use crate::address::{Address, note_in_address};
use crate::history::Visit;
use crate::route::Route;
use crate::saved::TabWork;
use crate::site::Site;

const PLACE: &str = "build";
/// In milliseconds. Safari refuses a page that changes its address too often.
const QUIET: u32 = 300;

pub fn resume(tab: TabWork) -> Desk {
    tab.kept(PLACE).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

pub fn follow(draft: Draft, Site { address, tab, .. }: Site) {
    Effect::new(move || {
        let desk = draft.desk.read();
        tab.keep(PLACE, serde_json::to_string(&*desk).ok().filter(|_| !desk.is_blank()).as_deref());
    });
    // The address is left alone until what it names has been opened.
    let has_arrived = RwSignal::new(false);
    Effect::new(move || {
        has_arrived.set(false);
        if let Route::Build(state) = address.route.get() {
            let mark = Visit::present().draft;
            spawn_local(async move {
                arrive(draft, address, state, mark).await;
                has_arrived.set(matches!(address.route.get_untracked(), Route::Build(_)));
            });
        }
    });
    let id = draft.desk.part(|desk| desk.id);
    Effect::new(move || {
        _ = has_arrived.get().then(|| Visit { draft: Some(id.get()), ..Visit::present() }.keep());
    });
    // Dropping the timeout of the run before cancels it.
    Effect::new(move |_: Option<Option<Timeout>>| {
        let route = Route::Build(draft.packed.get());
        has_arrived.get().then(|| Timeout::new(QUIET, move || _ = note_in_address(&route)))
    });
}

async fn arrive(draft: Draft, address: Address, state: Option<String>, mark: Option<u32>) {
    let mut desk = draft.desk.read_untracked().clone();
    if let Some(id) = mark.filter(|&id| desk.holds(id)) {
        desk.turn_to(id);
    } else if let Some(state) = state {
        let opened = draft.links.open(&state).await;
        desk = draft.desk.read_untracked().clone();
        match opened {
            Ok(class) => desk.open(class),
            Err(why) => draft.report.set(vec![Err(why.explain(address.lang.get_untracked()))]),
        }
    }
    draft.arrive_at(desk);
}
