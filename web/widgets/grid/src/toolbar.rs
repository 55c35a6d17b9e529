//! Which key, which store, and undo.

use js_sys::JsString;
use leptos::prelude::*;
use palimpsest_memory::Retention;
use palimpsest_text::Language;
use palimpsest_ui::{button, live, segmented, tr};

use crate::sheet::Key;
use crate::state::Grid;
use crate::words;

/// A longer list gets a search box.
const SHORT_LIST: usize = 12;
const LISTED: usize = 200;

pub fn view(grid: Grid, lang: Language) -> AnyView {
    let stores = [Retention::Bitemporal, Retention::DualRow, Retention::Overwrite];
    let stores = stores.map(|store| (store, words::store(store, lang)));
    let can_undo = Signal::derive(move || !grid.earlier.read().is_empty());
    view! {
        <div class="row wide" data-part="controls">
            {segmented(lang.pick("Store", "저장 방식"), stores, grid.retention.into(), move |store| grid.retention.set(store))}
            {key_picker(grid, lang)}
            <div class="row push">
                {button(lang.pick("Undo", "되돌리기"), "quiet", can_undo, move || grid.undo())}
                {button(lang.pick("Reset", "처음으로"), "quiet", true, move || grid.reset())}
            </div>
        </div>
    }
    .into_any()
}

/// The browser has Unicode's case tables, so the bundle need not.
fn lower_case(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        JsString::from(text).to_lower_case().into()
    }
}

fn key_picker(grid: Grid, lang: Language) -> AnyView {
    let keys = Memo::new_with_compare(move |_| grid.sheet.read().firsts(), |_, _| true);
    let search = RwSignal::new(String::new());
    let matches = Memo::new(move |_| {
        let (search, keys) = (lower_case(&search.read()), keys.read());
        let is_match = |key: &Key| {
            let label = lower_case(&key.label());
            keys.len() <= SHORT_LIST || search.split_whitespace().all(|word| label.contains(word))
        };
        keys.iter()
            .map(|record| Key::of(record))
            .filter(is_match)
            .take(LISTED)
            .collect::<Vec<Key>>()
    });
    let show = move |at: Option<usize>| {
        if let Some(key) = at.and_then(|at| matches.read_untracked().get(at).cloned()) {
            grid.show_key(key);
        }
    };
    let options = move || {
        let (shown, matches) = (grid.key.get(), matches.get());
        let unlisted = (!matches.contains(&shown)).then(|| (String::new(), shown.clone()));
        let listed = matches.into_iter().enumerate().map(|(at, key)| (at.to_string(), key));
        let option = |(value, key): (String, Key)| {
            view! { <option value=value prop:selected=key == shown>{words::shorten(&key.label(), 60)}</option> }
        };
        unlisted.into_iter().chain(listed).map(option).collect_view()
    };
    let label = move || match (keys.read().len(), matches.read().len()) {
        (_, 0) => tr!(lang, "Key (no match)", "키 (찾는 키 없음)"),
        (all, LISTED) => {
            tr!(lang, "Key (first {LISTED} of {all})", "키 ({all}개 중 처음 {LISTED}개)")
        }
        (all, _) => tr!(lang, "Key ({all})", "키 ({all}개)"),
    };
    let on_search = move |event| {
        search.set(event_target_value(&event));
        show(Some(0));
    };
    view! {
        <label class="field key" hidden=move || keys.read().len() <= 1>
            <span class="label">{live(label)}</span>
            <select on:change=move |event| show(event_target_value(&event).parse().ok())>{live(options)}</select>
        </label>
        <label class="field key" hidden=move || keys.read().len() <= SHORT_LIST>
            <span class="label">{lang.pick("Find a key", "키 찾기")}</span>
            <input type="search" on:input=on_search />
        </label>
    }
    .into_any()
}
