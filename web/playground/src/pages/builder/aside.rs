//! The drafts that opening another class has set aside.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Keyed};
use palimpsest_words::t;

use super::draft::Draft;
use crate::class::Class;
use crate::focus::focus_soon;

#[component]
pub fn Aside(draft: Draft, lang: Language) -> impl IntoView {
    let aside = draft.desk.part(|desk| desk.aside.clone());
    let list = move |aside: Vec<(u32, Class)>| {
        let item = |(id, class)| view! { <Item draft id class lang /> };
        (!aside.is_empty()).then(|| {
            view! {
                <section class="notice aside">
                    <h2 class="label">{t!(lang, aside.heading)}</h2>
                    {aside.into_iter().map(item).collect_view()}
                </section>
            }
        })
    };
    view! { <Keyed by=move || aside.get() children=list /> }
}

#[component]
fn Item(draft: Draft, id: u32, class: Class, lang: Language) -> impl IntoView {
    let count = class.schedules.len();
    let name = match (class.title.trim(), class.schedules.first()) {
        ("", Some(first)) => first.name(lang),
        (title, _) => title.to_owned(),
    };
    let open = move || {
        draft.turn(|desk| desk.turn_to(id));
        focus_soon(".builder .history button".into());
    };
    let add = move || {
        let added = draft.add(class.schedules.clone(), lang);
        draft.report.set(vec![added.map(|_| t!(lang, aside.added, count))]);
    };
    let discard = move || {
        draft.desk.edit(|desk| _ = desk.take(id));
        focus_soon(".builder .history button".into());
    };
    view! {
        <div class="row" role="group" aria-label=name.clone()>
            <strong>{name.clone()}</strong>
            <span class="note">{t!(lang, aside.count, count)}</span>
            <div class="row close push">
                <Button label=t!(lang, aside.open) class="quiet" on_press=open />
                <Button label=t!(lang, aside.add) class="quiet" enabled={count > 0} on_press=add />
                <Button label=t!(lang, aside.discard) class="quiet" on_press=discard />
            </div>
        </div>
    }
}
