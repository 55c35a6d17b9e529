use leptos::prelude::*;
use palimpsest_formats::{Date, DateOrder, Field};
use palimpsest_text::{Clock, Language, Zone};
use palimpsest_words::t;

use crate::{Button, TextField};

/// Asks which zone a file's times without an offset are in.
#[component]
pub fn ZoneQuestion(
    /// One of the file's times that has an offset.
    zoned: String,
    on_answer: impl Fn(Zone) + 'static,
    lang: Language,
) -> impl IntoView {
    let on_answer = UnsyncCallback::new(on_answer);
    let zone_under = |order| match Date::parse(Field::Valid, &zoned, Some(order), None).ok()?.clock
    {
        Clock::In(zone) => Some(zone),
        Clock::Bare | Clock::Local => None,
    };
    let offered = DateOrder::ALL.into_iter().find_map(zone_under).into_iter().chain([Zone::UTC]);
    let choice = |zone: Zone| view! { <Button label=zone.to_string() on_press=move || on_answer.run(zone) /> };
    let choices = offered.map(choice).collect_view();
    let typed = RwSignal::new(String::new());
    let other = move || Zone::parse(&typed.read());
    let use_other = move || untrack(other).into_iter().for_each(|zone| on_answer.run(zone));
    view! {
        <div class="stack tight">
            <p><strong>{t!(lang, zones.question)}</strong></p>
            <div class="row offers">
                {choices}
                <TextField label=t!(lang, zones.another) value=typed on_change=move |text| typed.set(text) />
                <Button label=t!(lang, zones.use_it) enabled=Signal::derive(move || other().is_some()) on_press=use_other />
            </div>
        </div>
    }
}
