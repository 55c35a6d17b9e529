//! Asks which zone a file's times without an offset are in.

use leptos::prelude::*;
use palimpsest_formats::{Date, DateOrder, Field};
use palimpsest_text::{Clock, Language, Zone};

use crate::{button, input};

/// `zoned` is one of the file's times that has an offset.
pub fn zone_question(
    zoned: &str,
    answer: impl Fn(Zone) + Clone + 'static,
    lang: Language,
) -> AnyView {
    let zone_under = |order| match Date::parse(Field::Valid, zoned, Some(order), None).ok()?.clock {
        Clock::In(zone) => Some(zone),
        Clock::Bare | Clock::Local => None,
    };
    let offered = DateOrder::ALL.into_iter().find_map(zone_under).into_iter().chain([Zone::UTC]);
    let choice = |zone: Zone| {
        let answer = answer.clone();
        button(&zone.to_string(), "", true, move || answer(zone))
    };
    let choices = offered.map(choice).collect_view();
    let typed = RwSignal::new(String::new());
    let other = move || Zone::parse(&typed.read());
    view! {
        <div class="stack tight">
            <p><strong>{lang.pick("Which zone are the times without an offset in?", "시차가 적히지 않은 시각은 어느 시간대인가요?")}</strong></p>
            <div class="row offers">
                {choices}
                {input(lang.pick("Another, such as -05:00", "다른 시차 (예: -05:00)"), "text", typed.into(), Box::new(move |text| typed.set(text)))}
                {button(lang.pick("Use it", "이 시차로 읽기"), "", Signal::derive(move || other().is_some()), move || untrack(other).into_iter().for_each(&answer))}
            </div>
        </div>
    }
    .into_any()
}
