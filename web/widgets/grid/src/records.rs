//! The list of what was written to the key on show.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_formats::Record;
use palimpsest_memory::{End, Instant, Intent, Period};
use palimpsest_text::Language;
use palimpsest_ui::{button, fresh, live, segmented, tr};

use crate::form::{self, Draft};
use crate::state::Grid;
use crate::words;

const PAGE: usize = 3;

pub fn view(grid: Grid, lang: Language) -> AnyView {
    let is_editing = Memo::new(move |_| grid.draft.read().is_some());
    let list = list(grid, lang);
    // A form that closes takes the focus with it, and a keyboard user would lose their place.
    let listed = NodeRef::<Div>::new();
    Effect::new(move |was_editing: Option<bool>| {
        if was_editing == Some(true) && !is_editing.get() {
            request_animation_frame(move || {
                let is_lost = document().active_element() == document().body().map(Into::into);
                listed.try_get_untracked().flatten().filter(|_| is_lost).map(|list| list.focus());
            });
        }
        is_editing.get()
    });
    view! {
        <div class="stack tight" tabindex="-1" node_ref=listed hidden=is_editing>{list}</div>
        {live(move || is_editing.get().then(|| form::view(grid, lang)))}
    }
    .into_any()
}

fn list(grid: Grid, lang: Language) -> AnyView {
    let count = Memo::new(move |_| grid.history.read().records.len());
    // The newest is on top, as in the figure. Paging is forgotten when the key changes.
    let turned = RwSignal::new((grid.key.get_untracked(), 0));
    let page = Memo::new(move |_| {
        let (key, page) = turned.get();
        if key == *grid.key.read() { page.min(count.get().saturating_sub(1) / PAGE) } else { 0 }
    });
    let turn = move |to: usize| turned.set((grid.key.get_untracked(), to));
    let has_older = Signal::derive(move || (page.get() + 1) * PAGE < count.get());
    let above = Memo::new(move |_| count.get().saturating_sub(page.get() * PAGE));
    let cards = fresh(move || {
        let numbers = (0..above.get()).rev().take(PAGE);
        untrack(|| Vec::from_iter(numbers.map(|number| card(grid, number, lang)))).into_any()
    });
    let heading = move || {
        let count = count.get();
        tr!(lang, "What was recorded ({count})", "기록된 내용 ({count}건)")
    };
    let start = move |draft: fn(Grid) -> Draft| move || grid.draft.set(Some(draft(grid)));
    view! {
        <div class="row pager">
            <h3>{live(heading)}</h3>
            <div class="push" hidden=move || count.get() <= PAGE>
                {button(lang.pick("Newer", "최근"), "quiet", Signal::derive(move || page.get() > 0), move || turn(page.get_untracked() - 1))}
                {button(lang.pick("Older", "이전"), "quiet", has_older, move || turn(page.get_untracked() + 1))}
            </div>
        </div>
        <ol class="records">{cards}</ol>
        <div class="row">
            {button(lang.pick("Add a fact", "사실 추가"), "", true, start(Draft::addition))}
            {button(lang.pick("Retract", "철회"), "", Signal::derive(move || count.get() > 0), start(Draft::retraction))}
        </div>
    }
    .into_any()
}

/// The `number`th record of the key. It stays in place as that record changes, and so keeps the focus.
fn card(grid: Grid, number: usize, lang: Language) -> AnyView {
    let entry = Memo::new(move |_| grid.history.read().records.get(number).cloned());
    let text = move |words: fn(&Record, Language) -> String| {
        move || entry.get().map(|(_, record)| words(&record, lang))
    };
    let is_unknown =
        move || entry.get().is_some_and(|(_, record)| grid.point.read().known < record.recorded_at);
    let intent = Signal::derive(move || {
        entry.get().map(|(_, record)| record.claim.intent).unwrap_or_default()
    });
    let set_intent = move |intent| {
        entry.get_untracked().into_iter().for_each(|(at, _)| grid.set_intent(at, intent))
    };
    let intents =
        [Intent::Change, Intent::Correction].map(|intent| (intent, words::intent(intent, lang)));
    let edit =
        move || grid.draft.set(entry.get_untracked().map(|(at, record)| Draft::edit(at, &record)));
    view! {
        <li class:unknown=is_unknown>
            <div>
                <p class="note">
                    {text(recorded)}
                    {live(move || is_unknown().then(|| lang.pick(" · not known yet", " · 아직 모름")))}
                </p>
                <p><strong>{text(value)}</strong>" "{text(validity)}</p>
            </div>
            {button(lang.pick("Edit", "수정"), "quiet", true, edit)}
            {(number > 0).then(|| segmented(lang.pick("This record is a", "이 기록의 의도"), intents, intent, set_intent))}
        </li>
    }
    .into_any()
}

fn recorded(record: &Record, lang: Language) -> String {
    let date = words::date(record.recorded_at, lang);
    record
        .claim
        .source
        .iter()
        .fold(date, |date, source| format!("{date} · {}", words::shorten(source, 30)))
}

fn value(record: &Record, lang: Language) -> String {
    words::shorten(&words::value(record.claim.object.as_deref(), lang), 120)
}

fn validity(record: &Record, lang: Language) -> String {
    let until = |to| words::period(Period { from: record.claim.valid_from, to }, lang);
    match record.claim.valid_to {
        End::At(end) => until(end),
        End::Open => until(Instant::FOREVER) + lang.pick(", for good", " 무기한"),
        End::Next => until(Instant::FOREVER),
    }
}
