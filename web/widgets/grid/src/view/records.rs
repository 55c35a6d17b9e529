//! The list of what was written to the key on show.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_formats::Record;
use palimpsest_memory::{Intent, Retention};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{Button, Keyed, Segmented};
use palimpsest_words::t;

use super::form::RecordForm;
use crate::draft::Purpose;
use crate::state::Grid;
use crate::words;

const PAGE: usize = 3;

/// The list, or in its place the form.
#[component]
pub fn Records(grid: Grid, lang: Language) -> impl IntoView {
    let purpose = Memo::new(move |_| grid.draft.read().as_ref().map(|draft| draft.purpose));
    // A form that closes takes the focus with it, and a keyboard user would lose their place.
    let list = NodeRef::<Div>::new();
    Effect::new(move |was_editing: Option<bool>| {
        let is_editing = purpose.get().is_some();
        if was_editing == Some(true) && !is_editing {
            request_animation_frame(move || {
                let is_lost = document().active_element() == document().body().map(Into::into);
                list.try_get_untracked().flatten().filter(|_| is_lost).map(|list| list.focus());
            });
        }
        is_editing
    });
    view! {
        <div class="stack tight" tabindex="-1" node_ref=list hidden=move || purpose.get().is_some()>
            <List grid lang />
        </div>
        {move || purpose.get().map(|purpose| view! { <RecordForm grid purpose lang /> })}
    }
}

#[component]
fn List(grid: Grid, lang: Language) -> impl IntoView {
    let count = move || grid.history.read().records.len();
    let key = move || grid.history.read().key.clone();
    // The newest is on top, as in the figure. Paging is forgotten when the key changes.
    let turned = RwSignal::new((untrack(key), 0));
    let page = move || match turned.get() {
        (turned, page) if turned == key() => page.min(count().saturating_sub(1) / PAGE),
        _ => 0,
    };
    let turn = move |by| turned.set(untrack(|| (key(), page().saturating_add_signed(by))));
    let cards = move |end: usize| {
        (0..end).rev().take(PAGE).map(|number| view! { <Card grid number lang /> }).collect_view()
    };
    view! {
        <div class="row pager">
            <h3>{move || t!(lang, records.heading, count = count())}</h3>
            <div class="push" hidden=move || count() <= PAGE>
                <Button label=t!(lang, records.newer) class="quiet" enabled=Signal::derive(move || page() > 0) on_press=move || turn(-1) />
                <Button label=t!(lang, records.older) class="quiet" enabled=Signal::derive(move || (page() + 1) * PAGE < count()) on_press=move || turn(1) />
            </div>
        </div>
        <ol class="records">
            <Keyed by=move || count() - page() * PAGE children=cards />
        </ol>
        <p class="note" hidden=move || count() < 2 class:gone=move || grid.retention.get() == Retention::Bitemporal>{t!(lang, records.no_intents)}</p>
        <div class="row">
            <Button label=t!(lang, records.add) on_press=move || grid.start_draft(Purpose::Add) />
            <Button label=t!(lang, records.retract) enabled=Signal::derive(move || count() > 0) on_press=move || grid.start_draft(Purpose::Retract) />
        </div>
    }
}

/// The `number`th record of the key. It stays in place as that record changes, and so keeps the focus.
#[component]
fn Card(grid: Grid, number: usize, lang: Language) -> impl IntoView {
    let entry = move || grid.history.read().records.get(number).cloned();
    let record = move || entry().map(|(_, record)| record);
    let text = move |words: fn(&Record, Language) -> String| {
        move || record().map(|it| words(&it, lang)).unwrap_or_default()
    };
    let value =
        |record: &Record, lang| shorten(&words::value(record.claim.object.as_deref(), lang), 120);
    let is_unknown = move || record().is_some_and(|it| grid.point.get().known < it.recorded_at);
    let origin = move || {
        text(words::origin)() + if is_unknown() { t!(lang, records.not_known_yet) } else { "" }
    };
    let edit =
        move || untrack(entry).into_iter().for_each(|(at, _)| grid.start_draft(Purpose::Edit(at)));
    let set_intent = move |intent| {
        if let Some((at, _)) = untrack(entry).filter(|(_, it)| it.claim.intent != intent) {
            grid.edit(|it| it.set_intent(at, intent));
        }
    };
    let intent = (number > 0).then(|| view! {
        <Segmented
            label=t!(lang, records.intent)
            options=[Intent::Change, Intent::Correction].map(|it| (it, words::intent(it, lang)))
            chosen=Signal::derive(move || record().map(|it| it.claim.intent).unwrap_or_default())
            on_choose=set_intent
        />
    });
    view! {
        <li class:unknown=is_unknown>
            <div>
                <p class="note origin">{origin}</p>
                <p><strong>{text(value)}</strong>" "{text(words::validity)}</p>
            </div>
            <Button label=t!(lang, records.edit) class="quiet" on_press=edit />
            {intent}
        </li>
    }
}
