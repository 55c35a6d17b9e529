//! Which store, which key, and undo.

use leptos::prelude::*;
use palimpsest_memory::Retention;
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{Reset, Segmented, UndoRedo};
use palimpsest_words::t;

use crate::history::Key;
use crate::state::Grid;
use crate::words;

/// A longer list gets a search box.
const SHORT_LIST: usize = 12;
const LISTED: usize = 200;

#[component]
pub fn Toolbar(grid: Grid, lang: Language) -> impl IntoView {
    let current = grid.current;
    view! {
        <div class="row wide" part="controls">
            <div part="main-control"><StoreSwitch grid lang /></div>
            <KeyPicker grid lang />
            <div class="row push">
                <UndoRedo current />
                <Reset current />
            </div>
        </div>
    }
}

#[component]
pub fn StoreSwitch(grid: Grid, lang: Language) -> impl IntoView {
    let stores = [Retention::Bitemporal, Retention::DualRow, Retention::Overwrite];
    view! {
        <Segmented
            label=t!(lang, toolbar.store)
            options=stores.map(|store| (store, words::store(store, lang)))
            chosen=grid.retention
            on_choose=move |store| grid.current.adjust(|it| it.retention = store)
        />
    }
}

#[component]
fn KeyPicker(grid: Grid, lang: Language) -> impl IntoView {
    let firsts = Memo::new_with_compare(move |_| grid.sheet.read().firsts(), |_, _| true);
    let search = RwSignal::new(String::new());
    let matches = Memo::new(move |_| {
        let (search, firsts) = (search.read().to_lowercase(), firsts.read());
        let is_match = |key: &Key| {
            let label = key.label().to_lowercase();
            firsts.len() <= SHORT_LIST || search.split_whitespace().all(|word| label.contains(word))
        };
        Vec::from_iter(firsts.iter().map(|record| Key::of(record)).filter(is_match).take(LISTED))
    });
    let show = move |at: Option<usize>| {
        if let Some(key) = at.and_then(|at| matches.read_untracked().get(at).cloned()) {
            grid.current.adjust(|it| it.show_key(key));
        }
    };
    let options = move || {
        let (shown, matches) = (grid.history.read().key.clone(), matches.read());
        let unlisted = (!matches.contains(&shown)).then(|| (String::new(), &shown));
        let listed = matches.iter().enumerate().map(|(at, key)| (at.to_string(), key));
        let option = |(value, key): (String, &Key)| {
            view! { <option value=value prop:selected=*key == shown>{shorten(&key.label(), 60)}</option> }
        };
        unlisted.into_iter().chain(listed).map(option).collect_view()
    };
    let label = move || match (firsts.read().len(), matches.read().len()) {
        (_, 0) => t!(lang, toolbar.no_key_matches).into(),
        (all, LISTED) => t!(lang, toolbar.first_keys, listed = LISTED, all),
        (all, _) => t!(lang, toolbar.keys, all),
    };
    let has_at_most = move |count| move || firsts.read().len() <= count;
    let on_search = move |event| {
        search.set(event_target_value(&event));
        show(Some(0));
    };
    view! {
        <label class="field key" hidden=has_at_most(1)>
            <span class="label">{label}</span>
            <select on:change=move |event| show(event_target_value(&event).parse().ok())>{options}</select>
        </label>
        <label class="field key" hidden=has_at_most(SHORT_LIST)>
            <span class="label">{t!(lang, toolbar.find_key)}</span>
            <input type="search" on:input=on_search />
        </label>
    }
}
